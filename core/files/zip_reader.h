#pragma once

#include "core/base/read_failure.h"
#include "core/files/file_set.h"

namespace skinsmith {

/// How a zip's names were read, from the surest way to the least sure.
enum class ZipNames { Unicode, Gbk, Cp437 };

/// Unpacks into `folder`, once the zip's directory has shown that it is within the limits and that no entry
/// would leave that folder. Links become plain files, and macOS's resource forks are left out.
ReadResult<ZipNames> unpackZip(const QString& zipPath, const QString& folder);

/// The same for a zip in memory, whose files stay in memory.
ReadResult<FileSet> readZip(const QByteArray& bytes);

/// The file names in the zip's directory, without their folders. Empty if it is no zip.
QStringList fileNamesInZip(const QString& zipPath);

} // namespace skinsmith
