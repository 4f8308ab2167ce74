#pragma once

#include "core/model/inspection.h"

namespace skinsmith {

/// The skin with in-betweens in those clips, for a film. Each clip keeps its length in time. Poses that are
/// too different still change at once.
Inspection withInBetweens(Inspection inspection, const QList<int>& clips);

} // namespace skinsmith
