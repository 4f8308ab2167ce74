#pragma once

#include "core/contracts/contract.h"
#include "core/model/clip.h"

namespace skinsmith {

/// The item's own text, or Skinsmith's for its id; empty if it has neither.
QString wordsOf(const ChecklistItem& item);

QList<ChecklistItem> checklistFor(const Contract& contract, const Clip& clip);

} // namespace skinsmith
