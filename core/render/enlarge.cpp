#include "core/render/enlarge.h"

#include "core/base/vectorised.h"
#include "core/image/bands.h"
#include "core/image/pixels.h"

#include <array>
#include <cmath>

namespace skinsmith {
namespace {

constexpr int weightUnit = 1024;

struct EnlargingTaps {
    std::array<int, 4> sources{};
    std::array<int, 4> weights{};
};

EnlargingTaps tapsAt(int target, int targetLength, int sourceLength) {
    const double position = ((target + 0.5) * sourceLength / targetLength) - 0.5;
    const int base = static_cast<int>(std::floor(position));
    const double t = position - base;
    const std::array weights{t * (-1 + (t * (2 - t))), 2 + (t * t * (-5 + (3 * t))),
                             t * (1 + (t * (4 - (3 * t)))), t * t * (t - 1)};
    EnlargingTaps taps;
    for (int tap = 0; tap < 4; ++tap) {
        taps.sources.at(tap) = std::clamp(base - 1 + tap, 0, sourceLength - 1);
        taps.weights.at(tap) = qRound(weights.at(tap) * weightUnit / 2);
    }
    return taps;
}

SKINSMITH_VECTORISED void mixRows(const QImage& picture, const EnlargingTaps& taps, std::span<QRgb> result) {
    const std::array weights = taps.weights;
    std::array<const QRgb*, 4> rows{};
    std::ranges::transform(taps.sources, rows.begin(), [&](int y) { return rowOf(picture, y).data(); });
    for (size_t x = 0; x < result.size(); ++x) {
        const auto channel = [&](int shift) {
            const auto at = [&](size_t tap) { return static_cast<int>((rows[tap][x] >> shift) & 0xff); };
            const int sum = (weightUnit / 2) + (at(0) * weights[0]) + (at(1) * weights[1]) +
                            (at(2) * weights[2]) + (at(3) * weights[3]);
            // It stays between its two nearest, so that edges do not ring.
            return std::min(std::max(sum / weightUnit, std::min(at(1), at(2))), std::max(at(1), at(2)));
        };
        const int alpha = channel(24);
        result[x] = qRgba(std::min(channel(16), alpha), std::min(channel(8), alpha),
                          std::min(channel(0), alpha), alpha);
    }
}

/// Writes each row as a column and stretches that to `length`, so two calls do both directions.
QImage turnedAndStretched(const QImage& picture, int length) {
    QImage turned = allocateImage(picture.size().transposed(), picture.format());
    const std::span<QRgb> columns = writablePixelsOf(turned);
    for (int y = 0; y < picture.height(); ++y) {
        for (size_t index = y, step = picture.height(); const QRgb pixel : rowOf(picture, y)) {
            columns[std::exchange(index, index + step)] = pixel;
        }
    }
    QImage result = allocateImage({turned.width(), length}, picture.format());
    for (int y = 0; y < length; ++y) {
        mixRows(turned, tapsAt(y, length, turned.height()), writableRowOf(result, y));
    }
    return result;
}

/// The point lies at least a pixel inside the picture.
QRgb pixelBetween(const QImage& picture, float x, float y) {
    const auto mixed = [](QRgb one, QRgb other, float share) {
        const auto weight = static_cast<uint>(256 * share);
        const auto pairOf = [=](uint first, uint second) {
            return (((first & 0xff00ffU) * (256 - weight)) + ((second & 0xff00ffU) * weight)) & 0xff00ff00U;
        };
        return (pairOf(one, other) >> 8U) | pairOf(one >> 8U, other >> 8U);
    };
    const auto left = static_cast<int>(x);
    const auto top = static_cast<int>(y);
    const auto along = [&](int row) {
        const std::span<const QRgb> pixels = rowOf(picture, row);
        return mixed(pixels[left], pixels[left + 1], x - static_cast<float>(left));
    };
    return mixed(along(top), along(top + 1), y - static_cast<float>(top));
}

} // namespace

QImage enlargeSharply(const QImage& picture, QSize size) {
    return turnedAndStretched(turnedAndStretched(picture, size.width()), size.height());
}

QImage enlargeAlongEdges(const QImage& picture, QSize size) {
    const QImage soft = enlargeSharply(picture, size);
    const int width = size.width();
    const int height = size.height();
    const int reach = std::max(1, qRound(0.5 * width / picture.width()));
    // A dark outline is an edge against a clear ground too.
    std::vector<float> levels(static_cast<size_t>(width) * height);
    for (int y = 0; y < height; ++y) {
        std::ranges::transform(rowOf(soft, y), levels.begin() + (qsizetype{y} * width), [](QRgb pixel) {
            return static_cast<float>(qGray(pixel) + 255 - qAlpha(pixel));
        });
    }
    const auto slopeAt = [=](const std::vector<float>& values, int x, int y) {
        const float* middle = &values[(static_cast<size_t>(y) * width) + x];
        const qsizetype row = qsizetype{reach} * width;
        return std::pair(
            middle[reach] - middle[-reach] +
                ((middle[row + reach] - middle[row - reach] + middle[reach - row] - middle[-reach - row]) /
                 2),
            middle[row] - middle[-row] +
                ((middle[row + reach] - middle[reach - row] + middle[row - reach] - middle[-reach - row]) /
                 2));
    };
    std::vector<float> edges(levels.size());
    for (int y = reach; y < height - reach; ++y) {
        for (int x = reach; x < width - reach; ++x) {
            const auto [across, down] = slopeAt(levels, x, y);
            edges[(static_cast<size_t>(y) * width) + x] = std::sqrt((across * across) + (down * down));
        }
    }
    QImage sharp = soft.copy();
    const std::span<QRgb> pixels = writablePixelsOf(sharp);
    forEachBand(sharp.rect().adjusted(2 * reach, 2 * reach, -2 * reach, -2 * reach), [&](const QRect& band) {
        constexpr float weakest = 24;
        for (int y = band.top(); y <= band.bottom(); ++y) {
            for (int x = band.left(); x <= band.right(); ++x) {
                // Each pixel takes its colour from a little further away from the edge's middle.
                const auto [across, down] = slopeAt(edges, x, y);
                if (const float square = (across * across) + (down * down); square > weakest * weakest) {
                    const float pull = 0.62F * static_cast<float>(reach) / (std::sqrt(square) + 110);
                    pixels[(static_cast<size_t>(y) * width) + x] = pixelBetween(
                        soft, static_cast<float>(x) - (pull * across), static_cast<float>(y) - (pull * down));
                }
            }
        }
    });
    return sharp;
}

} // namespace skinsmith
