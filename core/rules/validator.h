#pragma once

#include "core/contracts/contract.h"
#include "core/model/finding.h"
#include "core/model/skin.h"

namespace skinsmith {

/// Holds a skin against a contract. Findings come in rule order, then by clip and frame.
Findings validate(const Skin& skin, const Contract& contract);

} // namespace skinsmith
