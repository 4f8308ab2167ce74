#include "core/image/sketch.h"

#include "core/image/pixels.h"

#include <numeric>

namespace skinsmith {

namespace {

constexpr size_t sketchChannels = 4;

/// `sums` holds a line for each channel, one after another, so that the loop vectorises.
void addPremultiplied(std::span<quint32> sums, std::span<const QRgb> line) {
    const size_t length = line.size();
    for (size_t x = 0; x < length; ++x) {
        const QRgb pixel = line[x];
        const auto times = [alpha = qAlpha(pixel)](int level) { return static_cast<quint16>(alpha * level); };
        sums[x] += times(qRed(pixel));
        sums[length + x] += times(qGreen(pixel));
        sums[(2 * length) + x] += times(qBlue(pixel));
        sums[(3 * length) + x] += times(255);
    }
}

} // namespace

Sketch::Sketch(const Frame& frame, const QRect& area, int side) : m_side(side) {
    m_means.reserve(sketchChannels * side * side);
    // Rounded from the middle outwards, so that a mirrored frame has the mirrored sketch.
    const auto edge = [side](int index, int length) {
        const auto inward = [&](int steps) { return ((2 * steps * length) + side) / (2 * side); };
        return 2 * index <= side ? inward(index) : length - inward(side - index);
    };
    const auto length = static_cast<size_t>(area.width());
    std::vector<quint32> sums(sketchChannels * length);
    for (int row = 0; row < side; ++row) {
        const int top = edge(row, area.height());
        const int bottom = edge(row + 1, area.height());
        std::ranges::fill(sums, 0);
        for (int y = top; y < bottom; ++y) {
            addPremultiplied(sums, rowOf(frame.pixels(), area.y() + y).subspan(area.x(), length));
        }
        for (int column = 0; column < side; ++column) {
            const int left = edge(column, area.width());
            const int width = edge(column + 1, area.width()) - left;
            const float divisor = 255.0F * std::max(1, width * (bottom - top));
            for (size_t channel = 0; channel < sketchChannels; ++channel) {
                const auto cell = std::span(sums).subspan((channel * length) + left, width);
                m_means.push_back(std::accumulate(cell.begin(), cell.end(), qint64{0}) / divisor);
            }
        }
    }
}

double Sketch::distanceTo(const Sketch& other) const {
    const auto apart = [](float one, float another) { return std::abs(one - another); };
    return std::transform_reduce(m_means.begin(), m_means.end(), other.m_means.begin(), 0.0F, std::plus(),
                                 apart) /
           m_means.size();
}

Sketch Sketch::flipped() const {
    Sketch result = *this;
    const auto side = static_cast<size_t>(m_side);
    for (size_t cell = 0; cell < side * side; ++cell) {
        const size_t from = cell + side - 1 - (2 * (cell % side));
        std::ranges::copy(std::span(m_means).subspan(from * sketchChannels, sketchChannels),
                          &result.m_means[cell * sketchChannels]);
    }
    return result;
}

} // namespace skinsmith
