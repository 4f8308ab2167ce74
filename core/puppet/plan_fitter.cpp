#include "core/puppet/plan_fitter.h"

#include "core/base/median.h"
#include "core/image/pixels.h"
#include "core/puppet/eye_spots.h"
#include "core/puppet/limbs.h"

#include <QLineF>

namespace skinsmith {

namespace {

/// 1 for two that are equal, and less the more they differ.
double ratioOf(double one, double other) {
    return std::min(one, other) / std::max({one, other, 0.01});
}

} // namespace

PlanFitter::PlanFitter(const FigureMap& figure, const FoundFace& face)
    : m_figure(figure),
      m_bounds(figure.bounds),
      m_skin(face.skin),
      m_offshoots(offshootsOf(figure)),
      m_taken(figure.shape.size()),
      m_thickest(std::ranges::max(figure.depth.values())),
      m_symmetry(symmetryOf(figure.shape)) {
    const QList<Parts::Part> masses = piecesOf(opened(figure.depth, 0.6 * m_thickest));
    m_middle = masses.isEmpty() ? m_bounds.center() : masses.first().centre();
    for (const Bone& mark : face.marks) {
        const QRectF box(mark.box().topLeft() / figure.pitch, mark.box().size() / figure.pitch);
        m_face |= box;
        if (mark.role == BoneRole::Eye) {
            m_eyes |= box;
        }
    }
    if (!m_eyes.isEmpty() && isFleshTone(m_skin)) {
        QList<QRgb> above;
        for (int degrees = 20; degrees <= 160; degrees += 10) {
            above.append(sampleAt(figure.pixels,
                                  m_eyes.center() + QLineF::fromPolar(0.68 * m_eyes.width(), degrees).p2()));
        }
        const QRgb crown = middleBy(above, [](QRgb pixel) { return qGray(pixel); });
        if (qAlpha(crown) >= solidAlpha && colourGap(crown, m_skin) > 24) {
            m_hair = crown;
        }
    }
    // With no face to go by, whatever is long and has the colour of the top of the figure may be hair.
    if (m_eyes.isEmpty()) {
        QList<QRgb> top{0};
        figure.shape.forEach([&](QPoint cell) {
            if (figure.depth[cell] > 3 && cell.y() < levelAt(0.22)) {
                top.append(pixelOf(figure.pixels, cell));
            }
        });
        m_crown = middleBy(top, [](QRgb pixel) { return qGray(pixel); });
    }
}

double PlanFitter::faceOffset() const {
    return m_eyes.isEmpty() ? 0 : (m_eyes.center().x() - m_bounds.center().x()) / m_bounds.width();
}

bool PlanFitter::isSideOn() const {
    const double aspect = m_bounds.width() / m_bounds.height();
    if (m_eyes.isEmpty()) {
        return aspect > 0.8 && m_symmetry < 0.86;
    }
    // An upright figure has its head over its body, however far its tail stands out.
    const bool isUpright =
        aspect < 1.1 && std::abs(m_eyes.center().x() - m_middle.x()) < 0.1 * m_bounds.height();
    return aspect > 0.72 && m_symmetry < 0.86 && std::abs(faceOffset()) > 0.1 && !isUpright;
}

bool PlanFitter::facesLeft(const QList<Bone>& bones, bool isSideOn) const {
    if (!m_eyes.isEmpty()) {
        if (isSideOn) {
            return faceOffset() < 0;
        }
        const auto roomToward = [&](int way) {
            int room = 0;
            while (m_figure.shape.at(m_eyes.center().toPoint() + QPoint(way * room, 0))) {
                ++room;
            }
            return room;
        };
        const double offMiddle = (m_middle.x() - m_eyes.center().x()) / m_bounds.height();
        return offMiddle > 0.06 || (offMiddle > 0 && roomToward(-1) < 0.55 * roomToward(1));
    }
    if (!isSideOn) {
        return false;
    }
    // With no eyes to go by, an animal faces away from its tail, or else toward its highest part.
    if (const auto tail = std::ranges::find(bones, BoneRole::Tail, &Bone::role); tail != bones.end()) {
        return tail->joint.x() / m_figure.pitch > m_middle.x();
    }
    const PixelMask top(m_figure.shape.size(),
                        [&](QPoint cell) { return m_figure.shape[cell] && cell.y() < levelAt(0.2); });
    return boundsOf(top).center().x() < m_bounds.center().x() - (0.05 * m_bounds.width());
}

double PlanFitter::heightOfTip(const Offshoot& each) const {
    return (m_bounds.bottom() - each.outline.boundingRect().bottom() - 1) / m_bounds.height();
}

bool PlanFitter::isUntaken(const Offshoot& each) const {
    if (!m_face.isEmpty() && each.outline.intersects(QPolygon(m_face.toRect()))) {
        return false;
    }
    return 8 * std::ranges::count_if(each.outline, [&](QPoint cell) { return m_taken[cell]; }) <
           each.outline.size();
}

QList<Bone> PlanFitter::take(const QList<Offshoot>& offshoots, BoneRole role) {
    QList<Bone> bones;
    for (const Offshoot& each : offshoots) {
        bones.append(limbOf(each, role, m_figure));
        m_taken.forEach(
            [&](QPoint cell) { m_taken[cell] = m_taken[cell] || bones.last().region.cells[cell]; });
    }
    return bones;
}

double PlanFitter::mirrorShareOf(const Offshoot& left, const Offshoot& right) const {
    const QRect one = left.outline.boundingRect();
    const QRect other = right.outline.boundingRect();
    const QRect mirrored(qRound(2 * m_middle.x()) - one.right() - 1, one.top(), one.width(), one.height());
    // A body that is turned a little has its axis off the middle.
    const int slack = qRound(0.04 * m_bounds.height());
    const QRect shared =
        mirrored.translated(std::clamp(other.left() - mirrored.left(), -slack, slack), 0) & other;
    return ratioOf(left.area, right.area) * shared.width() * shared.height() /
           std::max(one.width() * one.height(), other.width() * other.height());
}

bool PlanFitter::isLegLike(const Offshoot& each) const {
    const double height = m_bounds.height();
    const QRect box = each.outline.boundingRect();
    const bool hangs =
        each.tip.y() - each.root.y() > 0.3 * each.length() && box.bottom() > each.root.y() + (0.025 * height);
    // Legs that touch are parted by a line up their middle, and are slender.
    const bool isParted =
        each.isFree() ||
        (std::abs(each.slitEnd().x() - m_middle.x()) < 0.06 * height &&
         std::abs(each.notch.x() - m_middle.x()) < 0.06 * height && each.length() > 1.3 * each.width() &&
         box.width() < std::min(1.8 * each.width(), 0.17 * height) && each.cutLength < 1.4 * each.width() &&
         each.area < 0.12 * m_figure.area);
    const bool isStub = each.length() < 1.5 * each.width();
    // A leg is under the body, where a tail is beside it.
    const bool bearsWeight =
        m_figure.shape.at((each.root - QPointF(0, std::min(0.12 * height, 1.5 * each.width()))).toPoint()) ||
        each.salience() > 2.5;
    return hangs && isParted && bearsWeight && heightOfTip(each) < 0.25 &&
           box.top() > std::max(levelAt(0.36), m_face.bottom()) &&
           each.area < (isStub ? 0.085 : 0.24) * m_figure.area && each.length() > 0.04 * height;
}

double PlanFitter::worthAsLegs(const Offshoot& left, const Offshoot& right) const {
    const double height = m_bounds.height();
    const double middle = (left.root.x() + right.root.x()) / 2;
    const double apart = right.root.x() - left.root.x();
    if (apart < 0.35 * (left.width() + right.width()) || apart > 0.5 * height ||
        left.tip.x() >= right.tip.x() || std::abs(left.root.y() - right.root.y()) > 0.07 * height ||
        std::abs(middle - m_middle.x()) > (0.08 * height) + (0.2 * left.length()) ||
        std::min(heightOfTip(left), heightOfTip(right)) > 0.04) {
        return 0;
    }
    const QRect one = left.outline.boundingRect();
    const QRect other = right.outline.boundingRect();
    // A club or a cape that reaches the ground has a leg between it and the other leg.
    const auto isBetween = [&](const Offshoot& each) {
        return each.salience() > 2 && each.root.x() > left.root.x() + left.width() &&
               each.root.x() < right.root.x() - right.width() && isLegLike(each) &&
               !each.outline.intersects(left.outline) && !each.outline.intersects(right.outline);
    };
    if ((one & other).width() > 0.35 * std::min(one.width(), other.width())) {
        return 0;
    }
    const double alike = ratioOf(left.length(), right.length()) * ratioOf(left.area, right.area);
    // A foot that is off the ground, or a leg that is not like the other, has to be plainer.
    const double doubt = std::max(heightOfTip(left), heightOfTip(right)) > 0.05 ? 4 : 1;
    const double salience = std::min(left.salience(), right.salience());
    if (alike < 0.45 || salience * alike < 0.3 * doubt || std::ranges::any_of(m_offshoots, isBetween)) {
        return 0;
    }
    // A cut that climbs the side of the body, past another notch, has taken a hand or a tail with the leg.
    const auto plainnessOf = [](const Offshoot& leg) {
        const QPointF half = leg.root - leg.slitEnd();
        return std::abs(half.y()) > 0.8 * std::abs(half.x()) ? (leg.hasDent ? 0.3 : 0.6) : 1;
    };
    return alike * std::min(plainnessOf(left) * left.worth(), plainnessOf(right) * right.worth()) *
           (1 - (std::abs(middle - m_middle.x()) / (0.3 * height))) / doubt;
}

QList<Bone> PlanFitter::takePairOfLegs() {
    QList<Offshoot> legs = m_offshoots;
    legs.removeIf([&](const Offshoot& each) { return !isLegLike(each); });
    double most = 0;
    QList<Offshoot> best;
    for (const Offshoot& left : std::as_const(legs)) {
        for (const Offshoot& right : std::as_const(legs)) {
            if (const double worth = worthAsLegs(left, right); worth > most) {
                most = worth;
                best = {left, right};
            }
        }
    }
    m_hasLegs = !best.isEmpty();
    return take(best, BoneRole::Leg);
}

QList<Bone> PlanFitter::findNeck() {
    const PixelMask filled = withHolesFilled(m_figure.shape);
    const PixelMask core = opened(depthIn(filled), 0.22 * m_thickest);
    const int axis = qRound(m_eyes.isEmpty() ? m_middle.x() : m_eyes.center().x());
    QList<QRect> spans;
    for (int y = 0; y < core.size().height(); ++y) {
        // A stalk of a neck is too thin to be in the core.
        const PixelMask& mask = core.at({axis, y}) ? core : filled;
        QRect span(axis, y, 0, 1);
        while (mask.at({span.left() - 1, y})) {
            span.adjust(-1, 0, 0, 0);
        }
        while (mask.at({span.right() + 1, y})) {
            span.adjust(0, 0, 1, 0);
        }
        spans.append(span);
    }
    const auto widestOf = [&](int from, int end) {
        return std::ranges::max(spans.mid(std::max(0, from), std::max(1, end - from)), {}, &QRect::width)
            .width();
    };
    // With no face to say which mass is the head, the neck has to be plainer.
    double narrowest = m_eyes.isEmpty() ? 0.6 : 0.9;
    const double first = m_eyes.isEmpty()
                             ? levelAt(0.1)
                             : std::max(m_face.bottom(), m_eyes.bottom() + (0.15 * m_eyes.width())) + 1;
    double last =
        m_eyes.isEmpty() ? levelAt(0.5) : first + (0.03 * m_bounds.height()) + (0.3 * m_eyes.width());
    last = std::min(
        {last, levelAt(0.8), m_hasLegs ? boundsOf(m_taken).top() - (0.1 * m_bounds.height()) : last});
    const int top = qRound(m_eyes.isEmpty() ? m_bounds.top() : m_eyes.top());
    for (int y = qRound(first); y < last; ++y) {
        const int below = widestOf(y, m_figure.bounds.bottom());
        const int above = widestOf(top, y);
        const double share = spans[y].width() / std::max(1.0, std::min(1.0 * above, 1.06 * below));
        if (share < narrowest - 0.01 && !spans[y].isEmpty() && (!m_eyes.isEmpty() || above > 0.3 * below)) {
            narrowest = share;
            m_neck = QRectF(spans[y]).center();
        }
    }
    // Long hair hides a person's neck, which is just under the chin.
    if (m_hair && !m_neck) {
        m_neck = QPointF(axis, m_eyes.bottom() + (0.36 * m_eyes.width()));
    }
    if (!m_neck || m_neck->y() > levelAt(0.8)) {
        m_neck.reset();
        return {};
    }
    return {{.role = BoneRole::Head,
             .joint = m_figure.toDrawing(*m_neck),
             .tip = m_figure.toDrawing({m_neck->x(), m_bounds.top()})}};
}

QList<Bone> PlanFitter::takeEarsAndTails(bool isSideOn) {
    constexpr int most = 4;
    const double height = m_bounds.height();
    QList<Bone> bones;
    for (const Offshoot& each : std::as_const(m_offshoots)) {
        const bool isOnHead =
            !m_eyes.isEmpty() && each.root.y() < m_eyes.bottom() &&
            (!isSideOn || std::abs(each.root.x() - m_eyes.center().x()) < 0.3 * m_bounds.width());
        // A beak or a snout points ahead of the eyes.
        const bool isAhead =
            isSideOn && (each.tip.x() - m_middle.x()) * faceOffset() > 0 && each.tip.y() > m_eyes.top();
        const bool isBehind =
            (isSideOn || each.root.y() > levelAt(0.68)) && heightOfTip(each) > 0.05 && !m_eyes.isEmpty();
        // A cut that crosses a gap has parted something that is held in two places.
        const bool isHeldOnce =
            std::ranges::count_if(each.outline, [&](QPoint cell) { return !m_figure.shape[cell]; }) <= 1;
        if (bones.size() < most && (isOnHead || isBehind) && !isAhead && each.isFree() &&
            each.salience() > 1.4 && each.length() > 0.12 * height && each.area < 0.16 * m_figure.area &&
            isHeldOnce && isUntaken(each)) {
            bones += take({each}, isOnHead ? BoneRole::Ear : BoneRole::Tail);
        }
    }
    return bones;
}

} // namespace skinsmith
