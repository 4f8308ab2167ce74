#pragma once

#include <QStringList>

namespace skinsmith {

/// Whether the lines of a `.gitignore` would leave out the file or folder at `path`, which is relative to
/// theirs.
bool isIgnoredBy(const QStringList& patterns, const QString& path, bool isFolder);

} // namespace skinsmith
