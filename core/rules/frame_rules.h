#pragma once

#include "core/contracts/contract.h"
#include "core/image/frame.h"
#include "core/model/fault.h"

namespace skinsmith {

/// The validator calls these itself, since they look at frames that no other rule is shown.

/// frame.empty or frame.opaque. Either silences every other rule on that frame.
std::optional<Fault> checkOccupancy(const Frame& frame, const Contract& contract);
std::optional<Fault> checkHiddenColour(const Frame& frame);
std::optional<Fault> checkUnusedCell(const Frame& frame);

} // namespace skinsmith
