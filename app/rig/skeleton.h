#pragma once

#include "app/rig/poses.h"
#include "app/rig/rig.h"

#include <QTransform>

namespace skinsmith::rig {

/// For each bone, the transform from its part's coordinates to the cell's, facing right.
/// A bone inherits its parent's movement and turn. A squash carries children along but never resizes them,
/// so the head and the badge keep their size however the body stretches.
QList<QTransform> placeBones(const Rig& rig, const Pose& pose);

} // namespace skinsmith::rig
