#include "core/puppet/rig_edits.h"

#include "core/formats/project/puppet_data.h"
#include "core/puppet/face_finder.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/limbs.h"
#include "core/puppet/rigging.h"

#include <QLineF>

namespace skinsmith {

namespace {

void removeBone(Puppet& puppet, int index) {
    const int parent = puppet.bones[index].parent;
    puppet.bones.removeAt(index);
    for (Bone& bone : puppet.bones) {
        bone.parent = bone.parent == index ? parent : bone.parent - (bone.parent > index ? 1 : 0);
    }
}

/// A mark that is clicked again is replaced, and so is a limb that was taken for another kind. One that only
/// overlaps the new limb is not.
bool givesWayTo(const Bone& added, QPointF click, const Bone& other) {
    if (added.isMark()) {
        return other.role == added.role && other.box().contains(click);
    }
    return added.isLimb() && other.isLimb() && added.role != BoneRole::Prop && other.role != BoneRole::Prop &&
           other.region.contains(click) &&
           distanceBetween(click, other.tip) < distanceBetween(click, other.joint);
}

int usualCountOf(BoneRole role, const Puppet& puppet) {
    using enum BodyPlan;
    const BodyPlan plan = puppet.plan;
    switch (role) {
    case BoneRole::Eye: {
        const QRectF face = puppet.faceBox();
        const bool isInTheMiddle =
            face.left() < puppet.bones[1].joint.x() && face.right() > puppet.bones[1].joint.x();
        return isInTheMiddle || plan == Fish || plan == Bird || plan == Quadruped ? 1 : 2;
    }
    case BoneRole::Arm: return plan == Quadruped || plan == Fish ? 0 : plan == Bird ? 1 : 2;
    case BoneRole::Leg: return plan == Fish ? 0 : 2;
    default: return 0;
    }
}

} // namespace

QPointF placeOfJoint(const Bone& bone, Joint joint) {
    return joint == Joint::First ? bone.joint : joint == Joint::Middle ? bone.middle : bone.tip;
}

QList<Joint> jointsOf(const Bone& bone) {
    if (bone.role == BoneRole::Root || bone.role == BoneRole::Body) {
        return {};
    }
    if (bone.isLimb() && bone.flex == Flex::Jointed) {
        return {Joint::First, Joint::Middle, Joint::Tip};
    }
    return {Joint::First, Joint::Tip};
}

std::optional<BoneRole> doubtAbout(const Puppet& puppet) {
    for (const BoneRole role : {BoneRole::Eye, BoneRole::Arm, BoneRole::Leg}) {
        if (!puppet.lacks.contains(role) && puppet.bonesOf(role).size() < usualCountOf(role, puppet)) {
            return role;
        }
    }
    return std::nullopt;
}

RigEditor::RigEditor(Puppet puppet) : m_puppet(std::move(puppet)), m_map(m_puppet.drawing.pixels()) {}

Puppet RigEditor::withBone(Puppet puppet, const Bone& bone) const {
    if (puppet.bones.size() >= mostBones) {
        return puppet;
    }
    puppet.bones.append(bone);
    giveCells(puppet.bones, static_cast<int>(puppet.bones.size()) - 1, bone.region);
    return assembled(puppet, m_map);
}

Puppet RigEditor::withPartAt(BoneRole role, QPointF point) const {
    Puppet puppet = m_puppet;
    Bone bone{.role = role, .joint = point};
    if (role == BoneRole::Head) {
        bone.tip = {point.x(), std::min(point.y() - 1, puppet.bones[0].tip.y())};
        if (const int earlier = puppet.bonesOf(role).value(0, -1); earlier >= 0) {
            bone.name = puppet.bones[earlier].name;
            removeBone(puppet, earlier);
        }
    } else if (role == BoneRole::Badge) {
        bone.tip = point + (0.05 * puppet.height() * QPointF(1, 1));
    } else if (bone.isMark()) {
        bone = markAt(point, role, puppet);
    } else if (role == BoneRole::Prop) {
        bone = propAt(point, m_map, puppet);
    } else {
        bone = limbEndingAt(point, role, m_map, puppet);
    }
    for (int index = static_cast<int>(puppet.bones.size()) - 1; index > 1; --index) {
        if (givesWayTo(bone, point, puppet.bones[index])) {
            removeBone(puppet, index);
        }
    }
    if (role == BoneRole::Leg && (puppet.plan == BodyPlan::Blob || puppet.plan == BodyPlan::Sitting)) {
        puppet.plan = BodyPlan::Biped;
    }
    puppet.lacks.removeAll(role);
    return withBone(puppet, bone);
}

Puppet RigEditor::withGrownArm() const {
    return withBone(m_puppet, grownArmFor(m_puppet));
}

Puppet RigEditor::withoutPart(int bone) const {
    Puppet puppet = m_puppet;
    if (bone > 1) {
        removeBone(puppet, bone);
    }
    return assembled(puppet, m_map);
}

Puppet RigEditor::withJointAt(int bone, Joint joint, QPointF point) const {
    Puppet puppet = m_puppet;
    Bone& own = puppet.bones[bone];
    const QSize size = puppet.drawing.pixels().size();
    // A grown arm reaches out of the drawing.
    const double beyond = own.isGrown ? 0.3 * puppet.height() : 0;
    point = {std::clamp(point.x(), -beyond, size.width() + beyond),
             std::clamp<double>(point.y(), 0, size.height())};
    // A mark keeps its size when its middle is moved.
    if (own.isMark() && joint == Joint::First) {
        own.tip += point - own.joint;
    }
    if (joint != Joint::Middle) {
        own.middle += (point - placeOfJoint(own, joint)) / 2;
    }
    (joint == Joint::First ? own.joint : joint == Joint::Middle ? own.middle : own.tip) = point;
    if (distanceBetween(own.joint, own.tip) < 2 ||
        (own.isMark() && own.box().width() * own.box().height() < 4)) {
        return m_puppet;
    }
    if (own.flex != Flex::Jointed) {
        own.middle = (own.joint + own.tip) / 2;
    }
    own.end = own.middle + (0.6 * (own.tip - own.middle));
    // A limb that is pulled far, or beyond its part, is given the part that lies along it.
    const bool hasGoneFar = distanceBetween(placeOfJoint(m_puppet.bones[bone], joint), point) > own.width;
    const bool isOnItsPart = !hasGoneFar && own.region.contains(own.middle) &&
                             own.region.contains(own.joint + (0.3 * (own.middle - own.joint))) &&
                             own.region.contains(own.end);
    if (own.isLimb() && own.role != BoneRole::Prop && !own.isGrown && !isOnItsPart) {
        const Bone along = limbAlong(own, m_map);
        own.width = along.width;
        own.region = along.region;
        giveCells(puppet.bones, bone, along.region);
    }
    return assembled(puppet, m_map);
}

Puppet RigEditor::withFlex(int bone, Flex flex) const {
    Puppet puppet = m_puppet;
    puppet.bones[bone].flex = flex;
    return assembled(puppet, m_map);
}

Puppet RigEditor::withPlan(BodyPlan plan) const {
    Puppet puppet = m_puppet;
    puppet.plan = plan;
    for (Bone found : proposePuppet(puppet.drawing.pixels(), plan).bones) {
        const bool isTaken = std::ranges::any_of(
            m_puppet.bones, [&](const Bone& bone) { return bone.region.contains(found.middle); });
        if (found.role > BoneRole::Body && !found.isMark() && !m_puppet.has(found.role) &&
            !m_puppet.lacks.contains(found.role) && !isTaken && puppet.bones.size() < mostBones) {
            found.name.clear();
            found.parent = -1;
            puppet.bones.append(found);
        }
    }
    return assembled(puppet, m_map);
}

Puppet RigEditor::withCellsGiven(int bone, const PixelMask& cells) const {
    Puppet puppet = m_puppet;
    if (Bone& own = puppet.bones[bone]; own.isLimb() && own.region.isEmpty() && !own.isGrown) {
        own.region = {m_map.pitch, PixelMask(cells.size())};
    }
    giveCells(puppet.bones, bone, m_map.regionOf(cells));
    return puppet;
}

Puppet RigEditor::withPatchGiven(int bone, QPointF point) const {
    return withCellsGiven(bone, patchAt(point, m_map));
}

Puppet RigEditor::withStrokeGiven(int bone, const QPolygonF& stroke, double radius) const {
    PixelMask line(m_map.shape.size());
    for (qsizetype index = 0; index < stroke.size(); ++index) {
        const QLineF link(stroke[std::max<qsizetype>(0, index - 1)], stroke[index]);
        const int steps = 1 + qCeil(link.length() / m_map.pitch);
        for (int step = 0; step <= steps; ++step) {
            if (const QPoint cell = m_map.cellAt(link.pointAt(1.0 * step / steps)); line.contains(cell)) {
                line[cell] = true;
            }
        }
    }
    const PixelMap<float> distance = distanceTo(line);
    return withCellsGiven(bone,
                          {line.size(), [&](QPoint cell) { return distance[cell] * m_map.pitch <= radius; }});
}

} // namespace skinsmith
