#pragma once

#include "core/import/importer.h"

namespace skinsmith {

/// An Aseprite file that a skin is imported from again whenever it is saved. It is kept in the sidecar.
struct SourceLink {
    QString path;
    /// The clip that each tag became; empty for one that was left out.
    QMap<QString, QString> targets;
    bool enlarges = false;
};

SourceLink linkTo(const QString& path, const RawArt& art, const ImportOptions& options);

/// Nothing for a skin with none.
Result<std::optional<SourceLink>> readLink(const QString& entryPath);
Status rememberLink(const QString& entryPath, const std::optional<SourceLink>& link);

/// Only the tags that were linked. `undone` names any others.
Result<Repair> importLinked(const BakedProject& skin, const SourceLink& link);

} // namespace skinsmith
