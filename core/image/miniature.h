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

inline Texel Miniature::between(float x, float y) const {
    if (const bool isInside = x > -1 && y > -1 && x + 1 < m_size.width() + 1 && y + 1 < m_size.height() + 1;
        !isInside) {
        return {};
    }
    const int left = static_cast<int>(x + 1) - 1;
    const int top = static_cast<int>(y + 1) - 1;
    Texel texel;
    for (size_t channel = 0; channel < texel.size(); ++channel) {
        const auto along = [&](int row) {
            return at(left, row)[channel] +
                   ((x - left) * (at(left + 1, row)[channel] - at(left, row)[channel]));
        };
        texel[channel] = along(top) + ((y - top) * (along(top + 1) - along(top)));
    }
    return texel;
}

/// The body at a size where its large features show and its texture does not.
struct BodyMiniature : Miniature {
    explicit BodyMiniature(const Frame& frame);
};

} // namespace skinsmith
