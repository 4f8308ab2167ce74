#include "core/rules/patch_places.h"

#include "core/image/pixels.h"
#include "core/image/size_solver.h"

#include <QLineF>

namespace skinsmith {

QPointF middleInPixels(const Parts::Part& patch) {
    return Patches::toPixels(patch.centre());
}

QList<QPoint> mappedBy(const Overlay& overlay, QList<QPoint> samples) {
    for (QPoint& sample : samples) {
        sample = Patches::fromPixels(overlay.lattice.map(Patches::toPixels(sample)));
    }
    return samples;
}

bool isSameSurface(QRgb one, QRgb other) {
    // Light and shade change a surface by less.
    constexpr int sameSurfaceGap = 48;
    return one != 0 && other != 0 && colourGap(one, other) < sameSurfaceGap;
}

bool fillsAPatch(QList<QPoint> samples, QRgb colour, const Patches& patches) {
    constexpr double leastCovered = 0.65;
    constexpr double mostLarger = 2.2;
    const auto count = static_cast<double>(samples.size());
    const PixelMask alike(patches.colours.size(),
                          [&](QPoint point) { return isSameSurface(patches.colours[point], colour); });
    samples.removeIf([&](QPoint point) { return !alike.at(point); });
    return samples.size() >= leastCovered * count &&
           areaOf(reachedFrom(alike, samples, Joined::BySides)) <= mostLarger * count;
}

bool isAtTheFeet(const Parts::Part& patch, const Frame& frame) {
    const QRect body = frame.measured<Parts>().bulk;
    return middleInPixels(patch).y() > body.bottom() - (0.16 * body.height());
}

bool isInTheFace(const Parts::Part& patch, const Frame& frame) {
    // The cheeks lie a little beyond the busiest part.
    constexpr double reach = 0.7;
    const QRectF face = faceZoneOf(frame);
    return QLineF(face.center(), middleInPixels(patch)).length() < reach * face.width();
}

bool floatsApart(const Parts::Part& patch, const Frame& frame) {
    return std::ranges::any_of(frame.measured<Parts>().others, [&](const Parts::Part& part) {
        return part.pixels.bounds.contains(middleInPixels(patch).toPoint());
    });
}

} // namespace skinsmith
