#pragma once

#include "core/base/read_failure.h"

#include <memory>
#include <optional>

namespace skinsmith {

/// Keeps a zip's unpacked files on the disk. They go when the last hold on them does.
using ZipHold = std::shared_ptr<const void>;

struct UnpackedZip {
    /// A temporary folder with the zip's contents, less any folders that only wrap them.
    QString folder;
    ZipHold hold;
};

bool isZipName(const QString& path);

ReadResult<UnpackedZip> openZip(const QString& zipPath);
/// Unpacks the zip that `path` was found in again, if its files have gone. Null for any other path.
ZipHold holdZipOf(const QString& path);

/// Whether the path is in such a folder, where nothing may be written because it would be lost.
bool isInZip(const QString& path);
/// Such a path as the user knows it, through the zip's name. Any other stays as it is.
QString shownPath(const QString& path);
/// Where a file that belongs at such a path can be kept instead: `a.zip/b/c` gives `a.zip.b.c`.
QString pathBesideZip(const QString& path);
/// For a path in a zip whose names are not Unicode, a sentence that says so.
std::optional<QString> zipNamesRemark(const QString& path);

} // namespace skinsmith
