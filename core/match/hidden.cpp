#include "core/match/hidden.h"

#include "core/match/colour_set.h"
#include <QtMath>

namespace skinsmith {

namespace {

/// Light and shade change a surface by less.
constexpr int otherSurfaceGap = 56;

/// The share of the pixels round `middle`, at every `step`th one, that have about that colour.
double shareLike(QRgb colour, const QImage& source, QPoint middle, int reach, int step) {
    int alike = 0;
    int all = 0;
    for (int y = -reach; y <= reach; y += step) {
        for (int x = -reach; x <= reach; x += step) {
            const QPoint point = middle + QPoint(x, y);
            ++all;
            alike += source.valid(point) && qAlpha(pixelOf(source, point)) >= solidAlpha &&
                             colourGap(pixelOf(source, point), colour) < otherSurfaceGap
                         ? 1
                         : 0;
        }
    }
    return 1.0 * alike / all;
}

} // namespace

PixelMask hiddenIn(const QImage& frame, const QRect& area, const QImage& source,
                   const std::function<QPointF(QPointF)>& back) {
    // These are in pixels of a pet's cell. A line may be drawn this far from its place, and an eye is about
    // this large.
    constexpr int slip = 2;
    constexpr int featureReach = 9;
    constexpr double surroundingShare = 0.25;
    // Anything thinner is a line that has moved.
    constexpr double leastRadius = 2;
    constexpr int outlineWidth = 3;
    const QRect box = area.adjusted(-featureReach, -featureReach, featureReach, featureReach) & frame.rect();
    const auto originOf = [&](QPoint offset) {
        const QPointF there = back(box.topLeft() + offset + QPointF(0.5, 0.5));
        return QPoint(qFloor(there.x()), qFloor(there.y()));
    };
    const PixelMask differs(box.size(), [&](QPoint offset) {
        const QRgb pixel = pixelOf(frame, box.topLeft() + offset);
        const QPoint origin = originOf(offset);
        return qAlpha(pixel) >= solidAlpha && source.valid(origin) &&
               qAlpha(pixelOf(source, origin)) >= solidAlpha &&
               colourGap(pixel, pixelOf(source, origin)) >= otherSurfaceGap;
    });
    const PixelMask isForeign(box.size(), [&](QPoint offset) {
        const QRgb pixel = pixelOf(frame, box.topLeft() + offset);
        return differs[offset] && shareLike(pixel, source, originOf(offset), slip, 1) == 0 &&
               shareLike(pixel, source, originOf(offset), featureReach, 3) < surroundingShare;
    });
    // What covers the surface brings its own outline, whose colour may be found nearby too.
    const PixelMask hidden = grownBy(opened(depthIn(isForeign), leastRadius), outlineWidth,
                                     [&](QPoint /*from*/, QPoint to) { return differs[to]; });
    return {frame.size(), [&](QPoint point) { return hidden.at(point - box.topLeft()); }};
}

} // namespace skinsmith
