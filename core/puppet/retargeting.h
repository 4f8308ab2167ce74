#pragma once

#include "core/puppet/motion.h"

namespace skinsmith {

/// One frame of a motion, on one puppet.
struct ActedFrame {
    Pose pose;
    QString eyes;
    QString mouth;
};

/// The motion in `count` frames, fitted to the puppet's proportions. Ears and tails trail behind the body.
/// `energy` is 1 for the motion as it is written.
QList<ActedFrame> actMotion(const Motion& motion, const Puppet& puppet, int count, double energy);
/// The other way round, so that another puppet can act it.
Motion motionOfFrames(const QString& name, const QList<ActedFrame>& frames, const Puppet& puppet);
/// With the arms foreshortened, and the raised ones bent up, by an `amount` from 0 to 1. It is the same
/// gesture in less room.
Pose withArmsDrawnIn(Pose pose, const Puppet& puppet, double amount);
/// Left for right, without flipping the drawing.
Pose mirroredPose(const Pose& pose, const Puppet& puppet);

} // namespace skinsmith
