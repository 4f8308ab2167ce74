#pragma once

#include "core/model/fault.h"
#include "core/model/review.h"

namespace skinsmith {

struct StoredReview {
    Review review;
    /// What could not be read. A damaged record costs only itself.
    Faults faults;
};

/// The `review` of a skin's sidecar, or an empty one. See docs/review.md.
StoredReview readReview(const QString& entryPath);
/// The same, from the sidecar at that path.
StoredReview readReviewAt(const QString& path);
/// The sidecar that holds it: the one in the repository's folder of reviews, if there is one, or else the
/// skin's own. A zip is never written to, so its skins' reviews lie beside it.
QString reviewPathOf(const QString& entryPath);

/// Makes in the sidecar the changes that lead from `before` to `after`. Every other record and key stays as
/// it is on the disk, so what somebody else has added meanwhile is kept.
Status changeReview(const QString& entryPath, const Review& before, const Review& after);

/// The same changes, made to `review`.
Review rebased(const Review& review, const Review& before, const Review& after);

/// In the order of the file, which is by clip and frame, so that branches seldom touch the same lines.
Review sorted(Review review);

/// The review as a sidecar's JSON, and back. What is damaged is left out.
QByteArray encodeReview(const Review& review);
Review decodeReview(const QByteArray& json);

} // namespace skinsmith
