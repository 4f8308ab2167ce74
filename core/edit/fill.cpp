#include "core/edit/fill.h"

#include "core/image/pixels.h"

namespace skinsmith {

namespace {

/// The roomy parts of `open` are kept apart, and each narrow part goes to the nearest of them.
PixelMask upToGaps(const PixelMask& open, QPoint seed, int gap) {
    const QSize size = open.size();
    const PixelMask roomy = inverted(grownBy(inverted(open), ((gap + 1) / 2) + 1));
    PixelMap<std::optional<QPoint>> nearest(
        size, [&](QPoint point) { return roomy[point] ? std::optional(point) : std::nullopt; });
    spreadFrom(rimOf(roomy), size, size.width() + size.height(), [&](QPoint from, QPoint to) {
        if (!open[to] || nearest[to]) {
            return false;
        }
        nearest[to] = nearest[from];
        return true;
    });
    if (!nearest[seed]) {
        return open;
    }
    const PixelMask room = reachedFrom(roomy, {*nearest[seed]}, Joined::BySides);
    return {size, [&](QPoint point) { return nearest[point] && room[*nearest[point]]; }};
}

} // namespace

FillArea fillAreaAt(const QImage& lines, QPoint seed, const FillOptions& options) {
    const PixelMask open = pixelsLike(lines, seed, options.likeness);
    const PixelMask inside =
        options.gap > 0 && options.likeness.contiguous ? upToGaps(open, seed, options.gap) : open;
    const auto alphaAt = [&](QPoint point) { return qAlpha(rowOf(lines, point.y())[point.x()]); };
    const PixelMask grown =
        grownBy(inside, alphaAt(seed) == 0 ? options.reach : 0, [&](QPoint from, QPoint to) {
            return !open.at(to) && alphaAt(to) >= alphaAt(from) && alphaAt(from) < 255;
        });
    return {inside, {lines.size(), [&](QPoint point) { return grown[point] && !inside[point]; }}};
}

} // namespace skinsmith
