#pragma once

#include "core/repair/repair.h"

namespace skinsmith {

enum class Enlarge { No, ToFit };

/// A skin whose sheet has a size that the contract takes: a scaled one is brought to full size, and one of
/// version 2 loses its look poses if it must.
Repair withSheetOfContract(const Inspection& inspection);

/// Rescales and moves a skin to pass its contract. One that has no errors is left as it is, unless it is to
/// be enlarged. It fails for art that is not in the contract's rows.
Result<Repair> conform(const Inspection& inspection, Enlarge enlarge);

} // namespace skinsmith
