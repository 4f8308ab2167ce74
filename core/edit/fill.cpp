#include "core/edit/fill.h"

#include "core/image/pixels.h"

namespace skinsmith {

namespace {

/// Spreads from `front` to its neighbours, nearest first, for at most `steps`. `enter` marks a pixel as
/// reached from another, and says whether it did.
template <typename Enter>
void spreadFrom(QList<QPoint> front, QSize size, int steps, const Enter& enter) {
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

QList<QPoint> rimOf(const PixelMask& mask) {
    QList<QPoint> rim;
    for (int y = 0; y < mask.size().height(); ++y) {
        for (int x = 0; x < mask.size().width(); ++x) {
            if (mask.at(x, y) &&
                !(mask.at(x - 1, y) && mask.at(x + 1, y) && mask.at(x, y - 1) && mask.at(x, y + 1))) {
                rim.append({x, y});
            }
        }
    }
    return rim;
}

PixelMask grownBy(const PixelMask& mask, int steps, const std::function<bool(QPoint, QPoint)>& mayEnter) {
    QBitArray bits = mask.bits();
    const auto indexOf = [width = qsizetype{mask.size().width()}](QPoint point) {
        return (point.y() * width) + point.x();
    };
    spreadFrom(rimOf(mask), mask.size(), steps, [&](QPoint from, QPoint to) {
        const bool enters = !bits.testBit(indexOf(to)) && mayEnter(from, to);
        bits.setBit(indexOf(to), enters || bits.testBit(indexOf(to)));
        return enters;
    });
    return {mask.size(), [&](int x, int y) { return bits.testBit(indexOf({x, y})); }};
}

/// The roomy parts of `open` are kept apart, and each narrow part goes to the nearest of them.
PixelMask upToGaps(const PixelMask& open, QPoint seed, int gap) {
    const QSize size = open.size();
    const PixelMask nearLines = grownBy(PixelMask(size, [&](int x, int y) { return !open.at(x, y); }),
                                        (gap + 1) / 2 + 1, [](QPoint, QPoint) { return true; });
    const PixelMask roomy(size, [&](int x, int y) { return !nearLines.at(x, y); });
    const auto indexOf = [&](QPoint point) {
        return (static_cast<size_t>(point.y()) * size.width()) + point.x();
    };
    std::vector<std::optional<QPoint>> nearest(static_cast<size_t>(size.width()) * size.height());
    const QList<QPoint> rim = rimOf(roomy);
    std::ranges::for_each(rim, [&](QPoint point) { nearest[indexOf(point)] = point; });
    spreadFrom(rim, size, size.width() + size.height(), [&](QPoint from, QPoint to) {
        const bool enters = open.at(to.x(), to.y()) && !roomy.at(to.x(), to.y()) && !nearest[indexOf(to)];
        nearest[indexOf(to)] = enters ? nearest[indexOf(from)] : nearest[indexOf(to)];
        return enters;
    });
    const auto roomOf = [&](QPoint point) {
        return roomy.at(point.x(), point.y()) ? point : nearest[indexOf(point)];
    };
    if (!roomOf(seed)) {
        return open;
    }
    const PixelMask room = roomy.reachedFrom({*roomOf(seed)}, PixelMask::Joined::BySides);
    return {size, [&](int x, int y) {
                const std::optional<QPoint> point = roomOf({x, y});
                return point && room.at(point->x(), point->y());
            }};
}

} // namespace

FillArea fillAreaAt(const QImage& lines, QPoint seed, const FillOptions& options) {
    const PixelMask open = pixelsLike(lines, seed, options.likeness);
    const PixelMask inside =
        options.gap > 0 && options.likeness.contiguous ? upToGaps(open, seed, options.gap) : open;
    const auto alphaAt = [&](QPoint point) { return qAlpha(rowOf(lines, point.y())[point.x()]); };
    const PixelMask grown =
        grownBy(inside, alphaAt(seed) == 0 ? options.reach : 0, [&](QPoint from, QPoint to) {
            return !open.at(to.x(), to.y()) && alphaAt(to) >= alphaAt(from) && alphaAt(from) < 255;
        });
    return {inside, {lines.size(), [&](int x, int y) { return grown.at(x, y) && !inside.at(x, y); }}};
}

} // namespace skinsmith
