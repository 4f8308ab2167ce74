#pragma once

#include "core/image/frame.h"

namespace skinsmith {

/// How large the body is drawn in each frame of each clip, as a factor with no unit. Heads are laid over each
/// other, within and across clips, and all those measures are then solved together, so that a few wrong ones
/// count for nothing. No frame is empty.
QList<QList<double>> solveSizes(const QList<QList<Frame>>& clips);

/// Round the part of the upper body that has most detail, which is nearly always the face.
QRectF faceZoneOf(const Frame& frame);

/// Takes what both of these need of a frame, ahead of them.
void measureForSize(const Frame& frame);

} // namespace skinsmith
