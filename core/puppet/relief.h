#pragma once

#include "core/model/weighting.h"
#include "core/puppet/figure_map.h"

namespace skinsmith {

/// The depth of a puppet's head and body. Each is an upright barrel, so that a turn keeps a blocky shape's
/// edges straight. The two parts share it, and so stay joined at the neck.
Relief reliefOf(const Puppet& puppet, const FigureMap& figure);

} // namespace skinsmith
