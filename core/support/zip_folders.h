#pragma once

#include "core/support/read_failure.h"

namespace skinsmith {

bool isZipName(const QString& path);

/// A temporary folder with the zip's contents, less any folders that only wrap them. It lasts until the
/// program ends.
ReadResult<QString> folderOfZip(const QString& zipPath);

/// Whether the path is in such a folder, where nothing may be written because it would be lost.
bool isInZip(const QString& path);

/// Such a path as the user knows it, through the zip's name. Any other stays as it is.
QString shownPath(const QString& path);

} // namespace skinsmith
