#pragma once

#include "core/model/puppet.h"

#include <QTransform>

namespace skinsmith {

/// How much of a bone's own movement a point of its part takes: none where it meets its parent, so that no
/// gap can open there, and all of it further out.
double weightOn(const Bone& bone, QPointF point);

/// Says where a pose takes each point of each part.
class PosedSkeleton {
public:
    /// The puppet must outlive it.
    PosedSkeleton(const Puppet& puppet, const Pose& pose);

    QPointF map(int bone, QPointF point) const;

private:
    QPointF withFaceSlid(QPointF point) const;
    QPointF mapBody(int index, QPointF point) const;
    QPointF mapLeg(int index, QPointF point) const;
    QPointF shearLeg(int index, QPointF point) const;
    QPointF mapLimb(int index, QPointF point) const;

    const Puppet& m_puppet;
    QList<BonePose> m_poses;
    /// What each bone's parent does at its joint, without any squash or bend.
    QList<QTransform> m_carriers;
    bool m_hasLegs = false;
    int m_faceBone = -1;
    QPointF m_faceCentre;
    double m_faceRadius = 1;
    QPointF m_look;
};

} // namespace skinsmith
