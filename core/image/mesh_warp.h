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

private:
    friend class BentPicture;

    QPointF sourceAt(int column, int row) const { return {(column * m_step) - 1.0, (row * m_step) - 1.0}; }
    QPointF movedAt(int column, int row) const { return m_points[(qsizetype{row} * m_columns) + column]; }

    int m_step;
    int m_columns;
    int m_rows;
    QList<QPointF> m_points;
};

/// A picture on a mesh. Pixel art keeps its colours and hard edges.
class BentPicture {
public:
    /// `source` has straight alpha.
    BentPicture(const QImage& source, WarpMesh mesh, Texture texture);

    QRect bounds() const { return m_bounds; }
    /// Premultiplied.
    QImage partIn(const QRect& area) const;

private:
    /// A square of the mesh that has something in it.
    struct Square {
        int column = 0;
        int row = 0;
        QRect bounds;
    };

    QImage m_premultiplied;
    WarpMesh m_mesh;
    Texture m_texture;
    QList<Square> m_squares;
    QRect m_bounds;
};

} // namespace skinsmith
