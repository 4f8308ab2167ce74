#pragma once

#include "core/image/frame.h"

namespace skinsmith {

/// How large the body is drawn in each frame of each clip, as a factor with no unit. Heads are laid over each
/// other, within and across clips, and all those measures are then solved together, so that a few wrong ones
/// count for nothing. An empty frame gets the usual size.
QList<QList<double>> solveSizes(const QList<QList<Frame>>& clips);

} // namespace skinsmith
