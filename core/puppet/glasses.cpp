#include "core/puppet/glasses.h"

#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/puppet/eye_spots.h"

#include <QColor>

namespace skinsmith {

bool wearsGlasses(const Puppet& puppet, QRgb skin, bool hasRims) {
    const QList<int> eyes = puppet.bonesOf(BoneRole::Eye);
    const QRectF left = puppet.bones[eyes.first()].box();
    const QRectF right = puppet.bones[eyes.last()].box();
    const QRect between =
        QRectF(QPointF(left.right() - (0.1 * left.width()), left.top() + (0.2 * left.height())),
               QPointF(right.left() + (0.1 * right.width()), right.bottom()))
            .toRect();
    if (eyes.size() != 2 || between.isEmpty()) {
        return false;
    }
    const PixelMask unlike(between.size(), [&](QPoint point) {
        return likenessOf(sampleAt(puppet.drawing.pixels(), point + between.topLeft()), skin) < 0.3;
    });
    return std::ranges::any_of(piecesOf(unlike), [&](const Parts::Part& piece) {
        const QList<QPoint> points = piece.points();
        QList<QPoint> midway = points;
        midway.removeIf([&](QPoint point) { return point.x() != between.width() / 2; });
        return piece.pixels.bounds.width() == between.width() &&
               (hasRims || 2 * midway.size() < between.height()) &&
               std::ranges::none_of(midway, [](QPoint point) { return point.y() == 0; });
    });
}

std::optional<EyeBehindGlasses> eyeBehindGlasses(const QImage& drawing, const Bone& mark, QRgb skin) {
    // A frame is a line, and so is thinner than this share of the eye.
    constexpr double thickestFrame = 0.55;
    constexpr int palestTint = 40;
    const double margin = 0.5 * mark.box().width();
    const QRect area = mark.box().adjusted(-margin, -margin, margin, margin).toAlignedRect();
    const QRectF box = mark.box().translated(-area.topLeft());
    const PixelMask unlike(area.size(), [&](QPoint point) {
        return likenessOf(sampleAt(drawing, point + area.topLeft()), skin) < 0.5;
    });
    // A glint is a small hole in the eye, where a lens is a large one in its frame.
    const auto colourAt = [&](QPoint point) { return QColor(sampleAt(drawing, point + area.topLeft())); };
    PixelMask inked(area.size(), [&](QPoint point) {
        return unlike[point] && qGray(colourAt(point).rgb()) < qGray(skin);
    });
    for (const Parts::Part& hole : piecesOf(inverted(inked), Joined::BySides)) {
        const QList<QPoint> points = hole.points();
        const bool isWhite = colourAt(hole.centre().toPoint()).hsvSaturation() < palestTint;
        if (isWhite && hole.pixels.count < 0.15 * box.width() * box.height() && box.contains(hole.centre())) {
            std::ranges::for_each(points, [&](QPoint point) { inked[point] = true; });
        }
    }
    const PixelMap<float> depth = depthIn(inked);
    QPoint middle = box.center().toPoint();
    depth.forEach([&](QPoint point) {
        if (box.contains(point) && depth[point] > depth[middle]) {
            middle = point;
        }
    });
    const PixelMask eye =
        reachedFrom(opened(depth, thickestFrame * depth[middle]), {middle}, Joined::BySides);
    const QRectF bounds = boundsOf(eye);
    if (bounds.width() < 0.3 * box.width() || !box.adjusted(-2, -2, 2, 2).contains(bounds.center()) ||
        bounds.width() > 1.3 * box.width() || bounds.height() > 1.3 * box.height()) {
        return std::nullopt;
    }
    // What touches the eye and leads nowhere is a lash.
    const PixelMap<float> fromEye = distanceTo(eye);
    const double rim = 0.1 * bounds.width();
    const PixelMask own = reachedFrom(
        {area.size(), [&](QPoint point) { return eye[point] || (unlike[point] && fromEye[point] <= rim); }},
        {middle}, Joined::BySides);
    EyeBehindGlasses found{mark};
    found.mark.joint = bounds.center() + area.topLeft();
    found.mark.tip = bounds.bottomRight() + area.topLeft();
    for (const Parts::Part& piece :
         piecesOf({area.size(), [&](QPoint point) { return unlike[point] && !own[point]; }})) {
        if (std::max(piece.pixels.bounds.width(), piece.pixels.bounds.height()) > 0.5 * bounds.width()) {
            std::ranges::transform(piece.points(), std::back_inserter(found.frame),
                                   [&](QPoint point) { return point + area.topLeft(); });
        }
    }
    return found;
}

} // namespace skinsmith
