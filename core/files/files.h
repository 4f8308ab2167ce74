#pragma once

#include "core/base/read_failure.h"

#include <QIODevice>

#include <functional>
#include <optional>

namespace skinsmith {

/// Reads a whole regular file. Missing, empty and oversized files and Git LFS pointers are told apart.
ReadResult<QByteArray> readFile(const QString& path, qint64 maximumBytes);

/// What is written among a zip's unpacked files would be lost with them.
Status checkNotInZip(const QString& path);

/// Fails for a pipe, a device or a folder, which writing a file would destroy.
Status checkReplaceable(const QString& path);
/// Gives `fresh`, and all within it, the owners and modes of their like in `old`, as far as the user may.
void keepOwnersAndModes(const QString& old, const QString& fresh);

/// Replaces `path` in one step, making its folder if need be. A failure leaves the old file whole. A link is
/// followed, and the owner and the mode are kept.
Status writeFile(const QString& path, const QByteArray& bytes);
/// One write to a full disk may take only some of the bytes and give no error. This goes on until it has the
/// error.
bool writeAll(QIODevice& out, QByteArrayView bytes);
/// Writes a file's contents piece by piece.
using ContentWriter = std::function<Status(QIODevice&)>;
/// The same, for contents that are too large to hold.
Status writeFile(const QString& path, const ContentWriter& write);

/// Why a path taken from a manifest in `folder` must not be opened, if there is a reason.
std::optional<QString> whyPathEscapes(const QString& folder, const QString& relativePath);

struct UndecodableEntry {
    QString name;
    bool isFolder = false;
};

/// The entries of `folder` that Qt neither lists nor opens, because their names are not UTF-8: the files with
/// one of these suffixes, and the folders that hold any. Each bad byte is given as U+FFFD.
QList<UndecodableEntry> undecodableEntriesOf(const QString& folder, const QStringList& suffixes);
/// Why nothing is found at `path`, if that is because of such a name.
std::optional<QString> whyNameIsUndecodable(const QString& path);

/// Whether anything has this name, if only a link that leads nowhere.
bool isPresent(const QString& path);

/// Whether the path is one of the program's own resources, which cannot be written to.
inline bool isBundled(const QString& path) {
    return path.startsWith(':');
}

/// Whether two paths lead to one existing file, through links too.
bool isSameFile(const QString& first, const QString& second);

} // namespace skinsmith
