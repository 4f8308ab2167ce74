#pragma once

#include "core/repair/fitting.h"

namespace skinsmith {

/// What to scale `poses` by, for the body to be as large as in `usual`. It goes by the poses that are most
/// alike.
double sizeToMatch(const QList<PoseSet::Pose>& poses, const QList<PoseSet::Pose>& usual);

/// Whether `left` is `right` flipped as one picture, so that its poses are in reverse order.
bool isWholeStripMirrored(const QList<PoseSet::Pose>& left, const QList<PoseSet::Pose>& right);

} // namespace skinsmith
