#pragma once

#include "core/base/result.h"
#include "core/contracts/contract.h"

#include <QDir>

#include <functional>

namespace skinsmith {

/// The settings of a repository of skins, from the `.skinsmith.yaml` at its root. See docs/galleries.md.
struct Repository {
    static constexpr const char* fileName = ".skinsmith.yaml";

    QDir root;
    std::optional<Contract> contract;
    /// These three are from the root. The ignored paths are patterns like git's.
    QStringList skinFolders;
    QStringList ignored;
    QString reviewFolder;

    /// The gallery's own rules. The names may have wildcards.
    std::optional<qint64> mostBytes;
    QStringList requiredFiles;
    QStringList allowedFiles;
    bool idMatchesFolder = false;
    bool refusesDuplicates = false;

    /// Whether it lies in one of the skins' folders.
    bool holds(const QString& path) const;
    /// Where it keeps the sidecar that would otherwise lie at `beside`. Empty if it has no folder for that.
    QString inReviewFolder(const QString& beside) const;
    bool ignores(const QString& path) const;
};

/// The nearest folder at or above `path` that has the settings file or is git's root; nothing if there is
/// none.
std::optional<QDir> repositoryRootOf(const QString& path);
/// Nothing if there are no settings there.
Result<std::optional<Repository>> repositoryOf(const QString& path);

/// Takes what loadContract() takes.
using ContractLoader = std::function<Result<Contract>(const QString& reference, const QString& folder)>;
/// For settings that come from elsewhere than the disk, such as an earlier revision.
Result<Repository> parseRepository(const QByteArray& yaml, const QDir& root, const ContractLoader& load);

bool matchesAny(const QString& path, const QStringList& wildcards);

} // namespace skinsmith
