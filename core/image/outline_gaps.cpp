#include "core/image/outline_gaps.h"

#include <queue>

namespace skinsmith {
namespace {

/// Visits pixels from `seeds`, always going on from the one with the highest level. `enter` gives a new
/// pixel's level, or nothing to leave it out.
void floodByLevel(const QList<std::pair<float, QPoint>>& seeds, QSize size,
                  const std::function<std::optional<float>(float, QPoint, QPoint)>& enter) {
    // Of two that are level, the earlier goes first, so that floods meet halfway.
    using Entry = std::tuple<float, int, int, int>;
    std::priority_queue<Entry> front;
    int order = 0;
    for (const auto& [level, point] : seeds) {
        front.emplace(level, --order, point.x(), point.y());
    }
    while (!front.empty()) {
        const auto [level, turn, x, y] = front.top();
        front.pop();
        for (const QPoint step : sideSteps) {
            const QPoint next = QPoint(x, y) + step;
            if (!QRect({}, size).contains(next)) {
                continue;
            }
            if (const std::optional<float> own = enter(level, {x, y}, next)) {
                front.emplace(*own, --order, next.x(), next.y());
            }
        }
    }
}

} // namespace

PixelMask outsideOf(const PixelMask& lines, double widestGap) {
    const QSize size = lines.size();
    const QList<QPoint> edge = rimOf(PixelMask(size, true));
    PixelMask reached = reachedFrom(inverted(lines), edge, Joined::BySides);
    if (widestGap <= 0) {
        return reached;
    }
    // Only the narrows are in question, which spares flooding the open ground.
    const auto door = static_cast<float>(widestGap / 2);
    const PixelMap<float> room = distanceTo(lines);
    const PixelMask open =
        reachedFrom({size, [&](QPoint point) { return room[point] > door; }}, edge, Joined::BySides);
    QList<std::pair<float, QPoint>> seeds;
    PixelMap<float> narrowest(size, [&](QPoint point) { return open[point] ? door : 0; });
    for (const QPoint point : rimOf(open)) {
        seeds.append({door, point});
    }
    floodByLevel(seeds, size, [&](float level, QPoint /*from*/, QPoint to) -> std::optional<float> {
        if (lines[to] || narrowest[to] > 0) {
            return std::nullopt;
        }
        return narrowest[to] = std::min(level, room[to]);
    });

    // The gap between two legs is as narrow as its mouth, where a body is much wider than a gap in its line.
    enum class Side : char { Unknown, Outside, Inside };
    PixelMap<Side> sides(size, [&](QPoint point) {
        if (open[point]) {
            return Side::Outside;
        }
        if (narrowest[point] > 0 && room[point] > (1.5F * narrowest[point]) + 1.5F) {
            seeds.append({room[point], point});
            return Side::Inside;
        }
        return Side::Unknown;
    });
    floodByLevel(seeds, size, [&](float /*level*/, QPoint from, QPoint to) -> std::optional<float> {
        if (lines[to] || sides[to] != Side::Unknown) {
            return std::nullopt;
        }
        sides[to] = sides[from];
        return room[to];
    });
    return {size, [&](QPoint point) { return reached[point] && sides[point] != Side::Inside; }};
}

} // namespace skinsmith
