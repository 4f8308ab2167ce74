#pragma once

#include "core/image/frame.h"
#include "core/image/pixel_map.h"

namespace skinsmith {

/// Lightness, two axes of colour, and coverage: a byte each, so that a processor compares eight pixels at
/// once.
using Feature = std::array<quint8, 4>;
constexpr Feature clearFeature{0, 128, 128, 0};

/// A picture as the matcher compares it. It has a margin, so that blocks can be read past its edges.
class FeatureMap {
public:
    static constexpr int blockSide = 8;

    FeatureMap() = default;
    /// `featureAt` is asked for each texel that is no further than `reach` outside `area`. The rest is clear.
    template <typename Make>
    FeatureMap(QSize size, int reach, const QRect& area, const Make& featureAt)
        : m_size(size),
          m_margin(reach + blockSide + blockSide),
          m_pitch(size.width() + (2 * m_margin)),
          m_texels(static_cast<size_t>(m_pitch) * (size.height() + (2 * m_margin)), clearFeature) {
        const QRect asked = (area & QRect({}, size)).adjusted(-reach, -reach, reach, reach);
        for (int y = asked.top(); y <= asked.bottom(); ++y) {
            for (int x = asked.left(); x <= asked.right(); ++x) {
                m_texels[indexOf({x, y})] = featureAt(QPoint(x, y));
            }
        }
    }

    QSize size() const { return m_size; }
    const Feature& at(QPoint texel) const { return m_texels[indexOf(texel)]; }
    /// Anywhere. A texel's middle is half a texel from its corner.
    Feature between(QPointF point) const;
    FeatureMap halved() const;

    /// The summed difference between the block round `middle` and each of the blocks of `other` in a row, the
    /// first of which is round `first`.
    void compareBlocks(QPoint middle, const FeatureMap& other, QPoint first,
                       std::span<qint16> differences) const;

    /// Over all of this picture, against `other` moved back by `offset`.
    int differenceFrom(const FeatureMap& other, QPoint offset) const;

private:
    size_t indexOf(QPoint texel) const {
        return (static_cast<size_t>(texel.y() + m_margin) * m_pitch) + texel.x() + m_margin;
    }

    QSize m_size;
    int m_margin = 0;
    int m_pitch = 0;
    std::vector<Feature> m_texels;
};

/// A frame at the size that the matcher works at, and at each half of that.
struct FeaturePyramid {
    /// The usual pet's cell, for which the matcher's distances were chosen.
    static constexpr int workingSide = 208;

    explicit FeaturePyramid(const Frame& frame);

    /// From the frame's pixels to the first level's.
    double scale = 1;
    std::array<FeatureMap, 4> levels;
    /// These three are of its solid pixels, on the first level.
    QRect bounds;
    QPointF centre;
    double area = 0;
};

inline int gapBetween(const Feature& one, const Feature& other) {
    return std::abs(one[0] - other[0]) + std::abs(one[1] - other[1]) + std::abs(one[2] - other[2]) +
           std::abs(one[3] - other[3]);
}

} // namespace skinsmith
