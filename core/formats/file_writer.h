#pragma once

#include "core/files/file_set.h"

namespace skinsmith {

/// Writes those of `files` that differ from the ones in `folder`: all of them, or none. Null bytes are an
/// encoder's failure. Where the system cannot change them at once, images go first and a catalog's manifest
/// last, so that nothing names a file that is not there.
Status writeTogether(const QString& folder, FileSet files);

} // namespace skinsmith
