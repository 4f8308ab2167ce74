#pragma once

#include "core/model/inspection.h"

namespace skinsmith {

/// Other versions of a skin, held against its contract so that their findings can be compared. Each fails
/// unless there are frames.

Result<Inspection> versionAt(const QString& path, const Inspection& present);

/// The skin as a git revision has it. This runs `git`, and changes nothing in the repository.
Result<Inspection> versionInGit(const QString& revision, const Inspection& present);

} // namespace skinsmith
