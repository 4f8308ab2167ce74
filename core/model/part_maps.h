#pragma once

#include "core/image/pixel_map.h"

#include <QByteArray>
#include <QRectF>

#include <functional>

namespace skinsmith {

/// How much of each joint's turn a point takes, from 0 to 1.
struct JointWeights {
    double first = 1;
    double middle = 0;
    double end = 0;
    /// These two are its depth: the more it stands out, the further it moves when the face or the body turns.
    double look = 0;
    double twist = 0;
};

/// A part's weights on a grid. They are kept with the project, so that it bends as it did when it was saved.
struct WeightMap {
    static constexpr int side = 48;
    static constexpr int channels = 5;
    static constexpr int byteCount = side * side * channels;

    static WeightMap over(const QRectF& area, const std::function<JointWeights(QPointF)>& weightsAt);

    /// Beyond its area, they are those of its edge. An empty map turns in one piece.
    JointWeights at(QPointF point) const;

    bool operator==(const WeightMap&) const = default;

    QRectF area;
    /// Row after row, a byte for each weight.
    QByteArray values;
};

/// Some of a drawing, on a coarser grid.
struct PartRegion {
    bool isEmpty() const { return cells.size().isEmpty(); }
    /// Its edge is smoothed, so that the grid does not show.
    bool contains(QPointF point) const;

    bool operator==(const PartRegion&) const = default;

    /// The side of a cell, in the drawing's pixels.
    double pitch = 1;
    PixelMap<bool> cells;
};

} // namespace skinsmith
