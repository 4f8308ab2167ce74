#pragma once

#include "core/contracts/contract.h"

namespace skinsmith {

/// The item's own text, or Skinsmith's for its id; empty if it has neither.
QString wordsOf(const ChecklistItem& item);

} // namespace skinsmith
