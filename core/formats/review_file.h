#pragma once

#include "core/model/fault.h"
#include "core/model/review.h"

namespace skinsmith {

/// The `review` of a skin's sidecar, or an empty one. See docs/review.md.
Result<Review, Fault> readReview(const QString& entryPath);

/// Makes in the sidecar the changes that lead from `before` to `after`. Every other record and key stays as
/// it is on the disk, so what somebody else has added meanwhile is kept.
Status changeReview(const QString& entryPath, const Review& before, const Review& after);

/// The same changes, made to `review`.
Review rebased(const Review& review, const Review& before, const Review& after);

/// In the order of the file, which is by clip and frame, so that branches seldom touch the same lines.
Review sorted(Review review);

} // namespace skinsmith
