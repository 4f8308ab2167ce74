#pragma once

#include "core/image/parts.h"
#include "core/image/pixel_map.h"

#include <functional>

namespace skinsmith {

/// Which pixels of a picture have some property.
using PixelMask = PixelMap<bool>;

PixelMask maskOf(QSize size, const QList<QPoint>& points);
PixelMask solidMaskOf(const QImage& picture);
PixelMask inverted(const PixelMask& mask);

int areaOf(const PixelMask& mask);
QRect boundsOf(const PixelMask& mask);
/// Its pixels that have a side outside it.
QList<QPoint> rimOf(const PixelMask& mask);

/// The share of it that its mirror image covers, about its centre of area.
double symmetryOf(const PixelMask& shape);

enum class Joined { BySides, ByCorners };

/// Its connected components, the largest first.
QList<Parts::Part> piecesOf(const PixelMask& mask, Joined joined = Joined::ByCorners);
/// Those that hold any of `seeds`.
PixelMask reachedFrom(const PixelMask& mask, const QList<QPoint>& seeds, Joined joined);

/// With whatever it encloses.
PixelMask withHolesFilled(const PixelMask& mask);

/// Says whether a spread goes on from one pixel to the next.
using MayEnter = std::function<bool(QPoint from, QPoint to)>;
/// Spreads sideways from `front`, nearest first, for at most `steps`. `enter` has to refuse a pixel that it
/// has let in before.
void spreadFrom(QList<QPoint> front, QSize size, int steps, const MayEnter& enter);
PixelMask grownBy(const PixelMask& mask, int steps, const MayEnter& mayEnter = {});

/// How far each pixel is from the mask, to within a few percent.
PixelMap<float> distanceTo(const PixelMask& mask);
/// How far each pixel is inside it. Beyond the picture is outside.
PixelMap<float> depthIn(const PixelMask& mask);
/// What is left of it where a disc of that radius fits.
PixelMask opened(const PixelMap<float>& depth, double radius);

} // namespace skinsmith
