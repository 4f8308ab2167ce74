#include "core/puppet/joint_finder.h"

#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/inpainting.h"
#include "core/image/mask.h"
#include "core/image/resample.h"
#include "core/puppet/face_finder.h"
#include "core/puppet/part_cutter.h"

#include <QLineF>
#include <QPolygon>

#include <numeric>

namespace skinsmith {
namespace {

QPointF meanPointOf(const QList<QPoint>& points) {
    return (std::accumulate(points.begin(), points.end(), QPointF()) / static_cast<double>(points.size())) +
           QPointF(0.5, 0.5);
}

/// Works on a small copy of the silhouette, in whose pixels its bones are.
class JointFinder {
public:
    explicit JointFinder(const QImage& small)
        : m_shape(solidMaskOf(small)),
          m_depth(depthIn(m_shape)),
          m_bounds(Frame(small).metrics().solid.bounds),
          m_area(Frame(small).metrics().solid.count),
          m_isLeg(small.size()) {}

    /// The pieces that reach the ground below the highest level at which there are two or more.
    QList<Bone> findLegs(bool mayHaveFour) {
        QList<Parts::Part> legs;
        for (int level = m_bounds.bottom() - qRound(0.5 * height());
             level < m_bounds.bottom() - (0.035 * height()); ++level) {
            QList<Parts::Part> pieces = piecesOf(
                {m_shape.size(), [&](QPoint point) { return point.y() >= level && m_shape[point]; }});
            pieces.removeIf([&](const Parts::Part& piece) {
                return piece.pixels.bounds.top() > level ||
                       piece.pixels.bounds.bottom() <
                           m_bounds.bottom() - ((mayHaveFour ? 0.13 : 0.045) * height());
            });
            pieces.removeIf([largest = pieces.value(0).pixels.count](const Parts::Part& piece) {
                return piece.pixels.count < 0.2 * largest;
            });
            // A piece that is far wider than it is tall is only a sole, and would tear if it were bent.
            const bool areSlim = std::ranges::all_of(pieces, [&](const Parts::Part& piece) {
                return piece.pixels.count < 0.17 * m_area &&
                       piece.pixels.bounds.width() < 4 * piece.pixels.bounds.height();
            });
            if (pieces.size() >= 2 && pieces.size() <= 4 && areSlim &&
                (legs.isEmpty() || (mayHaveFour && pieces.size() > legs.size() &&
                                    m_bounds.bottom() - level > 0.6 * legs.first().pixels.bounds.height()))) {
                legs = pieces;
            }
        }
        QList<Bone> bones;
        for (const Parts::Part& leg : std::as_const(legs)) {
            QList<QPoint> top = leg.points();
            QList<QPoint> sole = top;
            for (const QPoint point : std::as_const(top)) {
                m_isLeg[point] = true;
            }
            top.removeIf([&](QPoint point) { return point.y() > leg.pixels.bounds.top(); });
            sole.removeIf([&](QPoint point) {
                return point.y() < leg.pixels.bounds.bottom() - (leg.pixels.bounds.height() / 5);
            });
            const QPointF hip = meanPointOf(top);
            const double reach = 0.5 * leg.pixels.bounds.height();
            bones.append({.role = BoneRole::Leg,
                          .joint = hip,
                          .tip = {std::clamp(meanPointOf(sole).x(), hip.x() - reach, hip.x() + reach),
                                  leg.pixels.bounds.bottom() + 0.0}});
        }
        return bones;
    }

    /// Where the figure narrows between a head and a body that are both wider.
    std::optional<Bone> findNeck(double eyeLevel) const {
        const PixelMask core = opened(m_depth, 0.3 * thickest());
        QList<QRect> spans;
        for (int y = 0; y < core.size().height(); ++y) {
            QRect& span = spans.emplaceBack();
            for (int x = 0; x < core.size().width(); ++x) {
                span |= core[{x, y}] && !m_isLeg[{x, y}] ? QRect(x, y, 1, 1) : QRect();
            }
        }
        const auto widestOf = [&](int from, int end) {
            return std::ranges::max(spans.mid(from, std::max(1, end - from)), {}, &QRect::width).width();
        };
        std::optional<Bone> head;
        double narrowest = 0.84;
        for (int y = qRound(std::max(eyeLevel, m_bounds.top() + (0.12 * height())));
             y < m_bounds.top() + (0.68 * height()); ++y) {
            const double share =
                1.0 * spans[y].width() /
                std::max(1, std::min(widestOf(m_bounds.top(), y), widestOf(y, m_bounds.bottom())));
            if (share < narrowest && !spans[y].isEmpty()) {
                narrowest = share;
                head = {.role = BoneRole::Head,
                        .joint = QRectF(spans[y]).center(),
                        .tip = QPointF(QRectF(spans[y]).center().x(), m_bounds.top())};
            }
        }
        return head;
    }

    /// What stands out from the thick of the body. An arm comes from a side, below `shoulderLevel`.
    QList<Bone> findLimbs(BodyPlan plan, double shoulderLevel, double hipLevel, const QRectF& eyes) const {
        PixelMask core = opened(m_depth, 0.5 * thickest());
        const QList<Parts::Part> masses = piecesOf(core);
        const QPointF middle = masses.value(0).centre();
        // Where the largest mass has the face, the others are leaves, horns or a flame, and not a head.
        for (const Parts::Part& mass :
             QRectF(masses.value(0).pixels.bounds).contains(eyes) || plan == BodyPlan::Quadruped
                 ? masses.mid(1)
                 : QList<Parts::Part>()) {
            for (const QPoint point : mass.points()) {
                core[point] = false;
            }
        }
        const PixelMap<float> fromCore = distanceTo(core);
        QList<Bone> limbs;
        for (const Parts::Part& piece :
             piecesOf({core.size(),
                       [&](QPoint point) { return m_shape[point] && !core[point] && !m_isLeg[point]; }})) {
            const QList<QPoint> points = piece.points();
            QList<QPoint> base = points;
            base.removeIf([&](QPoint point) {
                return std::ranges::none_of(sideSteps, [&](QPoint step) { return core.at(point + step); });
            });
            const bool leadsToLeg =
                std::ranges::any_of(points, [&](QPoint point) { return m_isLeg.at(point + QPoint(0, 1)); });
            if (base.isEmpty() || leadsToLeg || limbs.size() >= 8) {
                continue;
            }
            const QPointF joint = meanPointOf(base);
            QList<QPoint> end = points;
            std::ranges::stable_sort(end, std::greater(), [&](QPoint point) {
                return QLineF(joint, point).length() + (2 * fromCore[point]);
            });
            Bone limb{
                .role = BoneRole::Ear, .joint = joint, .tip = meanPointOf(end.first(1 + (end.size() / 10)))};
            const QSize baseSize = QPolygon(base).boundingRect().size();
            const double baseWidth = std::hypot(baseSize.width(), baseSize.height());
            if (fromCore[end.first()] < 0.06 * height() || limb.length() < 0.055 * height() ||
                limb.length() < 0.33 * baseWidth || piece.pixels.count < 0.006 * m_area ||
                piece.pixels.bounds.bottom() > m_bounds.bottom() - (0.05 * height())) {
                continue;
            }
            const bool isAtSide =
                joint.y() > shoulderLevel && std::abs(joint.x() - middle.x()) > 0.45 * thickest();
            const bool isSideTaken = std::ranges::any_of(limbs, [&](const Bone& other) {
                return other.role == BoneRole::Arm &&
                       (other.joint.x() < middle.x()) == (joint.x() < middle.x());
            });
            // What is as bulky as a cape, or grows from the rump, would look wrong if it waved.
            const bool isArmLike = plan != BodyPlan::Quadruped && piece.pixels.count < 0.14 * m_area &&
                                   baseWidth < 0.3 * height() &&
                                   joint.y() < std::min(hipLevel, m_bounds.top() + (0.76 * height())) &&
                                   !isSideTaken;
            limb.role = !isAtSide ? BoneRole::Ear : isArmLike ? BoneRole::Arm : BoneRole::Tail;
            limbs.append(limb);
        }
        return limbs;
    }

    double height() const { return m_bounds.height(); }
    QRect bounds() const { return m_bounds; }
    double symmetry() const { return symmetryOf(m_shape); }

private:
    double thickest() const { return std::ranges::max(m_depth.values()); }

    PixelMask m_shape;
    PixelMap<float> m_depth;
    QRect m_bounds;
    int m_area;
    PixelMask m_isLeg;
};

/// In English whatever the language, since motions and joints files name bones.
QString boneNameFor(const Bone& bone, const QList<Bone>& all) {
    QList<double> places;
    for (const Bone& other : all) {
        places += other.role == bone.role ? QList{other.joint.x()} : QList<double>();
    }
    const QString role = nameOf(bone.role, boneRoleNames);
    const auto place = std::ranges::count_if(places, [&](double x) { return x < bone.joint.x(); });
    return places.size() == 1 ? role : formatText("%1-%2", role, place + 1);
}

/// With no eyes to go by, an animal faces away from its tail.
bool hasTailAtRight(const QList<Bone>& bones, const QRectF& bounds) {
    const auto tail = std::ranges::find_if(
        bones, [](const Bone& bone) { return bone.role == BoneRole::Tail || bone.role == BoneRole::Ear; });
    return tail != bones.end() && tail->joint.x() > bounds.center().x();
}

/// A prop that starts at a hand is held in it.
std::optional<int> handHolding(const Bone& bone, const Puppet& puppet) {
    for (const int arm : bone.role == BoneRole::Prop ? puppet.bonesOf(BoneRole::Arm) : QList<int>()) {
        if (QLineF(puppet.bones[arm].tip, bone.joint).length() < puppet.bones[arm].width) {
            return arm;
        }
    }
    return std::nullopt;
}

double widthOf(const Bone& bone, BodyPlan plan, const PixelMap<float>& depth, const QRectF& bounds) {
    if (bone.role == BoneRole::Head) {
        // An upright figure's head is all that is above its neck, however wide its hat is.
        return plan == BodyPlan::Quadruped ? 1.15 * bone.length() : 2 * std::max(1.0, bounds.width());
    }
    const double radius = medianOf(std::array{0.3, 0.45, 0.6, 0.75, 0.9}, [&](double share) {
        return depth.at((bone.joint + (share * (bone.tip - bone.joint))).toPoint());
    });
    // A limb that lies against the body is as deep as that, so its length bounds its width too.
    const double most =
        bone.role == BoneRole::Arm ? std::min(0.16 * bounds.height(), 1.2 * bone.length()) : bounds.height();
    return std::max({2.0, 0.03 * bounds.height(), std::min(2 * radius, most)});
}

} // namespace

Puppet proposePuppet(const QImage& figure, std::optional<BodyPlan> plan) {
    constexpr double workingSide = 180;
    const double scale = std::min(1.0, workingSide / std::max(figure.width(), figure.height()));
    const QImage small = resampled(figure, scale, {}, figure.size() * scale, Texture::Painted);
    JointFinder finder(small);
    const QList<Bone> face = findFace(figure);
    QRectF eyes;
    for (const Bone& mark : face) {
        eyes |= mark.role == BoneRole::Eye ? Placement{scale}.transform().mapRect(mark.box()) : QRectF();
    }
    const QRectF bounds = finder.bounds();
    const double faceOffset = eyes.isEmpty() ? 0 : (eyes.center().x() - bounds.center().x()) / bounds.width();
    const bool isSideOn = bounds.width() > 0.72 * bounds.height() &&
                          (std::abs(faceOffset) > 0.12 || (eyes.isEmpty() && finder.symmetry() < 0.75));

    QList<Bone> bones = plan == BodyPlan::Blob
                            ? QList<Bone>()
                            : finder.findLegs(plan ? plan == BodyPlan::Quadruped : isSideOn);
    const bool isUpright = bones.size() == 2 && bones.first().length() > 0.35 * bounds.height();
    const BodyPlan chosen = plan.value_or(bones.isEmpty()          ? BodyPlan::Blob
                                          : isSideOn && !isUpright ? BodyPlan::Quadruped
                                                                   : BodyPlan::Biped);
    const std::optional<Bone> head =
        chosen == BodyPlan::Quadruped
            ? std::nullopt
            : finder.findNeck(eyes.isEmpty() ? 0 : eyes.bottom() + (eyes.height() / 2));
    const double shoulderLevel = head ? head->joint.y() - (0.03 * bounds.height())
                                 : eyes.isEmpty()
                                     ? bounds.top() + (0.3 * bounds.height())
                                     : std::min(eyes.top(), bounds.top() + (0.36 * bounds.height()));
    bones += finder.findLimbs(chosen, shoulderLevel,
                              bones.isEmpty() ? bounds.bottom() : bones.first().joint.y(), eyes);
    const bool facesLeft =
        eyes.isEmpty() && chosen == BodyPlan::Quadruped ? hasTailAtRight(bones, bounds) : faceOffset < -0.08;
    bones += head ? QList{*head} : QList<Bone>();
    bones = bonesThatCannotTear(puppetOf(small, chosen, facesLeft, bones));
    return puppetOf(figure, chosen, facesLeft, placedBones(bones, {1 / scale}) + face);
}

Puppet puppetOf(const QImage& figure, BodyPlan plan, bool facesLeft, QList<Bone> bones) {
    const Frame frame(figure);
    const QRectF bounds = frame.metrics().solid.bounds;
    const QPointF ground = frame.metrics().contactPoint().value_or(bounds.center());
    const PixelMap<float> depth = depthIn(solidMaskOf(figure));
    const auto body = std::ranges::find(bones, BoneRole::Body, &Bone::role);
    const QPolygonF bodyLasso = body != bones.end() ? body->lasso : QPolygonF();
    bones.removeIf(
        [](const Bone& bone) { return bone.role == BoneRole::Root || bone.role == BoneRole::Body; });
    std::ranges::stable_sort(bones, {},
                             [](const Bone& bone) { return std::pair(bone.role, bone.joint.x()); });
    Puppet puppet{plan, facesLeft, bones, StoredImage(figure)};

    const QList<int> legs = puppet.bonesOf(BoneRole::Leg);
    QPointF hips = legs.isEmpty() ? ground : QPointF();
    for (const int leg : legs) {
        hips += bones[leg].joint / static_cast<double>(legs.size());
    }
    const bool hasHead = !bones.isEmpty() && bones.first().role == BoneRole::Head;
    puppet.bones = {{"root", BoneRole::Root, ground, {ground.x(), bounds.top()}},
                    {"body",
                     BoneRole::Body,
                     hips,
                     {hips.x(), bounds.top()},
                     0,
                     std::max(1.0, bounds.width()),
                     bodyLasso}};
    for (Bone bone : std::as_const(bones)) {
        const QString wanted = boneNameFor(bone, bones);
        bone.name = puppet.indexOf(wanted) < 0 ? wanted : formatText("%1-%2", wanted, puppet.bones.size());
        const bool isOnHead = hasHead && puppet.bones.size() > 2 && bone.role != BoneRole::Arm &&
                              bone.role != BoneRole::Leg &&
                              (bone.role != BoneRole::Tail || plan == BodyPlan::Quadruped) &&
                              QPointF::dotProduct(bone.joint - bones.first().joint,
                                                  bones.first().tip - bones.first().joint) > 0;
        bone.parent = handHolding(bone, puppet).value_or(isOnHead ? 2 : 1);
        bone.width = widthOf(bone, plan, depth, bounds);
        puppet.bones.append(bone);
    }
    return puppet;
}

QList<Bone> placedBones(QList<Bone> bones, const Placement& placement) {
    for (Bone& bone : bones) {
        bone.joint = placement.map(bone.joint);
        bone.tip = placement.map(bone.tip);
        bone.lasso = placement.transform().map(bone.lasso);
    }
    return bones;
}

} // namespace skinsmith
