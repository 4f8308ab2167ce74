#include "core/match/features.h"

#include "core/base/vectorised.h"
#include "core/image/bilinear.h"
#include "core/image/pixels.h"
#include "core/image/placement.h"
#include <QtMath>
#include <bit>
#include <cstring>

namespace skinsmith {

namespace {

/// Coverage counts for half, or the outline of the whole figure would outweigh everything in it.
Feature featureOf(QRgb straight) {
    const QRgb pixel = qPremultiply(straight);
    const int red = qRed(pixel);
    const int green = qGreen(pixel);
    const int blue = qBlue(pixel);
    const auto level = [](int value) { return static_cast<quint8>(std::clamp(value, 0, 255)); };
    return {level(((5 * red) + (8 * green) + (3 * blue)) / 16), level(128 + ((red - green) * 3 / 4)),
            level(128 + (((2 * blue) - red - green) * 3 / 8)), level(qAlpha(pixel) / 2)};
}

SKINSMITH_VECTORISED void compareRowOfBlocks(const quint8* own, size_t ownPitch, const quint8* other,
                                             size_t otherPitch, std::span<qint16> differences) {
    constexpr size_t rowBytes = FeatureMap::blockSide * sizeof(Feature);
    // A sum over 64 texels then fits 16 bits, with room for the solver's own sums.
    constexpr int divisor = 16;
    std::array<quint8, rowBytes * FeatureMap::blockSide> block{};
    std::array<quint8, rowBytes * FeatureMap::blockSide> candidate{};
    for (size_t row = 0; row < FeatureMap::blockSide; ++row) {
        std::memcpy(&block[row * rowBytes], own + (row * ownPitch), rowBytes);
    }
    for (qint16& difference : differences) {
        for (size_t row = 0; row < FeatureMap::blockSide; ++row) {
            std::memcpy(&candidate[row * rowBytes], other + (row * otherPitch), rowBytes);
        }
        int sum = 0;
        for (size_t index = 0; index < block.size(); ++index) {
            sum += std::abs(block[index] - candidate[index]);
        }
        difference = static_cast<qint16>(sum / divisor);
        other += sizeof(Feature);
    }
}

} // namespace

Feature FeatureMap::between(QPointF point) const {
    if (point.x() <= -1 || point.y() <= -1 || point.x() >= m_size.width() + 1 ||
        point.y() >= m_size.height() + 1) {
        return clearFeature;
    }
    // In 256ths of a texel, from the middle of the second one before the first.
    const int x = static_cast<int>((point.x() + 1.5) * 256);
    const int y = static_cast<int>((point.y() + 1.5) * 256);
    const size_t above = indexOf({(x / 256) - 2, (y / 256) - 2});
    return std::bit_cast<Feature>(mixedPremultiplied(
        {std::bit_cast<QRgb>(m_texels[above]), std::bit_cast<QRgb>(m_texels[above + 1]),
         std::bit_cast<QRgb>(m_texels[above + m_pitch]), std::bit_cast<QRgb>(m_texels[above + m_pitch + 1])},
        x % 256, y % 256));
}

FeatureMap FeatureMap::halved() const {
    const QSize half((m_size.width() + 1) / 2, (m_size.height() + 1) / 2);
    // Four mixes that overlap, so that a thin line weighs the same wherever it falls.
    return {half, 0, {{}, half}, [&](QPoint texel) {
                const QPointF middle = (2 * texel) + QPoint(1, 1);
                const auto at = [&](double x, double y) {
                    return std::bit_cast<QRgb>(between(middle + QPointF(x, y)));
                };
                return std::bit_cast<Feature>(mixedPremultiplied(
                    {at(-0.75, -0.75), at(0.75, -0.75), at(-0.75, 0.75), at(0.75, 0.75)}, 128, 128));
            }};
}

void FeatureMap::compareBlocks(QPoint middle, const FeatureMap& other, QPoint first,
                               std::span<qint16> differences) const {
    constexpr QPoint toCorner(-blockSide / 2, -blockSide / 2);
    compareRowOfBlocks(reinterpret_cast<const quint8*>(&at(middle + toCorner)), m_pitch * sizeof(Feature),
                       reinterpret_cast<const quint8*>(&other.at(first + toCorner)),
                       other.m_pitch * sizeof(Feature), differences);
}

int FeatureMap::differenceFrom(const FeatureMap& other, QPoint offset) const {
    int sum = 0;
    for (int y = blockSide / 2; y < m_size.height() + (blockSide / 2); y += blockSide) {
        for (int x = blockSide / 2; x < m_size.width() + (blockSide / 2); x += blockSide) {
            qint16 difference = 0;
            compareBlocks({x, y}, other, QPoint(x, y) + offset, {&difference, 1});
            sum += difference;
        }
    }
    return sum;
}

FeaturePyramid::FeaturePyramid(const Frame& frame)
    : scale(1.0 * workingSide / std::max(frame.size().width(), frame.size().height())) {
    const QSize size = (QSizeF(frame.size()) * scale).toSize().expandedTo({1, 1});
    const QImage pixels = placed(frame, {scale}, size, Texture::Painted);
    levels[0] = FeatureMap(size, 0, pixels.rect(), [&](QPoint texel) {
        const QRgb pixel = pixelOf(pixels, texel);
        if (qAlpha(pixel) >= solidAlpha) {
            centre += texel + QPointF(0.5, 0.5);
            ++area;
        }
        return featureOf(pixel);
    });
    centre /= std::max(1.0, area);
    bounds = Placement{scale}.mapRect(frame.metrics().solid.bounds);
    for (size_t level = 1; level < levels.size(); ++level) {
        levels.at(level) = levels.at(level - 1).halved();
    }
}

} // namespace skinsmith
