#include "core/image/sketch.h"

#include "core/image/pixels.h"

#include <numeric>

namespace skinsmith {

Sketch::Sketch(const Frame& frame) {
    const QSize size = frame.size();
    const QRect box = frame.metrics().visible.bounds;
    const float weight = 1.0F * side * side / size.width() / size.height();
    for (int y = box.top(); y <= box.bottom(); ++y) {
        const std::span<const QRgb> row = rowOf(frame.pixels(), y);
        const int firstCell = y * side / size.height() * side;
        for (int column = 0; column < side; ++column) {
            std::array<int, channels> sums{};
            const int end = std::min(box.right() + 1, (column + 1) * size.width() / side);
            for (int x = std::max(box.left(), column * size.width() / side); x < end; ++x) {
                const QRgb pixel = qPremultiply(row[x]);
                sums = {sums[0] + qRed(pixel), sums[1] + qGreen(pixel), sums[2] + qBlue(pixel),
                        sums[3] + qAlpha(pixel)};
            }
            for (int channel = 0; channel < channels; ++channel) {
                m_means[((firstCell + column) * channels) + channel] += weight * sums[channel];
            }
        }
    }
}

double Sketch::distanceTo(const Sketch& other) const {
    const auto apart = [](float one, float another) { return std::abs(one - another); };
    return std::inner_product(m_means.begin(), m_means.end(), other.m_means.begin(), 0.0, std::plus(),
                              apart) /
           m_means.size();
}

} // namespace skinsmith
