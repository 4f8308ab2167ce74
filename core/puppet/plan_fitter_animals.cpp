#include "core/puppet/plan_fitter.h"

// The plans of figures that are seen from the side.
namespace skinsmith {

QList<Bone> PlanFitter::takeLegsOfAnimal() {
    constexpr int mostLegs = 4;
    const PixelMask before = m_taken;
    QList<Bone> bones;
    for (const Offshoot& each : std::as_const(m_offshoots)) {
        if (bones.size() < mostLegs && each.isFree() && isLegLike(each) && heightOfTip(each) < 0.13 &&
            each.salience() > 0.6 && each.area < 0.1 * m_figure.area && isUntaken(each)) {
            bones += take({each}, BoneRole::Leg);
        }
    }
    if (bones.size() < 2) {
        m_taken = before;
        return {};
    }
    return bones;
}

bool PlanFitter::standsLikeABird(const QList<Bone>& legs) const {
    const double apart = std::abs(legs.first().joint.x() - legs.last().joint.x()) / m_figure.pitch;
    return legs.size() == 2 && apart < 0.33 * m_bounds.width() && m_bounds.width() < 1.15 * m_bounds.height();
}

QList<Bone> PlanFitter::headOfAnimal() const {
    if (m_eyes.isEmpty()) {
        return {};
    }
    QPoint middle = m_eyes.center().toPoint();
    m_figure.depth.forEach([&](QPoint cell) {
        if (m_figure.depth[cell] > m_figure.depth.at(middle) &&
            distanceBetween(cell, m_eyes.center()) < 0.6 * m_figure.depth[cell]) {
            middle = cell;
        }
    });
    const double radius = std::max<double>(m_figure.depth.at(middle), 0.6 * m_eyes.width());
    const QPointF toBody = QPointF(faceOffset() < 0 ? 0.45 : -0.45, 0.9) * radius;
    if (middle.y() + (1.3 * toBody.y()) > levelAt(0.85)) {
        return {};
    }
    return {{.role = BoneRole::Head,
             .joint = m_figure.toDrawing(middle + (1.15 * toBody)),
             .tip = m_figure.toDrawing(middle - toBody)}};
}

QList<Bone> PlanFitter::takeTailFin() {
    int mirrored = 0;
    m_figure.shape.forEach([&](QPoint cell) {
        mirrored +=
            m_figure.shape[cell] && m_figure.shape.at({cell.x(), qRound(2 * m_middle.y()) - cell.y() - 1})
                ? 1
                : 0;
    });
    const auto fin = std::ranges::find_if(m_offshoots, [&](const Offshoot& each) {
        return std::abs(each.root.x() - m_middle.x()) > 0.25 * m_bounds.width() &&
               std::abs(each.root.y() - m_middle.y()) < 0.12 * m_bounds.height() && each.isFree() &&
               each.salience() > 1 && each.area > 0.04 * m_figure.area && each.area < 0.3 * m_figure.area &&
               isUntaken(each);
    });
    return fin == m_offshoots.end() || mirrored < 0.88 * m_figure.area ? QList<Bone>()
                                                                       : take({*fin}, BoneRole::Tail);
}

} // namespace skinsmith
