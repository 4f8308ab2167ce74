#include "core/puppet/casting.h"

#include "core/layers/skeleton.h"
#include "core/model/weighting.h"
#include "core/puppet/expressions.h"

#include <QtMath>

namespace skinsmith {
namespace {

/// How one bone takes its slot's cues.
struct Casting {
    int bone = 0;
    Slot slot = Slot::Root;
    /// −1 where a turn that the motion calls clockwise, or outward, is anticlockwise for this bone.
    int sense = 1;
};

int facingOf(const Puppet& puppet) {
    return puppet.facesLeft ? -1 : 1;
}

/// In degrees outward from hanging straight down.
double aimOf(QPointF way, int sense) {
    constexpr double middleAim = 50;
    return std::remainder(qRadiansToDegrees(std::atan2(-sense * way.x(), way.y())) - middleAim, 360) +
           middleAim;
}

/// Of the upper arm, if it has an elbow.
double restAimOf(const Bone& arm, int sense) {
    return aimOf((arm.flex == Flex::Jointed ? arm.middle : arm.tip) - arm.joint, sense);
}

double restBendOf(const Bone& arm, int sense) {
    return arm.flex == Flex::Jointed
               ? std::remainder(aimOf(arm.tip - arm.middle, sense) - restAimOf(arm, sense), 360)
               : 0;
}

/// In degrees. A thick arm that bends far rolls up into a ball.
double widestBendOf(const Bone& arm) {
    return arm.flex == Flex::Rigid ? 0 : std::clamp(28 * ((arm.length() / arm.width) - 1.8), 20.0, 150.0);
}

/// Legs that are drawn from the front would only tangle if they crossed, unless they are mere sticks.
bool canCrossLegs(const Puppet& puppet) {
    const QList<int> legs = puppet.bonesOf(BoneRole::Leg);
    return puppet.plan != BodyPlan::Biped || legs.size() != 2 || std::ranges::all_of(legs, [&](int index) {
               const Bone& leg = puppet.bones[index];
               const bool strides = std::abs(leg.tip.x() - leg.joint.x()) > 0.3 * leg.length();
               return leg.length() > (strides && !puppet.isFrontView() ? 4.8 : 9) * leg.width;
           });
}

QList<Casting> castingsOf(const Puppet& puppet) {
    const int facing = facingOf(puppet);
    const auto outward = [&](int bone) {
        const Bone& own = puppet.bones[bone];
        return own.joint.x() + own.middle.x() < 2 * puppet.bones[1].joint.x() ? 1 : -1;
    };
    QList<Casting> castings{{0, Slot::Root, facing}, {1, Slot::Body, facing}};
    for (const int head : puppet.bonesOf(BoneRole::Head)) {
        castings.append({head, Slot::Head, facing});
    }
    // The arm that is drawn highest makes the gestures; of two alike, the one that is ahead, or in a
    // turned view the near one. One that can bend is
    // better than one that may hold something.
    QList<int> arms = puppet.bonesOf(BoneRole::Arm);
    std::ranges::stable_sort(arms, std::greater(), [&](int index) {
        const Bone& arm = puppet.bones[index];
        return aimOf(arm.tip - arm.joint, outward(index)) -
               (15 * (puppet.isFrontView() || !puppet.has(BoneRole::Eye) ? facing : -facing) *
                outward(index)) +
               (arm.flex == Flex::Jointed ? 40 : 0);
    });
    for (const int arm : std::as_const(arms)) {
        castings.append({arm, arm == arms.first() ? Slot::Arm : Slot::OtherArm, outward(arm)});
        castings.append({arm, outward(arm) == facing ? Slot::BackArm : Slot::FrontArm, outward(arm)});
    }
    QList<int> legs = puppet.bonesOf(BoneRole::Leg);
    if (!puppet.facesLeft) {
        std::ranges::reverse(legs);
    }
    // Four legs trot, with each diagonal pair together.
    for (qsizetype index = 0; index < legs.size(); ++index) {
        castings.append({legs[index],
                         (legs.size() == 4 ? index % 3 : index % 2) == 0 ? Slot::Leg : Slot::OtherLeg,
                         facing});
    }
    if (!legs.isEmpty()) {
        castings.append({legs.first(), Slot::Paw, facing});
    }
    for (const int tail : puppet.bonesOf(BoneRole::Tail)) {
        castings.append({tail, Slot::Tail, outward(tail)});
    }
    for (const int ear : puppet.bonesOf(BoneRole::Ear)) {
        castings.append(
            {ear, Slot::Ear,
             puppet.bones[ear].tip.x() < puppet.bones[puppet.bones[ear].parent].joint.x() ? 1 : -1});
    }
    return castings;
}

/// What a motion's unit of distance is for this bone. Short legs take short steps, and crouch little.
QPointF unitFor(const Puppet& puppet, const Bone& bone) {
    constexpr double usualLegShare = 0.22;
    const double unit = puppet.height() / 100;
    const QList<int> legs = puppet.bonesOf(BoneRole::Leg);
    if (bone.role == BoneRole::Leg) {
        return QPointF(1, 1) * ((0.6 * bone.length()) + (0.07 * puppet.height())) / (100 * usualLegShare);
    }
    if (bone.role == BoneRole::Body) {
        if (legs.isEmpty()) {
            return {unit, 0};
        }
        const Bone& leg = puppet.bones[legs.first()];
        const double give = leg.flex == Flex::Rigid ? 0.45 : 0.8;
        return {unit, std::min(unit, give * leg.length() / (100 * usualLegShare))};
    }
    return {unit, unit};
}

QPointF placeOf(Landmark landmark, const Bone& arm, int sense, const Puppet& puppet) {
    const double middle = puppet.bones[1].joint.x();
    const QRectF face = puppet.faceBox();
    const int head = puppet.bonesOf(BoneRole::Head).value(0, -1);
    const double chin = head >= 0 ? puppet.bones[head].joint.y()
                                  : std::max(arm.joint.y() - (0.25 * arm.length()), face.bottom());
    switch (landmark) {
    case Landmark::Eye:
        return {middle - (sense * 0.3 * face.width()),
                face.isEmpty() ? chin : face.center().y() + (0.03 * puppet.height())};
    case Landmark::Chin: return {middle, chin};
    case Landmark::Chest: return {middle, arm.joint.y() + (0.3 * arm.length())};
    case Landmark::Belly: break;
    }
    return {middle, arm.joint.y() + (0.62 * arm.length())};
}

bool mayBeAWing(const Bone& arm, int sense) {
    constexpr double spreadAim = 62;
    return aimOf(arm.tip - arm.joint, sense) > spreadAim && arm.length() < 4 * arm.width;
}

/// One that starts beside the face would cover it.
bool canCrossBody(const Bone& arm, int sense, const Puppet& puppet) {
    return arm.joint.y() > puppet.faceBox().bottom() && !mayBeAWing(arm, sense) && !arm.liesWithin;
}

/// Turned toward `aim`, as far as that arm can go without looking broken.
BonePose heldWithinLimits(BonePose pose, double aim, const Bone& arm, int sense, const Puppet& puppet) {
    constexpr double leastRaisedAim = 95;
    // With no neck, there is no shoulder for an arm to cross the chest from.
    if (arm.flex == Flex::Rigid) {
        aim = std::max(aim, puppet.has(BoneRole::Head) ? -50.0 : -14.0);
    }
    if (arm.liesWithin && aim + (pose.bend / 2) < leastRaisedAim) {
        constexpr double slightTurn = 7;
        aim = restAimOf(arm, sense) +
              (slightTurn * std::tanh((aim - restAimOf(arm, sense)) / (2 * slightTurn)));
        pose = {.bend = 0.2 * pose.bend};
    }
    if (mayBeAWing(arm, sense)) {
        constexpr double widestFlap = 30;
        aim = std::min(aim, restAimOf(arm, sense) + widestFlap);
    }
    if (!canCrossBody(arm, sense, puppet)) {
        aim = std::max(aim, std::min(restAimOf(arm, sense), std::max(5.0, restAimOf(arm, sense) - 35)));
        pose.bend = std::max(pose.bend, -20.0);
    }
    pose.turn = aim - restAimOf(arm, sense);
    if (!turnsOnShoulder(arm) && arm.flex != Flex::Soft) {
        constexpr double widestStubTurn = 95;
        pose.turn = widestStubTurn * std::tanh(pose.turn / widestStubTurn);
        pose.order = 0;
    }
    return pose;
}

/// Its turn and its bend are outward.
BonePose armPoseOf(const MotionCue& cue, const Bone& arm, int sense, const Puppet& puppet) {
    // An arm with no elbow that pointed at its own face would lie across it.
    constexpr double furthestIn = -58;
    BonePose pose = cue.pose;
    double aim = cue.aim.value_or(restAimOf(arm, sense)) + pose.turn;
    if (cue.hand) {
        const QPointF target = placeOf(*cue.hand, arm, sense, puppet) +
                               (QPointF(-sense * pose.move.x(), pose.move.y()) * puppet.height() / 100) -
                               QPointF(0.2 * sense * arm.width, 0);
        pose.move = {};
        // An arm that is too short to get there would only lie across the body, or across the face.
        const bool reaches = distanceBetween(arm.joint, target) < 1.15 * arm.length() &&
                             canCrossBody(arm, sense, puppet) &&
                             (arm.flex != Flex::Rigid || puppet.has(BoneRole::Head));
        if (reaches && widestBendOf(arm) > 110) {
            const BonePose reach = reachFor(arm, arm.tip, target, -sense);
            pose.turn = sense * reach.turn;
            pose.bend = sense * reach.bend;
            return pose;
        }
        const double toTarget = aimOf(target - arm.joint, sense);
        aim = toTarget > 90 ? furthestIn
                            : std::max((*cue.hand == Landmark::Belly ? 0.4 : 1) * furthestIn, toTarget);
        if (!reaches) {
            aim = *cue.hand == Landmark::Belly ? 12 : -22;
        }
        if (arm.flex == Flex::Jointed) {
            pose.bend = std::clamp(aim - 20, -widestBendOf(arm), widestBendOf(arm));
            aim -= pose.bend / 2;
            pose.bend -= restBendOf(arm, sense);
        }
        pose.stretch = reaches ? std::clamp(distanceBetween(arm.joint, target) / arm.length(), 0.85, 1.0) : 1;
    } else if (arm.flex == Flex::Rigid) {
        // It points where the hand would be.
        aim += pose.bend / 2;
        pose.bend = 0;
    } else {
        const double bend = std::clamp(pose.bend, -widestBendOf(arm), widestBendOf(arm));
        aim += (pose.bend - bend) / 2;
        pose.bend = bend - (cue.aim ? restBendOf(arm, sense) : 0);
        pose.twist *= widestBendOf(arm) / 150;
    }
    return heldWithinLimits(pose, aim, arm, sense, puppet);
}

/// As the body turns aside, the feet come onto one line. A stub cannot go far from its hip.
QPointF stepOf(QPointF asked, const Bone& leg, double twist, const Puppet& puppet) {
    const double inLine =
        puppet.plan == BodyPlan::Quadruped || !canCrossLegs(puppet) ? 0 : std::min(1.0, std::abs(twist) / 28);
    const double gathersBy = (leg.flex == Flex::Rigid ? 0.3 : 0.8) * leg.length();
    const double gather = inLine * std::clamp(puppet.bones[1].joint.x() - leg.tip.x(), -gathersBy, gathersBy);
    double furthest = 0.8 * leg.length();
    if (leg.flex == Flex::Rigid || puppet.plan == BodyPlan::Quadruped) {
        furthest = std::clamp(0.25 * leg.length() / leg.width, 0.42, 0.6) * leg.length();
    }
    const double step = leg.flex == Flex::Rigid ? std::clamp(asked.x() + gather, -furthest, furthest)
                                                : gather + std::clamp(asked.x(), -furthest, furthest);
    const double toMiddle = puppet.bones[1].joint.x() - leg.joint.x();
    if (!canCrossLegs(puppet) && twist != 0 && step * toMiddle > 0) {
        return {std::copysign(std::min(std::abs(step), 0.45 * std::abs(toMiddle)), step), asked.y()};
    }
    return {step, asked.y()};
}

/// Seen from the front, a knee comes toward the viewer, so the leg looks shorter and hardly bent. A foot that
/// turned far would look twisted. The hips are `crouch` lower than at rest.
void fitToFrontView(BonePose& pose, const Bone& leg, double crouch) {
    // A stub has no knee, and would only be crushed.
    const double mostShortened = leg.flex == Flex::Jointed ? 0.27 : 0.2;
    pose.turn *= 0.4;
    pose.move = {std::clamp(pose.move.x(), -0.42 * leg.length(), 0.42 * leg.length()),
                 std::max(pose.move.y(), std::min(0.0, crouch - (mostShortened * leg.length())))};
    if (leg.flex == Flex::Jointed) {
        pose.stretch = 1 - mostShortened;
    }
}

/// Only a jelly can be as rubbery as its motions are, and something hard tilts where others bend.
void fitBodyToFlex(BonePose& pose, const Puppet& puppet) {
    const Flex flex = puppet.bones[1].flex;
    if (flex == Flex::Rigid) {
        pose.stretch = 1;
        pose.twist *= 0.6;
        pose.turn += 0.4 * std::exchange(pose.bend, 0);
    } else if (flex == Flex::Jointed || puppet.has(BoneRole::Head)) {
        pose.stretch = std::clamp(pose.stretch, puppet.has(BoneRole::Head) ? 0.88 : 0.91, 1.06);
        pose.bend = std::clamp(0.6 * pose.bend, -12.0, 12.0);
    }
}

/// The share of its turn that it takes. What stands out of a hard thing is likely to be hard too, and a long
/// one, or one that hangs already, would go far into the body.
double giveOfEar(const Bone& ear, const Puppet& puppet) {
    if (puppet.bones[1].flex == Flex::Rigid || ear.tip.y() > ear.joint.y()) {
        return 0.3;
    }
    return std::min(1.0, 0.2 * puppet.height() / ear.length());
}

/// A prop on an eye is its pupil.
void movePupils(Pose& pose, const MotionKey& key, const Puppet& puppet) {
    const QPointF way = glances().value(key.eyes);
    for (const int prop : puppet.bonesOf(BoneRole::Prop)) {
        if (const Bone& eye = puppet.bones[puppet.bones[prop].parent]; eye.role == BoneRole::Eye) {
            pose.bones[puppet.bones[prop].name].move =
                0.12 * eye.box().width() * QPointF(facingOf(puppet) * way.x(), way.y());
        }
    }
}

} // namespace

QPointF lookUnitOf(const Puppet& puppet) {
    // The far side of a head is pressed to this share of its width.
    const double narrowest = puppet.bones[1].flex == Flex::Rigid ? 0.66 : 0.42;
    constexpr int samples = 40;
    const double height = puppet.height();
    const QPointF step(height / samples, 0);
    const QRectF face = puppet.faceBox();
    const QPointF middle = face.isEmpty() ? puppet.ground() - QPointF(0, 0.6 * height) : face.center();
    double steepest = 0;
    for (const Bone& bone : puppet.bones) {
        for (int index = -samples / 2; index < samples / 2 && !bone.weights.values.isEmpty(); ++index) {
            const QPointF point = middle + (index * step);
            steepest = std::max(steepest,
                                std::abs(bone.weights.at(point + step).look - bone.weights.at(point).look) /
                                    step.x());
        }
    }
    // A face that is a part of its own does not narrow, and would slide off the head.
    const QList<int> eyes = puppet.bonesOf(BoneRole::Eye);
    const bool isLoose =
        !eyes.isEmpty() && puppet.bones[puppet.bones[eyes.first()].parent].role == BoneRole::Prop;
    const double furthest =
        std::min((1 - narrowest) / std::max(steepest, 1e-9), (isLoose ? 0.045 : 0.1) * height);
    return QPointF(1, 0.52) * furthest / widestLook;
}

Pose poseOfKey(MotionKey key, const Puppet& puppet) {
    // Then the same leg leads in both strides, and the legs take turns only in lifting.
    if (!canCrossLegs(puppet) && key.cues.value(Slot::Body).pose.twist != 0 &&
        key.cues.value(Slot::Leg).pose.move.x() < key.cues.value(Slot::OtherLeg).pose.move.x() - 12) {
        const MotionCue leading = key.cues.value(Slot::OtherLeg);
        key.cues.insert(Slot::OtherLeg, key.cues.value(Slot::Leg));
        key.cues.insert(Slot::Leg, leading);
    }
    const int facing = facingOf(puppet);
    const QPointF lookUnit = lookUnitOf(puppet);
    Pose pose{.look = {facing * key.look.x() * lookUnit.x(), key.look.y() * lookUnit.y()}};
    for (const Casting& casting : castingsOf(puppet)) {
        if (!key.cues.contains(casting.slot)) {
            continue;
        }
        const Bone& bone = puppet.bones[casting.bone];
        const MotionCue cue = key.cues[casting.slot];
        BonePose own = bone.role == BoneRole::Arm ? armPoseOf(cue, bone, casting.sense, puppet) : cue.pose;
        const QPointF unit = unitFor(puppet, bone);
        own.move = {facing * unit.x() * own.move.x(), unit.y() * own.move.y()};
        if (bone.role == BoneRole::Leg) {
            const BonePose body = key.cues.value(Slot::Body).pose;
            own.move = stepOf(own.move, bone, body.twist, puppet);
            const bool isForepaw = casting.slot == Slot::Paw && puppet.plan != BodyPlan::Biped;
            if (!isForepaw && (!canCrossLegs(puppet) || bone.flex == Flex::Rigid)) {
                fitToFrontView(own, bone, body.move.y() * unitFor(puppet, puppet.bones[1]).y());
            }
        }
        const double give = bone.role == BoneRole::Ear ? giveOfEar(bone, puppet) : 1;
        // A raised tail that swung far inward would go out of sight.
        if (bone.role == BoneRole::Tail && own.turn > 0 && bone.tip.y() < bone.joint.y() &&
            puppet.isFrontView()) {
            own.turn *= 0.3;
        }
        own.turn *= casting.sense * give;
        own.bend *= casting.sense;
        own.twist *= casting.sense;
        pose.bones.insert(bone.name, own);
    }
    movePupils(pose, key, puppet);
    BonePose& body = pose.bones[puppet.bones[1].name];
    // With no neck, the top of the body does what a head would.
    if (!puppet.has(BoneRole::Head)) {
        body.bend += 1.3 * facing * key.cues.value(Slot::Head).pose.turn;
    }
    fitBodyToFlex(body, puppet);
    return pose;
}

MotionKey keyOfPose(const Pose& pose, const Puppet& puppet) {
    const int facing = facingOf(puppet);
    const QPointF lookUnit = lookUnitOf(puppet);
    MotionKey key{.look = {facing * pose.look.x() / lookUnit.x(), pose.look.y() / lookUnit.y()}};
    for (const Casting& casting : castingsOf(puppet)) {
        const Bone& bone = puppet.bones[casting.bone];
        const BonePose own = pose.bones.value(bone.name);
        const bool isSecondName =
            casting.slot == Slot::Paw || casting.slot == Slot::FrontArm || casting.slot == Slot::BackArm;
        if (own == BonePose() || bone.role == BoneRole::Ear || isSecondName ||
            key.cues.contains(casting.slot)) {
            continue;
        }
        const QPointF unit = unitFor(puppet, bone);
        MotionCue cue{{{facing * own.move.x() / unit.x(), unit.y() > 0 ? own.move.y() / unit.y() : 0},
                       casting.sense * own.turn,
                       casting.sense * own.bend,
                       own.stretch,
                       own.order,
                       casting.sense * own.twist}};
        if (bone.role == BoneRole::Arm && own.turn != 0) {
            cue.aim = restAimOf(bone, casting.sense) + std::exchange(cue.pose.turn, 0);
            cue.pose.bend += restBendOf(bone, casting.sense);
        }
        key.cues.insert(casting.slot, cue);
    }
    return key;
}

Pose withArmsDrawnIn(Pose pose, const Puppet& puppet, double amount) {
    for (const Casting& casting : castingsOf(puppet)) {
        const Bone& bone = puppet.bones[casting.bone];
        if ((casting.slot != Slot::Arm && casting.slot != Slot::OtherArm) ||
            !pose.bones.contains(bone.name)) {
            continue;
        }
        BonePose& own = pose.bones[bone.name];
        const double aim = restAimOf(bone, casting.sense) + (casting.sense * own.turn);
        if (aim > 30) {
            // A low arm drops toward the side as its forearm rises, and a high one goes up.
            own.stretch *= 1 - (0.12 * amount);
            own.turn += casting.sense * amount * (aim > 90 ? 0.8 * (165 - aim) : -0.8 * (aim - 20));
            own.bend += bone.flex == Flex::Jointed && aim <= 90 ? casting.sense * amount * 25 : 0;
        }
    }
    return pose;
}

} // namespace skinsmith
