#pragma once

#include "core/support/result.h"

#include <QMap>
#include <QStringList>

namespace skinsmith {

/// Contents by relative path.
using FileSet = QMap<QString, QByteArray>;

/// Lower-case hexadecimal.
QString sha256Of(const QByteArray& bytes);
/// Empty if the file cannot be read.
QString sha256OfFile(const QString& path);

/// Everything beneath `folder` but folders, hidden files too, sorted. Links are listed and not followed.
QStringList filesUnder(const QString& folder);

/// Writes and flushes a new folder.
Status writeTree(const QString& folder, const FileSet& files);

/// Puts `staged` at `target` in one step where the system can. What was at `target` ends up at `staged`.
Status swapIntoPlace(const QString& staged, const QString& target);

/// Replaces `entries` of `folder`, in order, with their contents in `files`. Nothing is touched until all
/// the new bytes are on the disk, and a failure after that is rolled back.
Status replaceEntries(const QString& folder, const FileSet& files, const QStringList& entries);

} // namespace skinsmith
