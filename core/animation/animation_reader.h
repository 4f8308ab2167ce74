#pragma once

#include "core/animation/animation.h"
#include "core/base/read_failure.h"

namespace skinsmith {

/// In all the pictures that decodeAnimation() would give, by the file's headers alone.
qint64 pixelsInAnimation(const QByteArray& bytes);

/// Every picture of a GIF, WebP or animated PNG, as it shows; or the one of a still image, upright and with
/// no duration.
ReadResult<Animation> decodeAnimation(const QByteArray& bytes);

} // namespace skinsmith
