#pragma once

#include "core/repair/conform.h"
#include "core/repair/repair.h"
#include "core/repair/size_trade.h"

namespace skinsmith {

/// The rules that a full repair mends, and that it can be told to skip.
QList<Rule> repairedRules();

struct RepairOptions {
    QList<Rule> skipped;
    /// Other rules whose fixes are applied first.
    QList<Rule> added;
    RefusedLookPoses look = RefusedLookPoses::Dropped;
    SizeTrade trade = SizeTrade::KeepHeight;
};

/// Mends all that is mechanical in one pass: edges, the order of a run, size, footing, the jump's arc and the
/// fit to the contract. It erases nothing that may be meant, and lists what is left for a person.
Repair repairSkin(const BakedProject& baked, const RepairOptions& options = {});

} // namespace skinsmith
