#pragma once

#include "core/repair/repair.h"

namespace skinsmith {

/// Writes the repaired skin to a new place, or with `force` over its source; and says what errors it still
/// has.
Outcome writeRepair(const BakedProject& before, const Repair& repair, const QString& output, bool force);

} // namespace skinsmith
