#pragma once

#include "core/animation/animation.h"
#include "core/support/read_failure.h"

namespace skinsmith {

/// Every picture of a GIF or WebP, as it shows; or the one of a still image, with no duration.
ReadResult<Animation> decodeAnimation(const QByteArray& bytes);

} // namespace skinsmith
