#include "core/image/colour_histogram.h"

#include "core/image/pixels.h"

#include <cmath>

namespace skinsmith {

namespace {

/// Lightness, red against green, and blue against both; in bins. Small drifts of tint are hard to see.
std::array<float, 3> placeOfColour(QRgb colour) {
    const auto red = static_cast<float>(qRed(colour));
    const auto green = static_cast<float>(qGreen(colour));
    const auto blue = static_cast<float>(qBlue(colour));
    return {((0.3F * red) + (0.5F * green) + (0.2F * blue)) / 12, (red - green + 256) / 24,
            (blue - ((red + green) / 2) + 256) / 24};
}

} // namespace

ColourHistogram::ColourHistogram(const Frame& frame) {
    constexpr double wanted = 400;
    thread_local std::vector<float> weights(binCount);
    const auto add = [&](QRgb colour) {
        int corner = 0;
        std::array<float, 3> beyond = placeOfColour(colour);
        for (float& place : beyond) {
            const int below = static_cast<int>(place);
            corner = (corner * binsPerAxis) + below;
            place -= static_cast<float>(below);
        }
        for (int side = 0; side < 8; ++side) {
            const auto along = [&](int axis) {
                return (side >> axis & 1) != 0 ? beyond[axis] : 1 - beyond[axis];
            };
            const int index = corner + ((side & 1) * binsPerAxis * binsPerAxis) +
                              ((side >> 1 & 1) * binsPerAxis) + (side >> 2);
            if (weights[index] == 0) {
                bins.push_back({index});
            }
            weights[index] += along(0) * along(1) * along(2);
        }
    };

    const PixelSet& solid = frame.metrics().solid;
    const int pitch = std::max(1, qRound(std::sqrt(solid.count / wanted)));
    int count = 0;
    for (int y = solid.bounds.top(), line = 0; y <= solid.bounds.bottom(); y += pitch, ++line) {
        const std::span<const QRgb> row = rowOf(frame.pixels(), y);
        // Staggered, so that upright stripes cannot all be hit or all be missed.
        for (int x = solid.bounds.left() + (line * 2 % pitch); x <= solid.bounds.right(); x += pitch) {
            if (qAlpha(row[x]) >= solidAlpha) {
                add(row[x]);
                ++count;
            }
        }
    }
    for (Bin& bin : bins) {
        bin.share = std::exchange(weights[bin.index], 0.0F) / static_cast<float>(count);
    }
    std::erase_if(bins, [](const Bin& bin) { return bin.share == 0; });
}

} // namespace skinsmith
