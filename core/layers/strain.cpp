#include "core/layers/strain.h"

#include <QLineF>

namespace skinsmith {

namespace {

/// Down the middle of the part, and halfway to each of its sides.
QList<QPointF> probesOf(const Bone& bone, const Puppet& puppet) {
    constexpr int count = 10;
    QList<QPointF> probes;
    const double aside = std::min(bone.width, 0.4 * puppet.height()) / 4;
    for (int index = 0; index <= count; ++index) {
        const double share = 2.0 * index / count;
        const QLineF link = share < 1 ? QLineF(bone.joint, bone.middle) : QLineF(bone.middle, bone.tip);
        const QPointF across = QPointF(-link.dy(), link.dx()) * aside / std::max(1.0, link.length());
        const QPointF middle = link.pointAt(share < 1 ? share : share - 1);
        probes << middle << middle + across << middle - across;
    }
    return probes;
}

double greatestStretchOf(const QTransform& map) {
    return (std::hypot(map.m11() + map.m22(), map.m12() - map.m21()) +
            std::hypot(map.m11() - map.m22(), map.m12() + map.m21())) /
           2;
}

std::optional<Strain> strainOf(const Puppet& puppet, const PosedSkeleton& skeleton, int index) {
    // Where a part bends, its outer side has to give this much.
    constexpr double mostAtAJoint = 2.3;
    constexpr double mostIfRigid = 1.3;
    // A part that has left its place by more than this share of its width shows a gap.
    constexpr double widestGap = 0.6;

    const Bone& bone = puppet.bones[index];
    const QPointF joint = skeleton.map(index, bone.joint);
    if (bone.role == BoneRole::Arm &&
        distanceBetween(joint, skeleton.map(bone.parent, bone.joint)) > widestGap * bone.width) {
        return Strain{index, Strain::Kind::Torn, joint};
    }
    const double step = 0.004 * puppet.height();
    for (const QPointF probe : probesOf(bone, puppet)) {
        const QPointF at = skeleton.map(index, probe);
        const QPointF right = (skeleton.map(index, probe + QPointF(step, 0)) - at) / step;
        const QPointF down = (skeleton.map(index, probe + QPointF(0, step)) - at) / step;
        const QTransform local(right.x(), right.y(), down.x(), down.y(), 0, 0);
        if (local.determinant() <= 0) {
            return Strain{index, Strain::Kind::Folded, at};
        }
        const bool isRigidHere =
            bone.flex == Flex::Rigid && bone.isLimb() && bone.weights.at(probe).first == 1;
        if (greatestStretchOf(local) > (isRigidHere ? mostIfRigid : mostAtAJoint)) {
            return Strain{index, Strain::Kind::Stretched, at};
        }
    }
    return std::nullopt;
}

} // namespace

QList<Strain> strainsOf(const Puppet& puppet, const Pose& pose) {
    const PosedSkeleton skeleton(puppet, pose);
    QList<Strain> strains;
    for (int index = 1; index < puppet.bones.size(); ++index) {
        if (const std::optional<Strain> strain =
                puppet.bones[index].isMark() ? std::nullopt : strainOf(puppet, skeleton, index)) {
            strains.append(*strain);
        }
    }
    return strains;
}

} // namespace skinsmith
