#pragma once

#include "core/model/inspection.h"

#include <QMap>

namespace skinsmith {

/// Other versions of a skin, checked against its contract so that their findings can be compared. Each fails
/// unless there are frames.

Result<Inspection> versionAt(const QString& path, const Inspection& present);

/// What has happened in a repository since the branch left a revision.
struct GitChanges {
    QString commit;
    /// Absolute. With the files that git does not know yet.
    QStringList paths;
};

Result<GitChanges> changesSince(const QString& revision, const QString& root);
/// The size of each file below the folder, by its path from there.
QMap<QString, qint64> fileSizesInGit(const QString& revision, const QString& folder);

/// The skin as a git revision has it. This runs `git`, and changes nothing in the repository.
Result<Inspection> versionInGit(const QString& revision, const Inspection& present);

} // namespace skinsmith
