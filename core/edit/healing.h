#pragma once

#include "core/image/mask.h"
#include "core/image/placement.h"

namespace skinsmith {

/// What to put in `hole`: the nearby patch that best continues what is round it, lines and all. The rest of
/// the picture means nothing.
QImage healed(const QImage& pixels, const PixelMask& hole, Texture texture);

} // namespace skinsmith
