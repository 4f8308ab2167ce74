#pragma once

#include "core/base/result.h"

#include <QDir>
#include <QMap>

#include <functional>
#include <optional>

namespace skinsmith {

/// These run `git`. They change nothing in the repository, and fetch nothing.

/// The folder above `path` that has a `.git`, if any does. A submodule counts as part of the checkout around
/// it.
std::optional<QDir> checkoutAround(const QString& path);

/// One file as a revision has it; nothing if it has none.
std::optional<QByteArray> fileInGit(const QString& revision, const QString& path);

/// The absolute paths of the files and folders in `folders` that git does not track and has been told to
/// ignore.
QStringList ignoredByGit(const QString& root, const QStringList& folders);

/// A file or a folder that a branch has moved. An empty one moves nothing.
struct Move {
    QString from;
    QString to;

    /// Where something at or below `to` was. Any other path comes back as it is.
    QString earlierPathOf(const QString& path) const;
};

/// A folder, or one file, as a revision has it.
class GitSnapshot {
public:
    /// `move` says where the revision has it, if that is elsewhere.
    static Result<GitSnapshot> of(const QString& revision, const QString& path, const Move& move = {});

    /// Each file's size, by its path from the folder.
    QMap<QString, qint64> sizes() const;
    /// Writes those for which `isWanted` holds.
    Status extract(const QDir& target, const std::function<bool(const QString&)>& isWanted) const;

private:
    struct File {
        QByteArray id;
        qint64 size = 0;
        /// The SHA-256 of its contents, if git has only a pointer to those in Git LFS.
        QString lfsHash;
    };

    Status readLfsPointers();
    Result<QByteArrayList> contentsOf(const QStringList& names) const;
    Result<QByteArray> lfsContentsOf(const QString& name) const;

    QString m_folder;
    QMap<QString, File> m_files;
};

/// What has happened in a repository since the branch left a revision. Paths are absolute, with links
/// resolved.
struct GitChanges {
    /// The revision itself, and where the branch left it.
    QString tip;
    QString fork;
    /// With the files that git does not know yet.
    QStringList paths;
    /// The files that are gone from one place, and are unchanged in just one other.
    QList<Move> moves;
    /// The commit that each submodule had at the fork, where that is at hand.
    QMap<QString, QString> submoduleForks;
    /// Submodules that were moved to another commit, and whose files are not there to be checked.
    QStringList absentSubmodules;

    /// Whether the branch changed the file, anything in the folder, or a link on the way to either.
    bool touches(const QString& path) const;
    /// The commit that has the earlier version of it. Nothing if a link now leads elsewhere.
    std::optional<QString> forkOf(const QString& path) const;
};

Result<GitChanges> changesSince(const QString& revision, const QString& folder);

} // namespace skinsmith
