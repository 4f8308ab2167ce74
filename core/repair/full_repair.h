#pragma once

#include "core/repair/conform.h"
#include "core/repair/repair.h"

namespace skinsmith {

/// The rules that a full repair mends, and that it can be told to skip.
QList<Rule> repairedRules();

/// Mends all that is mechanical in one pass: edges, the order of a run, size, footing, the jump's arc and the
/// fit to the contract. It erases nothing that may be meant, and lists what is left for a person.
Repair repairSkin(const BakedProject& baked, const QList<Rule>& skipped = {},
                  RefusedLookPoses look = RefusedLookPoses::Dropped);

} // namespace skinsmith
