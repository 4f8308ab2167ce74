#pragma once

#include "core/image/frame.h"

#include <array>
#include <vector>

namespace skinsmith {

/// Premultiplied blue, green and red, and alpha, in levels out of 255.
using Texel = std::array<float, 4>;

inline float differenceOf(const Texel& one, const Texel& other) {
    return std::abs(one[0] - other[0]) + std::abs(one[1] - other[1]) + std::abs(one[2] - other[2]) +
           std::abs(one[3] - other[3]);
}

/// Part of a picture, reduced and softened, so that it can be read between its pixels.
class Miniature {
public:
    /// Each texel is the mean of `step` × `step` pixels.
    Miniature(const QImage& pixels, const QRect& area, int step);

    QSize size() const { return m_size; }
    /// From one texel outside the size; those outside are clear.
    const Texel& at(int x, int y) const { return m_texels[indexOf(x, y)]; }
    /// Anywhere.
    Texel between(float x, float y) const;

    QPointF toPixels(QPointF texel) const;
    QPointF fromPixels(QPointF pixel) const;

private:
    size_t indexOf(int x, int y) const { return (static_cast<size_t>(y + 1) * (m_size.width() + 2)) + x + 1; }
    void soften();

    QPoint m_corner;
    int m_step;
    QSize m_size;
    std::vector<Texel> m_texels;
};

/// The body at a size where its large features show and its texture does not.
struct BodyMiniature : Miniature {
    explicit BodyMiniature(const Frame& frame);
};

} // namespace skinsmith
