#include "core/animation/animation.h"

#include "core/image/pixels.h"

namespace skinsmith {

QList<int> Animation::ticks(double tickMs, int fewestTicks) const {
    // Both formats store a duration in at least 16 bits.
    constexpr double mostTicks = 65'535;
    QList<int> lengths;
    double owed = 0;
    for (const Picture& picture : pictures) {
        owed = std::min(owed + (picture.durationMs / tickMs), mostTicks);
        lengths.append(std::max(qRound(owed), fewestTicks));
        owed -= lengths.last();
    }
    return lengths;
}

QRect Animation::changeAt(int index) const {
    const QImage& picture = pictures[index].pixels;
    if (index == 0) {
        return picture.rect();
    }
    QRect change;
    for (int y = 0; y < picture.height(); ++y) {
        const std::span<const QRgb> now = rowOf(picture, y);
        const std::span<const QRgb> before = rowOf(pictures[index - 1].pixels, y);
        const auto first = std::mismatch(now.begin(), now.end(), before.begin()).first;
        if (first != now.end()) {
            const auto end = std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first.base();
            change |= QRect(static_cast<int>(first - now.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    return change.isEmpty() ? QRect(0, 0, 1, 1) : change;
}

} // namespace skinsmith
