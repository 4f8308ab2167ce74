#pragma once

#include "core/image/frame.h"

#include <Eigen/Core>
#include <array>
#include <vector>

namespace skinsmith {

/// Premultiplied blue, green and red, and alpha, in levels out of 255.
using Texel = std::array<float, 4>;

inline float differenceOf(const Texel& one, const Texel& other) {
    return std::abs(one[0] - other[0]) + std::abs(one[1] - other[1]) + std::abs(one[2] - other[2]) +
           std::abs(one[3] - other[3]);
}

/// One number for each of as many points as a processor works on at once.
constexpr size_t laneCount = 8;
using Lanes = std::array<float, laneCount>;
/// That many texels, channel by channel.
using TexelLanes = std::array<Lanes, 4>;

/// Part of a picture, reduced and softened, so that it can be read between its pixels.
class Miniature {
public:
    /// Each texel is the mean of `step` × `step` pixels.
    Miniature(const QImage& pixels, const QRect& area, int step);

    QSize size() const { return m_size; }
    /// From one texel outside the size; those outside are clear.
    const Texel& at(int x, int y) const { return m_texels[indexOf(x, y)]; }
    /// Anywhere.
    TexelLanes between(const Lanes& x, const Lanes& y) const;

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

inline TexelLanes Miniature::between(const Lanes& x, const Lanes& y) const {
    const int pitch = m_size.width() + 2;
    std::array<int, laneCount> corners{};
    Lanes across{};
    Lanes down{};
    for (size_t lane = 0; lane < laneCount; ++lane) {
        // A point outside is moved onto the clear border.
        const float column = std::min(std::max(0.0F, x[lane] + 1), static_cast<float>(m_size.width() + 1));
        const float row = std::min(std::max(0.0F, y[lane] + 1), static_cast<float>(m_size.height() + 1));
        const int left = std::min(static_cast<int>(column), m_size.width());
        const int top = std::min(static_cast<int>(row), m_size.height());
        corners[lane] = (top * pitch) + left;
        across[lane] = column - static_cast<float>(left);
        down[lane] = row - static_cast<float>(top);
    }
    std::array<Texel, laneCount> mixed;
    for (size_t lane = 0; lane < laneCount; ++lane) {
        const auto along = [&](int index) -> Eigen::Array4f {
            const Eigen::Array4f left(m_texels[index].data());
            return left + (across[lane] * (Eigen::Array4f(m_texels[index + 1].data()) - left));
        };
        const Eigen::Array4f upper = along(corners[lane]);
        Eigen::Array4f::Map(mixed[lane].data()) =
            upper + (down[lane] * (along(corners[lane] + pitch) - upper));
    }
    TexelLanes texels;
    for (size_t lane = 0; lane < laneCount; ++lane) {
        for (size_t channel = 0; channel < texels.size(); ++channel) {
            texels[channel][lane] = mixed[lane][channel];
        }
    }
    return texels;
}

/// The body at a size where its large features show and its texture does not.
struct BodyMiniature : Miniature {
    explicit BodyMiniature(const Frame& frame);
};

} // namespace skinsmith
