#pragma once

#include "core/puppet/motion.h"

namespace skinsmith {

/// One frame of a motion, on one puppet.
struct ActedFrame {
    Pose pose;
    QString eyes;
    QString mouth;
    double durationMs = 0;
};

/// The motion in frames of those durations, fitted to the puppet's proportions. Ears and tails trail behind
/// the body. `energy` is 1 for the motion as it is written.
QList<ActedFrame> actMotion(const Motion& motion, const Puppet& puppet, const QList<double>& durationsMs,
                            double energy);
/// The other way round, so that another puppet can act it.
Motion motionOfFrames(const QString& name, const QList<ActedFrame>& frames, const Puppet& puppet);
/// Each part that the pose strains is brought as near to its rest as it has to be.
Pose withoutStrain(Pose pose, const Puppet& puppet);
/// Left for right, without flipping the drawing.
Pose mirroredPose(const Pose& pose, const Puppet& puppet);

} // namespace skinsmith
