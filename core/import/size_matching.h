#pragma once

#include "core/repair/fitting.h"

namespace skinsmith {

/// What to scale `poses` by, for the body to be as large as in `usual`. It goes by the poses that are most
/// alike.
double sizeToMatch(const QList<LooseFrame>& poses, const QList<LooseFrame>& usual);

/// Whether `left` is `right` flipped as one picture, so that its poses are in reverse order.
bool isWholeStripMirrored(const QList<LooseFrame>& left, const QList<LooseFrame>& right);

} // namespace skinsmith
