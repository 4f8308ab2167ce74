#include "core/model/puppet.h"

#include <algorithm>
#include <cmath>

namespace skinsmith {

QList<int> Puppet::bonesOf(BoneRole role) const {
    QList<int> indices;
    for (int index = 0; index < bones.size(); ++index) {
        if (bones[index].role == role) {
            indices.append(index);
        }
    }
    std::ranges::stable_sort(indices, {}, [this](int index) { return bones[index].joint.x(); });
    return indices;
}

QRectF Puppet::faceBox() const {
    QRectF face;
    for (const Bone& bone : bones) {
        if (bone.role == BoneRole::Eye || bone.role == BoneRole::Mouth) {
            face |= bone.box();
        }
    }
    return face;
}

bool Puppet::isFrontView() const {
    constexpr double furthestAside = 0.06;
    return plan != BodyPlan::Quadruped && plan != BodyPlan::Fish && !facesLeft && has(BoneRole::Eye) &&
           std::abs(faceBox().center().x() - bones[1].joint.x()) < furthestAside * height();
}

int Puppet::indexOf(const QString& name) const {
    const auto found = std::ranges::find(bones, name, &Bone::name);
    return found == bones.end() ? -1 : static_cast<int>(found - bones.begin());
}

Pose poseBetween(const Pose& from, const Pose& to, double share) {
    Pose pose{.look = from.look + (share * (to.look - from.look)), .easing = to.easing};
    for (const QString& name : from.bones.keys() + to.bones.keys()) {
        const BonePose one = from.bones.value(name);
        const BonePose other = to.bones.value(name);
        pose.bones.insert(name,
                          {one.move + (share * (other.move - one.move)),
                           std::lerp(one.turn, other.turn, share), std::lerp(one.bend, other.bend, share),
                           std::clamp(std::lerp(one.stretch, other.stretch, share), 0.2, 5.0),
                           share < 0.25 ? one.order : other.order, std::lerp(one.twist, other.twist, share)});
    }
    return pose;
}

} // namespace skinsmith
