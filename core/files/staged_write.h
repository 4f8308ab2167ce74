#pragma once

#include "core/files/file_set.h"

namespace skinsmith {

/// Puts `staged` at `target`, in one step where the system can. What was at `target` ends up at `staged`.
Status swapIntoPlace(const QString& staged, const QString& target);

/// Replaces `entries` of `folder` with their contents in `files`. Nothing is touched until all the new bytes
/// are on the disk, and a failure after that is rolled back. On Linux they all change in one step, so a
/// killed run leaves all of the old ones or all of the new.
Status replaceEntries(const QString& folder, FileSet files, QStringList entries);

/// Tidies up after a run that was killed. What the folder shows stays the same.
Status finishInterruptedWrite(const QString& folder);

} // namespace skinsmith
