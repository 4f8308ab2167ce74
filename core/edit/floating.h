#pragma once

#include "core/edit/surface.h"

#include <QTransform>

namespace skinsmith {

/// Drags the pixels at one point to another. Those around it follow less and less, out to `radius`.
struct Pull {
    QPointF from;
    QPointF to;
    double radius = 1;

    /// Where the pixel that ends up at `point` came from.
    QPointF sourceOf(QPointF point) const;
    QRectF area() const;
};

/// Pixels that have been lifted off a frame or pasted over it. They are placed afresh from the originals each
/// time, so turning them twice does not wear them, and what they cover or lose at the edge comes back.
class Floating {
public:
    /// The selected pixels; with no selection, all.
    static Floating lifted(const QImage& frame, const SurfaceRules& rules);
    static Floating pasted(const QImage& frame, const QImage& pixels, QPoint corner);

    enum class Sampling { Nearest, Smooth };

    struct Placed {
        QImage pixels;
        /// How many visible pixels fell outside the cell.
        int lost = 0;
    };

    /// `transform` is in the frame's pixels, and the pulls come after it.
    Placed placed(const QTransform& transform, Sampling sampling, const SurfaceRules& rules,
                  const QList<Pull>& pulls = {}) const;
    PixelMask selectionAfter(const QTransform& transform, const QList<Pull>& pulls = {}) const;

    /// What it covers before any transform.
    QRect bounds() const { return {m_corner, m_content.size()}; }
    const QImage& content() const { return m_content; }
    const QImage& base() const { return m_base; }

private:
    Floating(QImage base, QImage content, QPoint corner, std::optional<PixelMask> shape)
        : m_base(std::move(base)),
          m_content(std::move(content)),
          m_corner(corner),
          m_shape(std::move(shape)) {}

    QRgb sampleAt(QPointF point, Sampling sampling) const;

    QImage m_base;
    QImage m_content;
    QPoint m_corner;
    /// In the frame. Nothing when it is all of the content.
    std::optional<PixelMask> m_shape;
};

/// `change` about the middle of `box`, kept on the pixel grid.
QTransform aboutCentre(const QRect& box, const QTransform& change);

} // namespace skinsmith
