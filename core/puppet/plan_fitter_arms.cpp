#include "core/image/pixels.h"
#include "core/puppet/eye_spots.h"
#include "core/puppet/limbs.h"
#include "core/puppet/plan_fitter.h"

// Finding arms, which hair, sleeves and wings pass for.
namespace skinsmith {

namespace {

/// A print on a dress has specks of the skin's colour, where a hand is all of it.
double solidityOfHand(QPointF hand, const PixelMask& bare, QRgb skin, const FigureMap& figure) {
    const auto warmthOf = [](QRgb colour) { return qRed(colour) - qBlue(colour); };
    const int reach = qCeil(0.022 * figure.height());
    int alike = 0;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const QPoint cell = hand.toPoint() + QPoint(x, y);
            if (bare.at(cell) && warmthOf(pixelOf(figure.pixels, cell)) > 0.6 * warmthOf(skin)) {
                ++alike;
            }
        }
    }
    return 1.0 * alike / ((2 * reach + 1) * (2 * reach + 1));
}

} // namespace

bool PlanFitter::isHair(const Offshoot& each) const {
    std::optional<QRgb> hair = m_hair;
    // An arm may have the colour of the crown too, but it stands clear, and does not hang down to a point.
    const bool isLikeHair = !each.isFree() && each.root.y() < levelAt(0.45);
    if (m_crown && (isLikeHair || (!endsInAHand(each) && each.tip.y() > each.root.y()))) {
        hair = m_crown;
    }
    if (!hair) {
        return false;
    }
    int cells = 0;
    int ofHair = 0;
    const PixelMask inside = each.cellsIn(m_figure);
    inside.forEach([&](QPoint cell) {
        if (inside[cell] && m_figure.depth[cell] > 2) {
            const QRgb pixel = pixelOf(m_figure.pixels, cell);
            const bool isSkin = colourGap(pixel, m_skin) < std::min(30, colourGap(pixel, *hair));
            ++cells;
            ofHair += !isSkin && colourGap(pixel, *hair) < 45 ? 1 : 0;
        }
    });
    // An animal's short arms have the colour of its crown too.
    return ofHair > (each.isFree() ? 0.3 : 0.12) * cells && each.length() > 0.13 * m_bounds.height();
}

bool PlanFitter::endsInAHand(const Offshoot& each) const {
    const PixelMap<float> depth = depthIn(each.cellsIn(m_figure));
    float atEnd = 0;
    depth.forEach([&](QPoint cell) {
        if (distanceBetween(cell, each.tip) < 0.22 * each.length()) {
            atEnd = std::max(atEnd, depth[cell]);
        }
    });
    return atEnd > 0.6F * std::ranges::max(depth.values());
}

bool PlanFitter::isFan(const Offshoot& each) const {
    return each.width() > 0.085 * m_bounds.height() && each.length() > 0.16 * m_bounds.height() &&
           std::abs(each.tip.x() - each.root.x()) > 0.7 * each.length() &&
           (each.length() < 2 * each.width() || !endsInAHand(each));
}

bool PlanFitter::isArmLike(const Offshoot& each, double hips) const {
    const double height = m_bounds.height();
    // A long, thin arm may be drawn as high as the eyes. Anything else up there is an ear or a gill.
    double highest = m_eyes.isEmpty() || each.salience() > 3 ? levelAt(0.32) : m_eyes.center().y();
    double lowest = std::min(hips, levelAt(m_eyes.isEmpty() ? 0.72 : 0.85));
    if (m_neck) {
        highest = m_neck->y() - (0.01 * height);
        lowest = std::min(lowest, m_neck->y() + ((m_hair ? 0.14 : 0.22) * height));
    }
    const double outward = (each.tip.x() - each.root.x()) * (each.root.x() < m_middle.x() ? -1 : 1);
    // One that lies along the body hangs down, and a line has to part the two for most of the way.
    const bool isParted = each.isFree() || (each.tip.y() > each.root.y() + (0.6 * each.length()) &&
                                            each.width() > 0.035 * height && each.width() < 0.15 * height &&
                                            std::abs(each.root.x() - m_middle.x()) >
                                                std::abs(each.slitEnd().x() - m_middle.x()));
    // What starts far from a person's neck hangs from the head.
    if (m_neck && isFleshTone(m_skin) && std::abs(each.root.x() - m_neck->x()) > 0.25 * height) {
        return false;
    }
    // Beside the face, that would be the rim of the head, or the border of a sticker.
    if (!each.isFree() && each.root.y() < (m_eyes.isEmpty() ? levelAt(0.4) : m_face.bottom())) {
        return false;
    }
    // With no face to go by, what points up is taken for an ear.
    if (m_eyes.isEmpty() && each.root.y() - each.tip.y() > 0.7 * each.length()) {
        return false;
    }
    const bool reachesGround =
        heightOfTip(each) < (m_hasLegs ? 0.04 : 0.1) && (each.length() < 0.5 * height || !m_hasLegs);
    return each.root.y() > highest && each.root.y() < lowest && outward > -0.25 * each.length() && isParted &&
           !reachesGround && each.area < 0.17 * m_figure.area && each.width() < 0.2 * height &&
           each.length() > 0.055 * height &&
           (each.reach > std::max(0.045 * height, 0.4 * each.cutLength) || !each.isFree()) && isUntaken(each);
}

double PlanFitter::worthAsArms(const Offshoot& left, const Offshoot& right) const {
    const double axis = m_middle.x();
    const double level = std::abs(left.root.y() - right.root.y()) / m_bounds.height();
    if (left.root.x() > axis + 1 || right.root.x() < axis - 1 || level > 0.12 || left.tip.x() >= axis ||
        right.tip.x() <= axis) {
        return 0;
    }
    const double least = std::min(left.salience(), right.salience());
    const double alike = mirrorShareOf(left, right);
    const bool areFree = left.isFree() && right.isFree();
    const bool areTwins = alike > 0.5 && level < 0.04 && least > (areFree ? 0.48 : 0.95);
    const bool arePlain = areFree && least > 0.8;
    return areTwins || arePlain ? (areFree ? 1.25 : 1) * (1 + alike) * std::sqrt(left.worth() * right.worth())
                                : 0;
}

QList<Bone> PlanFitter::armsFromHands(double hips) const {
    if (!m_hair || !m_neck) {
        return {};
    }
    const double height = m_bounds.height();
    const QPointF neck = *m_neck;
    const PixelMask bare(m_figure.shape.size(), [&](QPoint cell) {
        const QRgb pixel = pixelOf(m_figure.pixels, cell);
        return m_figure.shape[cell] && !m_taken[cell] && cell.y() > neck.y() + (0.07 * height) &&
               isFleshTone(pixel) && colourGap(pixel, m_skin) < 70 &&
               (!isFleshTone(*m_hair) || colourGap(pixel, m_skin) < colourGap(pixel, *m_hair));
    });
    QList<QPointF> hands;
    for (const Parts::Part& piece : piecesOf(opened(depthIn(grownBy(bare, 2)), 3))) {
        const QList<QPoint> cells = piece.points();
        const QPointF end =
            std::ranges::max(cells, {}, [&](QPoint cell) { return distanceBetween(cell, neck); });
        const double aside = std::abs(end.x() - neck.x()) / height;
        if (cells.size() > 0.001 * height * height && cells.size() < 0.035 * height * height &&
            aside > 0.115 && end.y() < hips + (0.06 * height) && end.y() > neck.y() + (0.13 * height) &&
            distanceBetween(end, neck) < 0.45 * height) {
            hands.append(end + ((neck - end) * 3 / distanceBetween(end, neck)));
        }
    }
    const auto solidityAt = [&](QPointF hand) { return solidityOfHand(hand, bare, m_skin, m_figure); };
    double most = 0.05;
    QList<QPointF> best;
    for (const QPointF one : std::as_const(hands)) {
        for (const QPointF other : std::as_const(hands)) {
            const bool arePair = one.x() < neck.x() &&
                                 distanceBetween({(2 * neck.x()) - one.x(), one.y()}, other) < 0.06 * height;
            if (const double worth = std::min(solidityAt(one), solidityAt(other)); arePair && worth > most) {
                most = worth;
                best = {one, other};
            }
        }
    }
    QList<Bone> arms;
    for (const QPointF hand : std::as_const(best)) {
        const std::optional<Bone> arm =
            clearArmTo(m_figure.toDrawing(hand), m_figure.toDrawing(neck), m_figure);
        if (!arm) {
            return {};
        }
        arms.append(*arm);
    }
    return arms;
}

QList<Bone> PlanFitter::takeArms(const QList<Bone>& legs) {
    const double hips = legs.isEmpty() ? levelAt(0.85) : legs.first().joint.y() / m_figure.pitch;
    if (const QList<Bone> inside = armsFromHands(hips); !inside.isEmpty()) {
        m_taken.forEach([&](QPoint cell) {
            m_taken[cell] =
                m_taken[cell] || inside.first().region.cells[cell] || inside.last().region.cells[cell];
        });
        return inside;
    }
    QList<Offshoot> arms = m_offshoots;
    arms.removeIf([&](const Offshoot& each) {
        const bool mayBeHairOrCloth = !each.isFree() || (m_neck && isFleshTone(m_skin));
        return !isArmLike(each, hips) || isHair(each) || (mayBeHairOrCloth && !endsInAHand(each));
    });
    double most = 0;
    QList<Offshoot> best;
    for (const Offshoot& left : std::as_const(arms)) {
        for (const Offshoot& right : std::as_const(arms)) {
            if (const double worth = worthAsArms(left, right); worth > most) {
                most = worth;
                best = {left, right};
            }
        }
    }
    if (best.isEmpty()) {
        const auto plain = std::ranges::find_if(arms, [&](const Offshoot& each) {
            return !m_hair && each.isFree() && each.salience() > 2.2 &&
                   each.length() > 0.2 * m_bounds.height() && each.width() < 0.075 * m_bounds.height() &&
                   each.root.y() < hips - (0.15 * m_bounds.height());
        });
        return !legs.isEmpty() && plain != arms.end() ? take({*plain}, BoneRole::Arm) : QList<Bone>();
    }
    if (!m_eyes.isEmpty() && isFan(best.first()) && isFan(best.last())) {
        return take(best, BoneRole::Ear);
    }
    QList<Bone> bones = take(best, BoneRole::Arm);
    for (qsizetype index = 0; index < bones.size(); ++index) {
        // An arm that is much the longer of two holds something, which must not bend.
        // Nor is it known where the elbow of one that lies along the body is, unless it is slender.
        if (best[index].length() > 1.3 * best[1 - index].length() ||
            (best[index].slitLength > 0.45 * best[index].length() &&
             best[index].length() < 4.6 * best[index].width())) {
            bones[index].flex = Flex::Rigid;
        }
    }
    return bones;
}

} // namespace skinsmith
