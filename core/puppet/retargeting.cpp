#include "core/puppet/retargeting.h"

#include "core/layers/skeleton.h"
#include "core/puppet/expressions.h"

#include <QtMath>

namespace skinsmith {
namespace {

/// How one bone takes its slot's cues.
struct BoneBinding {
    int bone = 0;
    QString slot;
    /// −1 where a turn that the motion calls clockwise, or outward, is anticlockwise for this bone.
    int sense = 1;
};

/// In degrees outward from hanging straight down.
double restAimOf(const Bone& arm, int sense) {
    return std::remainder(qRadiansToDegrees(std::atan2(-sense * (arm.tip.x() - arm.joint.x()),
                                                       arm.tip.y() - arm.joint.y())) -
                              60,
                          360) +
           60;
}

/// From 0 for a stub, which has no elbow and smears if it turns far, to 1.
double slendernessOf(const Bone& arm) {
    return std::clamp((arm.length() / arm.width) - 0.8, 0.0, 1.0);
}

/// The most that an arm turns, in degrees, and the turn in a motion that gives it that.
std::pair<double, double> widestTurnOf(const Bone& arm) {
    const double most = std::lerp(55.0, 160.0, slendernessOf(arm));
    return {most, most + 30};
}

QList<BoneBinding> castingsOf(const Puppet& puppet) {
    const int facing = puppet.facesLeft ? -1 : 1;
    const auto outward = [&](int bone) {
        return puppet.bones[bone].joint.x() < puppet.bones[1].joint.x() ? 1 : -1;
    };
    QList<BoneBinding> castings{{0, "root", facing}, {1, "body", facing}};
    for (const int head : puppet.bonesOf(BoneRole::Head)) {
        castings.append({head, "head", facing});
    }
    // The arm that is drawn highest makes the gestures; of two alike, the one in front.
    QList<int> arms = puppet.bonesOf(BoneRole::Arm);
    std::ranges::stable_sort(arms, std::greater(), [&](int arm) {
        return restAimOf(puppet.bones[arm], outward(arm)) - (15 * facing * outward(arm));
    });
    for (const int arm : std::as_const(arms)) {
        castings.append({arm, arm == arms.first() ? "arm" : "other-arm", outward(arm)});
    }
    QList<int> legs = puppet.bonesOf(BoneRole::Leg);
    if (!puppet.facesLeft) {
        std::ranges::reverse(legs);
    }
    // Four legs trot, with each diagonal pair together.
    for (qsizetype index = 0; index < legs.size(); ++index) {
        castings.append(
            {legs[index], (legs.size() == 4 ? index % 3 : index % 2) == 0 ? "leg" : "other-leg", facing});
    }
    if (!legs.isEmpty()) {
        castings.append({legs.first(), "paw", facing});
    }
    for (const int tail : puppet.bonesOf(BoneRole::Tail)) {
        castings.append({tail, "tail", outward(tail)});
    }
    for (const int ear : puppet.bonesOf(BoneRole::Ear)) {
        castings.append({ear, "ear", puppet.bones[ear].tip.x() < puppet.bones[1].joint.x() ? 1 : -1});
    }
    return castings;
}

/// A motion's unit of distance for the head and the face. A small face would be crushed against its neck by a
/// full one.
double faceUnitOf(const Puppet& puppet) {
    const int head = puppet.bonesOf(BoneRole::Head).value(0, -1);
    double unit = puppet.height();
    for (const Bone& mark : puppet.bones) {
        if (mark.parent == head && head >= 0 &&
            (mark.role == BoneRole::Eye || mark.role == BoneRole::Mouth)) {
            unit = std::min(unit, (puppet.bones[head].joint.y() - mark.joint.y()) /
                                      (mark.role == BoneRole::Eye ? 0.2 : 0.13));
        }
    }
    return std::max(unit, 0.3 * puppet.height()) / 100;
}

/// What a motion's unit of distance is for this bone. Short legs take short steps, and crouch little.
QPointF unitFor(const Puppet& puppet, const Bone& bone) {
    const double unit = bone.role == BoneRole::Head ? faceUnitOf(puppet) : puppet.height() / 100;
    const QList<int> legs = puppet.bonesOf(BoneRole::Leg);
    const double legShare =
        legs.isEmpty()
            ? 0
            : puppet.bones[bone.role == BoneRole::Leg ? puppet.indexOf(bone.name) : legs.first()].length() /
                  puppet.height();
    if (bone.role == BoneRole::Leg) {
        return unit * QPointF(std::clamp(legShare / 0.2, 0.4, 1.2), std::clamp(legShare / 0.2, 0.55, 1.2));
    }
    return {unit, bone.role == BoneRole::Body ? unit * std::clamp(legShare / 0.25, 0.0, 1.3) : unit};
}

/// Short legs that stand wide cannot pass each other, and would merge into one lump if they tried.
double strideShareOf(const Puppet& puppet, int index, double stride) {
    const Bone& bone = puppet.bones[index];
    const QList<int> legs = puppet.bonesOf(BoneRole::Leg);
    if (bone.role != BoneRole::Leg || legs.size() != 2) {
        return 1;
    }
    const double apart = puppet.bones[legs[index == legs.first() ? 1 : 0]].tip.x() - bone.tip.x();
    return stride * apart > 0 && std::abs(apart) > 0.8 * bone.length()
               ? std::min(1.0, std::abs(apart) / (80 * unitFor(puppet, bone).x()))
               : 1;
}

Pose poseOfKey(const MotionKey& key, const Puppet& puppet) {
    const int facing = puppet.facesLeft ? -1 : 1;
    Pose pose{.look = QPointF(facing * key.look.x(), key.look.y()) * faceUnitOf(puppet)};
    for (const BoneBinding& casting : castingsOf(puppet)) {
        if (!key.cues.contains(casting.slot)) {
            continue;
        }
        const Bone& bone = puppet.bones[casting.bone];
        const MotionCue cue = key.cues[casting.slot];
        const QPointF unit = unitFor(puppet, bone);
        BonePose own{{facing * unit.x() * cue.pose.move.x(), unit.y() * cue.pose.move.y()},
                     cue.pose.turn,
                     cue.pose.bend,
                     cue.pose.stretch,
                     cue.pose.order};
        if (bone.role == BoneRole::Arm) {
            const auto [most, mostAsked] = widestTurnOf(bone);
            own.turn = std::clamp(own.turn + (cue.aim ? *cue.aim - restAimOf(bone, casting.sense) : 0),
                                  -mostAsked, mostAsked);
            own.turn = (own.turn * most / mostAsked) + (0.5 * (1 - slendernessOf(bone)) * own.bend);
            own.bend *= slendernessOf(bone);
        }
        own.move.rx() *= strideShareOf(puppet, casting.bone, own.move.x());
        own.turn *= casting.sense;
        own.bend *= casting.sense;
        pose.bones.insert(bone.name, own);
    }
    // A prop on an eye is its pupil.

    for (const int prop : puppet.bonesOf(BoneRole::Prop)) {
        if (const Bone& eye = puppet.bones[puppet.bones[prop].parent]; eye.role == BoneRole::Eye) {
            const QPointF way = glances().value(key.eyes);
            pose.bones[puppet.bones[prop].name].move =
                0.12 * eye.box().width() * QPointF(facing * way.x(), way.y());
        }
    }
    // Only a plain blob can be as rubbery as its motions are.
    if (const auto body = pose.bones.find(puppet.bones[1].name);
        body != pose.bones.end() &&
        !(puppet.bonesOf(BoneRole::Head) + puppet.bonesOf(BoneRole::Arm) + puppet.bonesOf(BoneRole::Leg))
             .isEmpty()) {
        body->stretch = std::clamp(body->stretch, 0.85, 1.07);
        body->bend = std::clamp(body->bend, -18.0, 18.0);
    }
    // With no neck, the top of the body does what a head would.
    if (puppet.bonesOf(BoneRole::Head).isEmpty()) {
        pose.bones[puppet.bones[1].name].bend +=
            (puppet.bonesOf(BoneRole::Leg).isEmpty() ? 2 : 0.8) * facing * key.cues.value("head").pose.turn;
    }
    return pose;
}

/// Each trailing part is turned against the way that its joint has just moved.
void addFollowThrough(QList<ActedFrame>& frames, const Puppet& puppet) {
    constexpr double mostDegrees = 22;
    for (const int index : puppet.bonesOf(BoneRole::Ear) + puppet.bonesOf(BoneRole::Tail)) {
        const Bone& bone = puppet.bones[index];
        QList<QPointF> tips;
        for (const ActedFrame& frame : std::as_const(frames)) {
            tips.append(PosedSkeleton(puppet, frame.pose).map(bone.parent, bone.tip));
        }
        const QPointF across =
            QPointF(bone.joint.y() - bone.tip.y(), bone.tip.x() - bone.joint.x()) / bone.length();
        for (qsizetype step = 0; step < frames.size(); ++step) {
            const QPointF lag = tips[(step + frames.size() - 1) % frames.size()] - tips[step];
            frames[step].pose.bones[bone.name].turn += std::clamp(
                170 * QPointF::dotProduct(lag, across) / puppet.height(), -mostDegrees, mostDegrees);
        }
    }
}

} // namespace

QList<ActedFrame> actMotion(const Motion& motion, const Puppet& puppet, int count, double energy) {
    QList<ActedFrame> frames;
    for (int step = 0; step < count; ++step) {
        const double time = 1.0 * step * static_cast<double>(motion.keys.size()) / count;
        const MotionKey& before = motion.keys[qFloor(time)];
        const MotionKey& after = motion.keys[(qFloor(time) + 1) % motion.keys.size()];
        const double share = time - std::floor(time);
        const MotionKey& nearer = share <= 0.5 ? before : after;
        const auto facing = [&](const QString& eyes) {
            const QPointF way = glances().value(eyes);
            return puppet.facesLeft && way.x() != 0 ? glances().key({-way.x(), way.y()}) : eyes;
        };
        frames.append(
            {poseBetween({}, poseBetween(poseOfKey(before, puppet), poseOfKey(after, puppet), share), energy),
             facing(nearer.eyes), nearer.mouth});
    }
    addFollowThrough(frames, puppet);
    return frames;
}

Motion motionOfFrames(const QString& name, const QList<ActedFrame>& frames, const Puppet& puppet) {
    const int facing = puppet.facesLeft ? -1 : 1;
    Motion motion{name};
    for (const ActedFrame& frame : frames) {
        MotionKey key{.look = QPointF(facing * frame.pose.look.x(), frame.pose.look.y()) / faceUnitOf(puppet),
                      .eyes = frame.eyes,
                      .mouth = frame.mouth};
        for (const BoneBinding& casting : castingsOf(puppet)) {
            const Bone& bone = puppet.bones[casting.bone];
            BonePose own = frame.pose.bones.value(bone.name);
            if (bone.role == BoneRole::Arm) {
                const auto [most, mostAsked] = widestTurnOf(bone);
                own.bend = std::clamp(own.bend / std::max(0.01, slendernessOf(bone)), -180.0, 180.0);
                own.turn = (own.turn - (0.5 * (1 - slendernessOf(bone)) * own.bend)) * mostAsked / most;
            }
            const QPointF unit = unitFor(puppet, bone);
            // Trailing is added again when it is acted.
            if (own != BonePose() && bone.role != BoneRole::Ear && casting.slot != "paw" &&
                !key.cues.contains(casting.slot)) {
                const bool isAimed = bone.role == BoneRole::Arm && own.turn != 0;
                key.cues.insert(
                    casting.slot,
                    {{{facing * own.move.x() / unit.x(), unit.y() > 0 ? own.move.y() / unit.y() : 0},
                      isAimed ? 0 : casting.sense * own.turn,
                      casting.sense * own.bend,
                      own.stretch,
                      own.order},
                     isAimed ? std::optional(restAimOf(bone, casting.sense) + (casting.sense * own.turn))
                             : std::nullopt});
            }
        }
        motion.keys.append(key);
    }
    return motion;
}

Pose withArmsDrawnIn(Pose pose, const Puppet& puppet, double amount) {
    for (const BoneBinding& casting : castingsOf(puppet)) {
        if (const Bone& bone = puppet.bones[casting.bone];
            bone.role == BoneRole::Arm && pose.bones.contains(bone.name)) {
            BonePose& own = pose.bones[bone.name];
            const double aim = restAimOf(bone, casting.sense) + (casting.sense * own.turn);

            own.stretch *= 1 - (0.16 * amount);
            // A low arm drops toward the side as its forearm rises, and a high one goes up.
            own.turn += casting.sense * amount * (aim > 90 ? 14 : aim > 30 ? -0.45 * (aim - 20) : 0);
            own.bend += casting.sense * amount * slendernessOf(bone) * (aim > 90 ? 22 : aim > 30 ? 50 : 0);
        }
    }
    return pose;
}

Pose mirroredPose(const Pose& pose, const Puppet& puppet) {
    Pose mirrored{.look = {-pose.look.x(), pose.look.y()}, .easing = pose.easing};
    for (const auto& [role, name] : boneRoleNames) {
        const QList<int> bones = puppet.bonesOf(role);
        for (qsizetype index = 0; index < bones.size(); ++index) {
            if (const BonePose other = pose.bones.value(puppet.bones[bones[bones.size() - 1 - index]].name);
                other != BonePose()) {
                mirrored.bones.insert(puppet.bones[bones[index]].name, {{-other.move.x(), other.move.y()},
                                                                        -other.turn,
                                                                        -other.bend,
                                                                        other.stretch,
                                                                        other.order});
            }
        }
    }
    return mirrored;
}

} // namespace skinsmith
