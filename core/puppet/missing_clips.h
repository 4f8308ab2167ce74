#pragma once

#include "core/bake/baked_project.h"

namespace skinsmith {

/// The names of the contract's clips that have no art, in a skin that has some other that has.
QStringList missingClipsOf(const BakedProject& baked);

/// They are acted by a puppet of idle's first frame, or else of the first frame that there is.
Result<Project> withMissingClipsActed(const BakedProject& baked);

} // namespace skinsmith
