#include "core/render/enlarge.h"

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

QRgb filtered(std::span<const QRgb> row, const EnlargingTaps& taps) {
    const QRgb left = row[taps.sources[1]];
    const QRgb right = row[taps.sources[2]];
    if (left == right) {
        return left;
    }
    const auto channel = [&](int shift) {
        const auto valueOf = [shift](QRgb pixel) { return static_cast<int>((pixel >> shift) & 0xff); };
        int sum = weightUnit / 2;
        for (size_t tap = 0; tap < taps.sources.size(); ++tap) {
            sum += valueOf(row[taps.sources[tap]]) * taps.weights[tap];
        }
        return std::clamp(sum / weightUnit, std::min(valueOf(left), valueOf(right)),
                          std::max(valueOf(left), valueOf(right)));
    };
    const int alpha = channel(24);
    return qRgba(std::min(channel(16), alpha), std::min(channel(8), alpha), std::min(channel(0), alpha),
                 alpha);
}

/// Stretches each row to `length` and writes it as a column, so two calls do both directions.
QImage stretchedAndTurned(const QImage& picture, int length) {
    QImage result(picture.height(), length, picture.format());
    for (int target = 0; target < length; ++target) {
        const EnlargingTaps taps = tapsAt(target, length, picture.width());
        for (int y = 0; QRgb & pixel : writableRowOf(result, target)) {
            pixel = filtered(rowOf(picture, y++), taps);
        }
    }
    return result;
}

} // namespace

QImage enlargeSharply(const QImage& picture, QSize size) {
    return stretchedAndTurned(stretchedAndTurned(picture, size.width()), size.height());
}

} // namespace skinsmith
