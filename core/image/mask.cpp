#include "core/image/mask.h"

#include "core/image/pixels.h"

#include <algorithm>
#include <numbers>

namespace skinsmith {

PixelMask maskOf(QSize size, const QList<QPoint>& points) {
    PixelMask mask(size);
    for (const QPoint point : points) {
        mask[point] = true;
    }
    return mask;
}

PixelMask inverted(const PixelMask& mask) {
    return {mask.size(), [&](QPoint point) { return !mask[point]; }};
}

int areaOf(const PixelMask& mask) {
    return static_cast<int>(mask.values().count(true));
}

QRect boundsOf(const PixelMask& mask) {
    QRect box;
    mask.forEach([&](QPoint point) {
        if (mask[point] && !box.contains(point)) {
            box |= QRect(point, point);
        }
    });
    return box;
}

QList<QPoint> rimOf(const PixelMask& mask) {
    QList<QPoint> rim;
    mask.forEach([&](QPoint point) {
        if (mask[point] &&
            !std::ranges::all_of(sideSteps, [&](QPoint step) { return mask.at(point + step); })) {
            rim.append(point);
        }
    });
    return rim;
}

QList<Parts::Part> piecesOf(const PixelMask& mask, Joined joined) {
    QList<Parts::Part> pieces =
        partsWhere({{}, mask.size()}, joined == Joined::BySides ? 0 : 1,
                   [&](int y, std::span<char> flags) { std::ranges::copy(mask.row(y), flags.begin()); });
    std::ranges::stable_sort(pieces, std::greater(),
                             [](const Parts::Part& piece) { return piece.pixels.count; });
    return pieces;
}

PixelMask reachedFrom(const PixelMask& mask, const QList<QPoint>& seeds, Joined joined) {
    PixelMask isSeed(mask.size());
    for (const QPoint seed : seeds) {
        if (mask.contains(seed)) {
            isSeed[seed] = true;
        }
    }
    const auto holdsSeed = [&](const Parts::Run& run) {
        return std::ranges::count(isSeed.row(run.y).subspan(run.left, run.end - run.left), true) > 0;
    };
    PixelMask reached(mask.size());
    for (const Parts::Part& piece : piecesOf(mask, joined)) {
        if (std::ranges::any_of(piece.runs, holdsSeed)) {
            for (const Parts::Run& run : piece.runs) {
                std::fill_n(&reached[{run.left, run.y}], run.end - run.left, true);
            }
        }
    }
    return reached;
}

PixelMask grownBy(const PixelMask& mask, int steps, const MayEnter& mayEnter) {
    PixelMask grown = mask;
    spreadFrom(rimOf(mask), mask.size(), steps, [&](QPoint from, QPoint to) {
        if (grown[to] || (mayEnter && !mayEnter(from, to))) {
            return false;
        }
        grown[to] = true;
        return true;
    });
    return grown;
}

PixelMask solidMaskOf(const QImage& picture) {
    return {picture.size(),
            [&](QPoint point) { return qAlpha(rowOf(picture, point.y())[point.x()]) >= solidAlpha; }};
}

PixelMap<float> distanceTo(const PixelMask& mask) {
    constexpr float far = 1e6;
    constexpr float diagonal = std::numbers::sqrt2_v<float>;
    PixelMap<float> distance(mask.size(), [&](QPoint point) { return mask[point] ? 0 : far; });
    const QPoint last(mask.size().width() - 1, mask.size().height() - 1);
    for (const int way : {1, -1}) {
        distance.forEach([&](QPoint forwards) {
            const QPoint point = way > 0 ? forwards : last - forwards;
            const auto from = [&](int x, int y) { return distance.at(point - (way * QPoint(x, y)), far); };
            distance[point] = std::min({distance[point], from(1, 0) + 1, from(0, 1) + 1,
                                        from(1, 1) + diagonal, from(-1, 1) + diagonal});
        });
    }
    return distance;
}

PixelMap<float> depthIn(const PixelMask& mask) {
    PixelMap<float> depth = distanceTo(inverted(mask));
    depth.forEach([&](QPoint point) {
        depth[point] = std::min(
            depth[point],
            static_cast<float>(std::min({point.x() + 1, point.y() + 1, mask.size().width() - point.x(),
                                         mask.size().height() - point.y()})));
    });
    return depth;
}

PixelMask opened(const PixelMap<float>& depth, double radius) {
    const PixelMap<float> distance =
        distanceTo({depth.size(), [&](QPoint point) { return depth[point] > radius; }});
    return {depth.size(), [&](QPoint point) { return depth[point] > 0 && distance[point] <= radius + 1.5; }};
}

void spreadFrom(QList<QPoint> front, QSize size, int steps, const MayEnter& enter) {
    for (int step = 0; step < steps && !front.isEmpty(); ++step) {
        for (const QPoint from : std::exchange(front, {})) {
            for (const QPoint to :
                 {from + QPoint(1, 0), from - QPoint(1, 0), from + QPoint(0, 1), from - QPoint(0, 1)}) {
                if (QRect({}, size).contains(to) && enter(from, to)) {
                    front.append(to);
                }
            }
        }
    }
}

double symmetryOf(const PixelMask& shape) {
    double sum = 0;
    int area = 0;
    int shared = 0;
    shape.forEach([&](QPoint point) {
        sum += shape[point] ? point.x() : 0;
        area += shape[point] ? 1 : 0;
    });
    const int twiceMiddle = qRound(2 * sum / std::max(1, area));
    shape.forEach([&](QPoint point) {
        shared += shape[point] && shape.at({twiceMiddle - point.x(), point.y()}) ? 1 : 0;
    });
    return 1.0 * shared / std::max(1, area);
}

PixelMask withHolesFilled(const PixelMask& mask) {
    PixelMask filled = mask;
    const QRect inner = QRect({}, mask.size()).adjusted(1, 1, -1, -1);
    for (const Parts::Part& gap : piecesOf(inverted(mask), Joined::BySides)) {
        if (inner.contains(gap.pixels.bounds)) {
            for (const QPoint point : gap.points()) {
                filled[point] = true;
            }
        }
    }
    return filled;
}

} // namespace skinsmith
