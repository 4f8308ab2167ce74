#pragma once

#include "core/support/result.h"
#include "media/media.h"

namespace skinsmith {

/// Loads the plug-in at the first call.
Result<Media*> loadMedia();

} // namespace skinsmith
