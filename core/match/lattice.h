#pragma once

#include "core/image/pixel_map.h"
#include <QTransform>

namespace skinsmith {

/// Where each point of one picture lies in another, known at the nodes of a square grid.
class Lattice {
public:
    Lattice() = default;
    /// It covers a picture of `size`, and starts as `transform`.
    Lattice(QSize size, double spacing, const QTransform& transform);

    double spacing() const { return m_spacing; }
    QPointF restOf(QPoint node) const { return QPointF(node) * m_spacing; }
    QPoint nodeNear(QPointF point) const;
    /// Anywhere. Beyond the grid, its last squares go on.
    QPointF map(QPointF point) const;
    /// The same places, for pictures that are `factor` times as large.
    Lattice scaled(double factor) const;

    /// Moves each node towards where its neighbours would have it if they turned and grew as one piece. A
    /// node with a `hold` of 0 only follows, and one of 1 stays. No node listens to one that has no hold,
    /// unless it has none itself.
    void relax(const PixelMap<float>& holds, bool isMirrored, int rounds);

    PixelMap<QPointF> places;

private:
    double m_spacing = 1;
};

/// The turn, scale and move that best take some points to others, by least squares.
class SimilarityFit {
public:
    explicit SimilarityFit(bool isMirrored) : m_sign(isMirrored ? -1 : 1) {}

    void add(QPointF from, QPointF to, double weight);
    double weight() const { return m_weight; }
    /// Points that lie close together say little about turn and scale, so `usual` counts as much as points
    /// `reach` apart.
    QTransform result(const QTransform& usual, double reach) const;

private:
    double m_sign;
    double m_weight = 0;
    QPointF m_from;
    QPointF m_to;
    double m_spread = 0;
    double m_dot = 0;
    double m_cross = 0;
};

} // namespace skinsmith
