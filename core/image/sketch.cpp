#include "core/image/sketch.h"

#include "core/image/column_sums.h"

#include <numeric>
#include <span>

namespace skinsmith {

namespace {

constexpr size_t sketchChannels = ColumnSums::channels;

double meanGapOf(std::span<const float> some, std::span<const float> others) {
    const auto apart = [](float one, float another) { return std::abs(one - another); };
    return std::transform_reduce(some.begin(), some.end(), others.begin(), 0.0F, std::plus(), apart) /
           some.size();
}

} // namespace

Sketch::Sketch(const Frame& frame, const QRect& area, int side) : m_side(side) {
    m_means.reserve(sketchChannels * side * side);
    // Rounded from the middle outwards, so that a mirrored frame has the mirrored sketch.
    const auto edge = [side](int index, int length) {
        const auto inward = [&](int steps) { return ((2 * steps * length) + side) / (2 * side); };
        return 2 * index <= side ? inward(index) : length - inward(side - index);
    };
    std::vector<int> lefts;
    for (int column = 0; column <= side; ++column) {
        lefts.push_back(area.x() + edge(column, area.width()));
    }
    ColumnSums sums(frame.pixels(), area & frame.metrics().visible.bounds);
    for (int row = 0; row < side; ++row) {
        const int top = area.y() + edge(row, area.height());
        const int bottom = area.y() + edge(row + 1, area.height());
        sums.takeRows(top, bottom);
        for (size_t column = 0; column + 1 < lefts.size(); ++column) {
            const float weight = 1.0F / std::max(1, (lefts[column + 1] - lefts[column]) * (bottom - top));
            for (const float sum : sums.sumOf(lefts[column], lefts[column + 1])) {
                m_means.push_back(weight * sum);
            }
        }
    }
}

double Sketch::distanceTo(const Sketch& other) const {
    return meanGapOf(m_means, other.m_means);
}

double Sketch::legDistanceTo(const Sketch& other) const {
    return meanGapOf(std::span(m_means).last(m_means.size() / 5),
                     std::span(other.m_means).last(m_means.size() / 5));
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
