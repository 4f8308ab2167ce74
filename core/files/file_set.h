#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QStringList>

namespace skinsmith {

/// Contents by relative path.
using FileSet = QMap<QString, QByteArray>;

/// The contents of a file that is meant to be empty. Null bytes are an encoder's failure.
inline QByteArray emptyFile() {
    return {"", 0};
}

/// Lower-case hexadecimal.
QString sha256Of(const QByteArray& bytes);
/// Empty if the file cannot be read.
QString sha256OfFile(const QString& path);

/// Everything beneath `folder` but folders, hidden files too, sorted. Links are listed and not followed.
QStringList filesUnder(const QString& folder);

/// Reads `name` into `files`, if it is a readable file that lies within `folder`.
void addIfInside(FileSet& files, const QString& folder, const QString& name);

/// Writes and flushes a new folder.
Status writeTree(const QString& folder, const FileSet& files);

} // namespace skinsmith
