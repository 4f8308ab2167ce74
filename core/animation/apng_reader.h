#pragma once

#include "core/animation/animation.h"
#include "core/base/read_failure.h"

namespace skinsmith {

/// By its chunks alone; 0 if they are damaged.
int apngFrameCount(const QByteArray& bytes);

/// Every picture of an animated PNG whose canvas has that size, as it shows.
ReadResult<Animation> decodeApng(const QByteArray& bytes, QSize size);

} // namespace skinsmith
