#pragma once

#include "core/support/read_failure.h"

#include <QByteArray>

#include <optional>

namespace skinsmith {

/// Reads a whole regular file. Missing, empty and oversized files and Git LFS pointers are told apart.
ReadResult<QByteArray> readFile(const QString& path, qint64 maximumBytes);

/// What is written among a zip's unpacked files would be lost with them.
Status checkNotInZip(const QString& path);

/// Replaces `path` in one step, making its folder if need be. A failure leaves the old file whole.
Status writeFile(const QString& path, const QByteArray& bytes);

/// Why a path taken from a manifest in `folder` must not be opened, if there is a reason.
std::optional<QString> whyPathEscapes(const QString& folder, const QString& relativePath);

/// Whether anything has this name, if only a link that leads nowhere.
bool isPresent(const QString& path);

/// Whether the path is one of the program's own resources, which cannot be written to.
inline bool isBundled(const QString& path) {
    return path.startsWith(':');
}

/// Whether two paths lead to one existing file, through links too.
bool isSameFile(const QString& first, const QString& second);

} // namespace skinsmith
