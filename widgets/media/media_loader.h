#pragma once

#include "core/base/result.h"
#include "widgets/media/media.h"

namespace skinsmith {

/// Loads the plug-in at the first call.
Result<Media*> loadMedia();

} // namespace skinsmith
