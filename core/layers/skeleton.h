#pragma once

#include "core/model/puppet.h"

#include <QTransform>

namespace skinsmith {

/// The turns at a chain's first joint and at its middle one that bring `held`, a point beyond that, as near
/// to `target` as the chain's length lets it. All are in the drawing's own space. `side` is 1 to bend
/// clockwise, or −1.
BonePose reachFor(const Bone& bone, QPointF held, QPointF target, int side);

/// The way that a chain bends: as it was drawn, or else as `otherwise` says.
int bendSideOf(const Bone& bone, int otherwise);

/// Says where a pose takes each point of each part.
class PosedSkeleton {
public:
    /// The puppet must outlive it.
    PosedSkeleton(const Puppet& puppet, const Pose& pose);

    QPointF map(int bone, QPointF point) const;
    /// What the bone's parent does at its joint, without any squash or bend.
    const QTransform& carrierOf(int bone) const { return m_carriers[bone]; }

private:
    /// The head's map is that of the whole trunk, so a limb that starts near the neck stays joined there.
    bool followsNeck(const Bone& bone) const;
    QPointF mapOnParent(const Bone& bone, QPointF point) const;
    QTransform carrierAt(const Bone& bone) const;
    /// A leg's pose says where its foot goes. This gives the turns of its joints that put it there.
    BonePose plantedPoseOf(int index) const;
    /// A foot goes by the root, so that it stays planted whatever the body does.
    QPointF planted(int index, QPointF point) const;

    QPointF mapBody(int index, QPointF point, const JointWeights& weights) const;
    QPointF mapSoftLeg(int index, QPointF point) const;
    QPointF shearLeg(int index, QPointF point) const;
    QPointF mapChain(int index, QPointF point, const JointWeights& weights) const;

    const Puppet& m_puppet;
    QList<BonePose> m_poses;
    QList<QTransform> m_carriers;
    int m_head = -1;
    /// How far each leg's foot is drawn up toward its hip, as the leg is foreshortened.
    QList<QPointF> m_shortenings;
    /// How far a point that stands out fully is moved by the turn of the face, and by that of the body.
    QPointF m_look;
    QPointF m_twist;
};

} // namespace skinsmith
