#pragma once

#include "core/repair/repair.h"

namespace skinsmith {

enum class Enlarge { No, ToFit };

/// What becomes of look poses that the contract has no rows for.
enum class RefusedLookPoses { Dropped, KeptInProject };

/// A skin whose sheet has a size that the contract takes: a scaled one is brought to full size, and one of
/// version 2 loses its look rows if it must.
Repair withSheetOfContract(const BakedProject& baked, RefusedLookPoses look = RefusedLookPoses::Dropped);

/// Rescales and moves a skin to pass its contract. One that has no errors is left as it is, unless it is to
/// be enlarged. It fails for art that is not in the contract's rows.
Result<Repair> conform(const BakedProject& baked, Enlarge enlarge);

} // namespace skinsmith
