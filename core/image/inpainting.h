#pragma once

#include "core/image/mask.h"

namespace skinsmith {

/// Gives the pixels of `hole` the colours that spread in from the `known` ones round it, smoothly, and makes
/// them opaque.
QImage inpainted(QImage picture, const PixelMask& hole, const PixelMask& known);

} // namespace skinsmith
