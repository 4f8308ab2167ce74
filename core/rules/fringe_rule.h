#pragma once

#include "core/contracts/contract.h"
#include "core/image/frame.h"

namespace skinsmith {

/// The pure colour of the ground that has bled into the frame; nothing if the rule would find no fringe.
std::optional<QRgb> fringeKeyOf(const Frame& frame, const Contract& contract);

} // namespace skinsmith
