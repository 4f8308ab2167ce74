#pragma once

#include "app/rig/poses.h"
#include "app/rig/rig.h"

#include <QImage>

namespace skinsmith::rig {

/// One cell in straight Format_ARGB32, with RGB 0 wherever alpha is 0.
QImage paintFrame(const Rig& rig, const Pose& pose);

} // namespace skinsmith::rig
