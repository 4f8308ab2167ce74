#pragma once

#include "core/edit/surface.h"

#include <QPolygon>

namespace skinsmith {

struct Nib {
    enum class Shape { Round, Square, Soft };

    Shape shape = Shape::Round;
    int size = 1;
    /// Of a soft nib, from 0 to 1.
    double flow = 1;
};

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
