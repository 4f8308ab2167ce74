#pragma once

#include "core/model/inspection.h"
#include "core/model/outcome.h"
#include "core/model/project.h"

namespace skinsmith {

/// Bakes a project to each of `targets`. An earlier export of this project is replaced without asking, unless
/// it has been changed since.
Outcome exportProject(const Inspection& project, const QList<ExportTarget>& targets, bool force);

} // namespace skinsmith
