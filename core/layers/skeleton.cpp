#include "core/layers/skeleton.h"

#include <QtMath>

#include <numbers>

namespace skinsmith {
namespace {

double smoothStep(double from, double to, double value) {
    const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - (2 * share));
}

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

double weightOn(const Bone& bone, QPointF point) {
    const double along = alongBone(bone, point);
    // A part that curls back still gets further from its joint.
    const double reach = std::max(along, distanceBetween(bone.joint, point) - (1.2 * bone.width));
    switch (bone.role) {
    case BoneRole::Head: // An animal's back lies beside its head, and stays with the body.
        return smoothStep(0, 0.16 * bone.length(), along) *
               (1 - smoothStep(0.7 * bone.width, 1.1 * bone.width,
                               distanceBetween(bone.joint + (along * axisOf(bone)), point)));
    case BoneRole::Leg:
        return (smoothStep(0, 0.7 * bone.length(), along) +
                std::clamp(along / (0.7 * bone.length()), 0.0, 1.0)) /
               2;
    case BoneRole::Arm:
        return smoothStep(-0.25 * bone.width, std::min(0.7 * bone.width, 0.5 * bone.length()), reach);
    case BoneRole::Tail:
    case BoneRole::Ear: return smoothStep(0, 0.7 * bone.length(), reach);
    default: return 1;
    }
}

PosedSkeleton::PosedSkeleton(const Puppet& puppet, const Pose& pose)
    : m_puppet(puppet), m_hasLegs(!puppet.bonesOf(BoneRole::Leg).isEmpty()), m_look(pose.look) {
    QRectF face;
    for (const Bone& bone : puppet.bones) {
        m_poses.append(pose.bones.value(bone.name));
        if (bone.role == BoneRole::Eye || bone.role == BoneRole::Mouth) {
            face |= bone.box();
            m_faceBone = bone.parent;
        }
    }
    m_faceCentre = face.center();
    m_faceRadius = std::max(face.width(), face.height()) / 2;
    for (const Bone& bone : puppet.bones) {
        QTransform carrier;
        if (bone.parent >= 0) {
            const QPointF at = map(bone.parent, bone.joint);
            const QPointF up = at - map(bone.parent, bone.joint + QPointF(0, 0.02 * puppet.height()));
            // A body's own turn counts, and the shear of a squash or of the face's slide does not.
            const double turn =
                bone.parent == 1 ? m_poses[0].turn + m_poses[1].turn +
                                       (m_poses[1].bend * std::clamp(alongBone(puppet.bones[1], bone.joint) /
                                                                         puppet.bones[1].length(),
                                                                     0.0, 1.0))
                                 : qRadiansToDegrees(std::atan2(up.x(), -up.y()));
            carrier.translate(at.x(), at.y()).rotate(turn).translate(-bone.joint.x(), -bone.joint.y());
        }
        m_carriers.append(carrier);
    }
}

QPointF PosedSkeleton::map(int bone, QPointF point) const {
    const Bone& own = m_puppet.bones[bone];
    if (bone == m_faceBone) {
        point += weightOn(own, point) * (withFaceSlid(point) - point);
    }
    switch (own.role) {
    case BoneRole::Root:
        return turnedAbout((own.joint + own.tip) / 2, m_poses[bone].turn, point) + m_poses[bone].move;
    case BoneRole::Body: return mapBody(bone, point);
    case BoneRole::Leg: return mapLeg(bone, point);
    case BoneRole::Prop: return m_carriers[bone].map(posedRigidly(own, m_poses[bone], axisOf(own), point));
    default:
        return own.isMark() ? map(own.parent, posedRigidly(own, m_poses[bone], {0, 1}, point))
                            : mapLimb(bone, point);
    }
}

QPointF PosedSkeleton::withFaceSlid(QPointF point) const {
    // The eyes and the mouth move as one piece, and what is round them gives.
    const double distance = distanceBetween(m_faceCentre, point);
    return point + (m_look * (1 - smoothStep(m_faceRadius,
                                             m_faceRadius + std::max(m_faceRadius, 0.16 * m_puppet.height()),
                                             distance)));
}

QPointF PosedSkeleton::mapBody(int index, QPointF point) const {
    const Bone& bone = m_puppet.bones[index];
    const BonePose& pose = m_poses[index];
    const double height = std::clamp((bone.joint.y() - point.y()) / bone.length(), 0.0, 1.2);
    // With no legs, its base stays on the ground.
    const double weight = m_hasLegs ? 1 : smoothStep(0, 0.6, height);
    const QPointF squashed = bone.joint + QPointF((point.x() - bone.joint.x()) / pose.stretch,
                                                  (point.y() - bone.joint.y()) * pose.stretch);
    return map(bone.parent,
               turnedAbout(bone.joint, (weight * pose.turn) + (0.6 * height * pose.bend), squashed) +
                   (weight * pose.move));
}

QPointF PosedSkeleton::mapLeg(int index, QPointF point) const {
    const Bone& bone = m_puppet.bones[index];
    const double weight = weightOn(bone, point);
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
    const double weight = weightOn(bone, point);
    // The foot goes by the root, so that it stays planted whatever the body does.
    const QPointF planted = map(0, turnedAbout(bone.tip, pose.turn, point) + pose.move);
    const double knee =
        bone.length() * qDegreesToRadians(pose.bend) / 4 * std::sin(std::numbers::pi * weight);
    return (weight * planted) + ((1 - weight) * map(bone.parent, point)) + QPointF(knee, 0);
}

QPointF PosedSkeleton::mapLimb(int index, QPointF point) const {
    const Bone& bone = m_puppet.bones[index];
    const BonePose& pose = m_poses[index];
    const double weight = weightOn(bone, point);
    const double along = alongBone(bone, point);
    // An arm has an elbow, where a tail or an ear curves all along.
    const double give =
        bone.role == BoneRole::Arm ? std::min(0.7 * bone.width, 0.3 * bone.length()) : 0.5 * bone.length();
    // Angles are blended, and not places, so that a joint keeps its thickness however far it turns.
    QPointF own = turnedAbout((bone.joint + bone.tip) / 2,
                              pose.bend * smoothStep(-give, give, along - (bone.length() / 2)), point);
    own += axisOf(bone) * ((pose.stretch - 1) * std::clamp(along, 0.0, 0.6 * bone.length()) / 0.6);
    own = turnedAbout(bone.joint, weight * pose.turn, own) + (weight * pose.move);
    if (weight == 1) {
        return m_carriers[index].map(own);
    }
    return weight == 0 ? map(bone.parent, own)
                       : (weight * m_carriers[index].map(own)) + ((1 - weight) * map(bone.parent, own));
}

} // namespace skinsmith
