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

enum class Sampling { Nearest, Linear, Cubic };

/// A picture on a mesh.
class BentPicture {
public:
    /// `source` has straight alpha.
    BentPicture(const QImage& source, WarpMesh mesh, Sampling sampling);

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
    Sampling m_sampling;
    QList<Square> m_squares;
    QRect m_bounds;
};

/// A picture of `size` with each point of `source` where `move` takes it, as sharp as its texture allows.
/// Both have straight alpha.
QImage bent(const QImage& source, const std::function<QPointF(QPointF)>& move, QSize size, Texture texture);

} // namespace skinsmith
