#pragma once

#include "core/puppet/motion.h"

/// Fitting one key of a motion to one puppet's bones and proportions, and back.
namespace skinsmith {

/// As far as a motion's `look` goes.
constexpr double widestLook = 6;

Pose poseOfKey(MotionKey key, const Puppet& puppet);
/// Without its drawings. Ears are left out, since they trail by themselves.
MotionKey keyOfPose(const Pose& pose, const Puppet& puppet);

/// How far the face moves, across and down, for each 1 of a motion's `look`.
QPointF lookUnitOf(const Puppet& puppet);

/// With the arms foreshortened, and the raised ones bent up, by an `amount` from 0 to 1. It is the same
/// gesture in less room.
Pose withArmsDrawnIn(Pose pose, const Puppet& puppet, double amount);

} // namespace skinsmith
