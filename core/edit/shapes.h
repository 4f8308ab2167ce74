#pragma once

#include "core/edit/surface.h"

#include <QPolygon>

namespace skinsmith {

struct Nib {
    enum class Shape { Round, Square, Soft };

    Shape shape = Shape::Round;
    int size = 1;
    /// These two are from 0 to 1. Hardness is the share of a soft nib's radius that has its full flow.
    double flow = 1;
    double hardness = 1.0 / 3;
};

/// Where a brush is, to a fraction of a pixel, and how it presses there.
struct BrushPoint {
    QPointF position;
    double width = 1;
    double flow = 1;
};

/// The smooth-edged line that a round brush leaves between two points.
void brushBetween(Surface& surface, const BrushPoint& from, const BrushPoint& to, double hardness);

void stamp(Surface& surface, QPoint centre, const Nib& nib);

/// Both ends included.
QList<QPoint> lineBetween(QPoint from, QPoint to);

/// Without the corner pixel of each L, so that a one-pixel stroke is nowhere two thick.
QList<QPoint> pixelPerfect(const QList<QPoint>& path);

/// The nearest end that makes a level, upright, 1:1 or 2:1 line.
QPoint snappedLineEnd(QPoint from, QPoint to);

/// Between two corner pixels, in any order; with `isSquare`, as tall as wide.
QRect boxBetween(QPoint from, QPoint to, bool isSquare = false);

enum class Figure { Rectangle, Ellipse };
enum class Filling { Outline, Filled };

void drawFigure(Surface& surface, Figure figure, const QRect& box, Filling filling, const Nib& nib);

struct Likeness {
    int tolerance = 0;
    bool contiguous = true;
    /// Whether opposite edges touch.
    bool wraps = false;
};

/// The pixels that are like the one at `seed`, which lies within the picture.
PixelMask pixelsLike(const QImage& pixels, QPoint seed, const Likeness& likeness);

/// What a lasso encloses, with the pixels that it runs through.
PixelMask pixelsWithin(QSize size, const QPolygon& lasso);

} // namespace skinsmith
