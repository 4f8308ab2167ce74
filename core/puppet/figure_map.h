#pragma once

#include "core/image/mask.h"
#include "core/model/layer.h"
#include "core/model/puppet.h"

#include <QtMath>

namespace skinsmith {

/// A drawing at a size where its parts show, with the lines that part them. Its points are cells.
struct FigureMap {
    explicit FigureMap(const QImage& drawing);

    QPointF toDrawing(QPointF cell) const { return cell * pitch; }
    QPoint cellAt(QPointF inDrawing) const {
        return {qFloor(inDrawing.x() / pitch), qFloor(inDrawing.y() / pitch)};
    }
    double height() const { return bounds.height(); }
    /// With the clear cells beside them, so that a soft edge goes with its part.
    PartRegion regionOf(const PixelMask& cells) const;

    /// The side of a cell, in the drawing's pixels.
    double pitch = 1;
    QImage pixels;
    PixelMask shape;
    /// How far each cell is inside it.
    PixelMap<float> depth;
    /// From 0 to 1: how plainly a line, or an edge between two colours, runs there.
    PixelMap<float> lines;
    QRect bounds;
    int area = 0;
};

/// The cells that the cel has art on.
PixelMask cellsOf(const Cel& cel, const FigureMap& figure);

} // namespace skinsmith
