#pragma once

#include "core/model/layer.h"
#include "core/model/puppet.h"

namespace skinsmith {

/// Each bone's part of the puppet's drawing; an empty one for the root and the marks. Laid over each other in
/// partOrderOf(), they give the drawing.
QList<Cel> cutParts(const Puppet& puppet, Texture texture);
/// The bones' indices from the back to the front.
QList<int> partOrderOf(const Puppet& puppet);

} // namespace skinsmith
