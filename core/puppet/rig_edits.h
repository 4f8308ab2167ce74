#pragma once

#include "core/puppet/figure_map.h"

namespace skinsmith {

/// The least height that can be asked for, in the cell's pixels.
constexpr int shortestPuppet = 8;

enum class Joint { First, Middle, Tip };

QPointF placeOfJoint(const Bone& bone, Joint joint);
/// Those that the artist can move.
QList<Joint> jointsOf(const Bone& bone);

/// The first kind of part that the puppet should have more of, unless the artist has said that it has not.
std::optional<BoneRole> doubtAbout(const Puppet& puppet);

/// Changes to a puppet that has its drawing. Bones are named by their indices, and points are the drawing's.
/// Each gives a whole puppet, and leaves this one as it is.
class RigEditor {
public:
    explicit RigEditor(Puppet puppet);

    const Puppet& puppet() const { return m_puppet; }
    const FigureMap& map() const { return m_map; }

    /// The whole limb that ends at the point, the eye or the mouth that is there, or a head on a neck there.
    Puppet withPartAt(BoneRole role, QPointF point) const;
    Puppet withGrownArm() const;
    /// What it held goes to its parent.
    Puppet withoutPart(int bone) const;
    Puppet withJointAt(int bone, Joint joint, QPointF point) const;
    Puppet withFlex(int bone, Flex flex) const;
    /// It keeps every part, and gains those of the plan that are found.
    Puppet withPlan(BodyPlan plan) const;
    /// The patch of one colour at the point goes to that bone's part.
    Puppet withPatchGiven(int bone, QPointF point) const;
    Puppet withStrokeGiven(int bone, const QPolygonF& stroke, double radius) const;

private:
    Puppet withBone(Puppet puppet, const Bone& bone) const;
    Puppet withCellsGiven(int bone, const PixelMask& cells) const;

    Puppet m_puppet;
    FigureMap m_map;
};

} // namespace skinsmith
