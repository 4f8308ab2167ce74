#pragma once

#include "core/model/outcome.h"
#include "core/packaging/build_plan.h"

namespace skinsmith {

/// Validates a package's source, and replaces all of its artifacts. It needs a QGuiApplication.
/// Files in the artifact folders that no build made are kept in `set-aside/`; if there was no
/// earlier build at all, that takes `force`.
Outcome buildPackage(const QString& path, const Contract& contract, bool force = false);

} // namespace skinsmith
