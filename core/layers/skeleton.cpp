#include "core/layers/skeleton.h"

#include <QtMath>

#include <numbers>

namespace skinsmith {
namespace {

QPointF turnedAbout(QPointF pivot, double degrees, QPointF point) {
    if (degrees == 0) {
        return point;
    }
    const double angle = qDegreesToRadians(degrees);
    const QPointF arm = point - pivot;
    return pivot + QPointF((arm.x() * std::cos(angle)) - (arm.y() * std::sin(angle)),
                           (arm.x() * std::sin(angle)) + (arm.y() * std::cos(angle)));
}

QPointF axisOf(const Bone& bone) {
    return (bone.tip - bone.joint) / bone.length();
}
double alongBone(const Bone& bone, QPointF point) {
    return QPointF::dotProduct(point - bone.joint, axisOf(bone));
}

/// Turned, stretched along `axis` and moved, all in one piece.
QPointF posedRigidly(const Bone& bone, const BonePose& pose, QPointF axis, QPointF point) {
    const QPointF along = axis * QPointF::dotProduct(point - bone.joint, axis);
    const QPointF stretched =
        bone.joint + (along * pose.stretch) + ((point - bone.joint - along) / pose.stretch);
    return turnedAbout(bone.joint, pose.turn, stretched) + pose.move;
}

double degreesBetween(QPointF from, QPointF to) {
    return qRadiansToDegrees(
        std::atan2((from.x() * to.y()) - (from.y() * to.x()), QPointF::dotProduct(from, to)));
}

} // namespace

BonePose reachFor(const Bone& bone, QPointF held, QPointF target, int side) {
    const QPointF upper = bone.middle - bone.joint;
    const QPointF lower = held - bone.middle;
    const double upperLength = std::max(0.01, distanceBetween({}, upper));
    const double lowerLength = std::max(0.01, distanceBetween({}, lower));
    const double distance = distanceBetween(bone.joint, target);
    // A joint does not fold further than this.
    constexpr double tightestCosine = -0.8;
    const double cosine =
        ((distance * distance) - (upperLength * upperLength) - (lowerLength * lowerLength)) /
        (2 * upperLength * lowerLength);
    const double bend = (side * qRadiansToDegrees(std::acos(std::clamp(cosine, tightestCosine, 1.0)))) -
                        degreesBetween(upper, lower);
    return {.turn = degreesBetween(turnedAbout(bone.middle, bend, held) - bone.joint, target - bone.joint),
            .bend = bend};
}

int bendSideOf(const Bone& bone, int otherwise) {
    constexpr double plainBend = 18;
    const double drawn = degreesBetween(bone.middle - bone.joint, bone.end - bone.middle);
    if (std::abs(drawn) < plainBend) {
        return otherwise;
    }
    return drawn > 0 ? 1 : -1;
}

PosedSkeleton::PosedSkeleton(const Puppet& puppet, const Pose& pose)
    : m_puppet(puppet), m_shortenings(puppet.bones.size()), m_look(pose.look) {
    for (const Bone& bone : puppet.bones) {
        m_poses.append(pose.bones.value(bone.name));
    }
    m_twist.setX(std::sin(qDegreesToRadians(m_poses[1].twist)) * puppet.height() / 2);
    for (int index = 0; index < puppet.bones.size(); ++index) {
        const Bone& bone = puppet.bones[index];
        m_carriers.append(bone.parent >= 0 ? carrierAt(bone) : QTransform());
        if (bone.role == BoneRole::Leg && bone.flex != Flex::Soft) {
            m_poses[index] = plantedPoseOf(index);
            m_shortenings[index] = std::exchange(m_poses[index].move, {});
        }
        if (bone.role == BoneRole::Head && bone.parent == 1 && index == 2) {
            m_head = index;
        }
    }
}

QPointF PosedSkeleton::mapOnParent(const Bone& bone, QPointF point) const {
    // A head has a depth of its own, so the body's must not move it as well.
    if (bone.role == BoneRole::Head && bone.parent == 1) {
        return mapBody(1, point, m_puppet.bones[1].weights.at(point));
    }
    return map(followsNeck(bone) ? m_head : bone.parent, point);
}

bool PosedSkeleton::followsNeck(const Bone& bone) const {
    return bone.parent == 1 && m_head >= 0 && bone.flex != Flex::Soft &&
           m_puppet.bones[m_head].flex != Flex::Soft;
}

QTransform PosedSkeleton::carrierAt(const Bone& bone) const {
    const QPointF at = mapOnParent(bone, bone.joint);
    double turn = 0;
    if (bone.parent == 1) {
        // A body's own turn counts, and the shear of a squash or of the face's slide does not. A soft one
        // leans more than its points turn, since each turns further than the one below it.
        const Bone& body = m_puppet.bones[1];
        const double lean = body.flex == Flex::Soft
                                ? std::clamp(alongBone(body, bone.joint) / body.length(), 0.0, 1.0)
                                : body.weights.at(bone.joint).middle;
        turn = m_poses[0].turn + m_poses[1].turn + (m_poses[1].bend * lean);
        if (followsNeck(bone)) {
            turn += m_poses[m_head].turn * m_puppet.bones[m_head].weights.at(bone.joint).first;
        }
    } else {
        const QPointF up = at - map(bone.parent, bone.joint + QPointF(0, 0.02 * m_puppet.height()));
        turn = qRadiansToDegrees(std::atan2(up.x(), -up.y()));
    }
    return QTransform::fromTranslate(at.x(), at.y()).rotate(turn).translate(-bone.joint.x(), -bone.joint.y());
}

QPointF PosedSkeleton::planted(int index, QPointF point) const {
    return map(0, turnedAbout(m_puppet.bones[index].tip, m_poses[index].turn, point) + m_poses[index].move);
}

BonePose PosedSkeleton::plantedPoseOf(int index) const {
    const Bone& bone = m_puppet.bones[index];
    const QTransform back = m_carriers[index].inverted();
    if (bone.flex == Flex::Rigid) {
        // It has no knee, so it comes toward the viewer, and looks shorter.
        const QPointF toFoot = back.map(planted(index, bone.tip)) - bone.joint;
        constexpr double furthestSlide = 0.3;
        const double shortfall =
            std::clamp(bone.length() - distanceBetween({}, toFoot), 0.0, furthestSlide * bone.length());
        return {.move = -shortfall * axisOf(bone), .turn = degreesBetween(bone.tip - bone.joint, toFoot)};
    }
    const int forward = m_puppet.facesLeft ? -1 : 1;
    const int asked =
        m_poses[index].bend == 0 ? forward : static_cast<int>(std::copysign(1, m_poses[index].bend));
    const QPointF ankle = back.map(planted(index, bone.end));
    // A knee that comes toward the viewer makes the thigh look shorter, by as much as its stretch allows.
    const double shortfall = distanceBetween(bone.joint, bone.end) - distanceBetween(bone.joint, ankle);
    const double mostShortening = (1 - std::clamp(m_poses[index].stretch, 0.72, 1.0)) * bone.length();
    const QPointF slide = -std::clamp(0.97 * shortfall, 0.0, mostShortening) * axisOf(bone);
    const bool hasMoved = distanceBetween(ankle, bone.end + slide) > 0.01;
    const Bone shortened{.joint = bone.joint, .middle = bone.middle + slide};
    BonePose pose =
        hasMoved ? reachFor(shortened, bone.end + slide, ankle, bendSideOf(bone, asked)) : BonePose();
    pose.move = slide;
    const double footTurn =
        degreesBetween({0, 1}, back.map(planted(index, bone.end + QPointF(0, 1))) - ankle);
    constexpr double widestAnkle = 25;
    pose.twist = std::clamp(footTurn - pose.turn - pose.bend, -widestAnkle, widestAnkle);
    return pose;
}

QPointF PosedSkeleton::map(int bone, QPointF point) const {
    const Bone& own = m_puppet.bones[bone];
    const JointWeights weights = own.weights.at(point);
    point += (weights.look * m_look) + (weights.twist * m_twist);
    switch (own.role) {
    case BoneRole::Root:
        return turnedAbout((own.joint + own.tip) / 2, m_poses[bone].turn, point) + m_poses[bone].move;
    case BoneRole::Body: return mapBody(bone, point, weights);
    case BoneRole::Leg:
        return own.flex == Flex::Soft ? mapSoftLeg(bone, point) : mapChain(bone, point, weights);
    case BoneRole::Prop: return m_carriers[bone].map(posedRigidly(own, m_poses[bone], axisOf(own), point));
    default:
        return own.isMark() ? map(own.parent, posedRigidly(own, m_poses[bone], {0, 1}, point))
                            : mapChain(bone, point, weights);
    }
}

QPointF PosedSkeleton::mapBody(int index, QPointF point, const JointWeights& weights) const {
    const Bone& bone = m_puppet.bones[index];
    const BonePose& pose = m_poses[index];
    const QPointF squashed = bone.joint + QPointF((point.x() - bone.joint.x()) / pose.stretch,
                                                  (point.y() - bone.joint.y()) * pose.stretch);
    const QPointF bent = turnedAbout(bone.middle, weights.middle * pose.bend, squashed);
    return map(bone.parent,
               turnedAbout(bone.joint, weights.first * pose.turn, bent) + (weights.first * pose.move));
}

QPointF PosedSkeleton::mapSoftLeg(int index, QPointF point) const {
    const Bone& bone = m_puppet.bones[index];
    const double weight = bone.weights.at(point).first;
    const QPointF sheared = shearLeg(index, point);
    if (weight <= 0 || weight >= 1) {
        return sheared;
    }
    // A shear alone would thin the leg, so each slice of it turns to lie across the leg's line again.
    const QPointF middle = bone.joint + (axisOf(bone) * alongBone(bone, point));
    const QPointF centre = shearLeg(index, middle);
    const QPointF across(-axisOf(bone).y(), axisOf(bone).x());
    const QPointF line =
        shearLeg(index, bone.joint + (0.7 * (bone.tip - bone.joint))) - shearLeg(index, bone.joint);
    const double skew = degreesBetween(shearLeg(index, middle + across) - centre, {-line.y(), line.x()});
    const double slenderness = std::clamp(0.7 * bone.length() / bone.width, 0.25, 0.9);
    return turnedAbout(
        centre, slenderness * std::clamp(skew, -70.0, 70.0) * std::sin(std::numbers::pi * weight), sheared);
}

QPointF PosedSkeleton::shearLeg(int index, QPointF point) const {
    const Bone& bone = m_puppet.bones[index];
    const BonePose& pose = m_poses[index];
    const double weight = bone.weights.at(point).first;
    const double knee =
        bone.length() * qDegreesToRadians(pose.bend) / 4 * std::sin(std::numbers::pi * weight);
    return (weight * planted(index, point)) + ((1 - weight) * map(bone.parent, point)) + QPointF(knee, 0);
}

QPointF PosedSkeleton::mapChain(int index, QPointF point, const JointWeights& weights) const {
    const Bone& bone = m_puppet.bones[index];
    const BonePose& pose = m_poses[index];
    // Angles are blended, and not places, so that a joint keeps its thickness however far it turns.
    QPointF own = turnedAbout(bone.end, weights.end * pose.twist, point);
    own = turnedAbout(bone.middle, weights.middle * pose.bend, own);
    own += m_shortenings[index] * weights.first *
           std::clamp(alongBone(bone, point) / (0.5 * bone.length()), 0.0, 1.0);
    own += axisOf(bone) *
           ((pose.stretch - 1) * std::clamp(alongBone(bone, point), 0.0, 0.6 * bone.length()) / 0.6);
    own = turnedAbout(bone.joint, weights.first * pose.turn, own) + (weights.first * pose.move);
    if (weights.first == 1) {
        return m_carriers[index].map(own);
    }
    return (weights.first * m_carriers[index].map(own)) + ((1 - weights.first) * mapOnParent(bone, own));
}

} // namespace skinsmith
