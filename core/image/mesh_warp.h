#pragma once

#include "core/image/resample.h"

#include <functional>

namespace skinsmith {

/// A grid over a picture, with each of its points moved.
class WarpMesh {
public:
    /// `scale` is how much `move` reduces the picture, which then needs fewer points.
    WarpMesh(QSize source, double scale, const std::function<QPointF(QPointF)>& move);

    QRect bounds() const;
    /// The part of the bent picture that lies in `area`, premultiplied. `source` has straight alpha. Pixel
    /// art keeps its colours and hard edges.
    QImage warp(const QImage& source, const QRect& area, Texture texture) const;

private:
    QPointF sourceAt(int column, int row) const { return {(column * m_step) - 1.0, (row * m_step) - 1.0}; }

    int m_step;
    int m_columns;
    int m_rows;
    QList<QPointF> m_points;
};

} // namespace skinsmith
