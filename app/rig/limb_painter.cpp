#include "app/rig/limb_painter.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace skinsmith::rig {
namespace {

constexpr int discCount = 64;
/// Ink and shadow grow in over this much of the limb, so that its root melts into the body.
constexpr double leadIn = 0.2;
/// The lit core of the tube, as shares of its radius.
constexpr double litRadius = 0.74;
constexpr QPointF litOffset{0.1, -0.24};

QPainterPath curveOf(const QLineF& span, double bend) {
    const QPointF right = QPointF(-span.dy(), span.dx()) / std::max(span.length(), 1.0);
    QPainterPath curve(span.p1());
    // A quadratic curve reaches half way to its control point.
    curve.quadTo(span.center() + 2 * bend * right, span.p2());
    return curve;
}

} // namespace

void paintLimb(QPainter& painter, const Rig& rig, const Limb& limb, const QLineF& span, double bend) {
    const QPainterPath curve = curveOf(span, bend);
    const auto sweep = [&](const QColor& colour, const auto& paintDisc) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        for (int disc = 0; disc <= discCount; ++disc) {
            const double along = static_cast<double>(disc) / discCount;
            paintDisc(curve.pointAtPercent(along), std::lerp(limb.rootWidth, limb.endWidth, along) / 2,
                      std::min(along / leadIn, 1.0));
        }
    };
    sweep(rig.style.ink, [&](QPointF centre, double radius, double grown) {
        const double inked = std::lerp(litRadius * radius / 2, radius + rig.style.lineWidth, grown);
        painter.drawEllipse(centre, inked, inked);
    });
    sweep(rig.style.skinShadow, [&](QPointF centre, double radius, double grown) {
        const double shaded = std::lerp(litRadius * radius / 2, radius, grown);
        painter.drawEllipse(centre, shaded, shaded);
    });
    sweep(rig.style.skin, [&](QPointF centre, double radius, double) {
        painter.drawEllipse(centre + litOffset * radius, litRadius * radius, litRadius * radius);
    });

    for (const Trim& trim : limb.trims) {
        painter.save();
        painter.translate(curve.pointAtPercent(trim.along));
        painter.rotate(-curve.angleAtPercent(trim.along));
        rig.parts.paint(painter, trim.part);
        painter.restore();
    }
}

} // namespace skinsmith::rig
