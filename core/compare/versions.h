#pragma once

#include "core/compare/git.h"
#include "core/model/inspection.h"

namespace skinsmith {

/// Other versions of a skin, checked against its contract so that their findings can be compared. Each fails
/// unless there are frames.

Result<Inspection> versionAt(const QString& path, const Inspection& present);

/// The skin as a git revision has it.
Result<Inspection> versionInGit(const QString& revision, const Inspection& present, const Move& move = {});

} // namespace skinsmith
