#pragma once

#include "core/model/rule_checks.h"

namespace skinsmith {

/// Whether it is the work clip, and its legs go as a run's do.
bool runsOnItsFeet(const ComparableClips& compared, int clip);

} // namespace skinsmith
