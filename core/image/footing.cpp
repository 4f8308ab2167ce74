#include "core/image/footing.h"

#include "core/base/median.h"
#include "core/base/vectorised.h"
#include "core/image/pixels.h"

#include <numeric>

namespace skinsmith {
namespace {

/// Every second row of the legs from the soles up, as a level for each pixel: 0 where it is clear, and well
/// above that where it is solid.
std::vector<std::vector<uchar>> legRowsOf(const Frame& frame, int rows, int margin) {
    std::vector<std::vector<uchar>> legs;
    for (int up = 0; up < rows; up += 2) {
        std::vector<uchar>& levels = legs.emplace_back(frame.size().width() + (2 * margin));
        if (const int y = frame.metrics().feet.bottom() - up; y >= 0) {
            std::ranges::transform(rowOf(frame.pixels(), y), levels.begin() + margin, [](QRgb pixel) {
                return static_cast<uchar>(qAlpha(pixel) >= solidAlpha ? 128 + (qGray(pixel) / 2) : 0);
            });
        }
    }
    return legs;
}

SKINSMITH_VECTORISED int levelsApart(std::span<const uchar> one, std::span<const uchar> other) {
    int sum = 0;
    for (size_t x = 0; x < one.size(); ++x) {
        sum += std::abs(one[x] - other[x]);
    }
    return sum;
}

} // namespace

int slideBetween(const Frame& frame, const Frame& usual) {
    const QRect feet = frame.metrics().feet;
    const QRect usualFeet = usual.metrics().feet;
    const auto [least, most] =
        std::minmax({feet.left() - usualFeet.left(), feet.right() - usualFeet.right()});
    // A lifted foot or a wider stance moves only one end of the feet.
    const int byEnds = std::clamp(0, least, most);
    if (most - least <= 1 && std::abs(byEnds) <= 1) {
        return byEnds;
    }
    if (frame.size() != usual.size()) {
        return byEnds;
    }

    const int rows = std::max(4, usual.metrics().solid.bounds.height() * 3 / 10);
    const int reach = std::max(std::abs(least), std::abs(most)) + 3;
    const auto legs = legRowsOf(frame, rows, reach);
    const auto usualLegs = legRowsOf(usual, rows, 0);
    double mass = 1;
    for (size_t row = 0; row < legs.size(); ++row) {
        mass += std::accumulate(legs[row].begin(), legs[row].end(), 0) +
                std::accumulate(usualLegs[row].begin(), usualLegs[row].end(), 0);
    }
    const auto misfitAt = [&](int slide) {
        int sum = 0;
        for (size_t row = 0; row < legs.size(); ++row) {
            sum += levelsApart(usualLegs[row], std::span(legs[row]).subspan(reach + slide));
        }
        // Where several places fit alike, the ends decide.
        return (sum / mass) + (0.0005 * std::abs(slide - byEnds));
    };
    std::pair best(misfitAt(byEnds), byEnds);
    for (int slide = -reach; slide <= reach; ++slide) {
        best = std::min(best, {misfitAt(slide), slide});
    }
    // Legs that fit nowhere are in another pose.
    constexpr double sameLegs = 0.2;
    return best.first < sameLegs ? best.second : byEnds;
}

Footing::Footing(const QList<Frame>& frames) {
    QList<qsizetype> indices(frames.size());
    std::iota(indices.begin(), indices.end(), 0);
    const qsizetype plainest =
        middleBy(indices, [&](qsizetype index) { return frames[index].metrics().feet.width(); });
    for (const Frame& frame : frames) {
        slides.append(slideBetween(frame, frames[plainest]));
    }
    usual = middleBy(indices, [&](qsizetype index) { return slides.at(index); });
    std::ranges::transform(slides, slides.begin(),
                           [middle = slides.at(usual)](int slide) { return slide - middle; });
}

} // namespace skinsmith
