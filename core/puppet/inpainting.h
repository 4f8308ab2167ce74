#pragma once

#include "core/image/mask.h"

namespace skinsmith {

/// The share of a shape that its mirror image covers, about its centre of area.
double symmetryOf(const PixelMask& shape);

/// Gives the pixels of `hole` the colours that spread in from the `known` ones round it, smoothly, and makes
/// them opaque.
QImage inpainted(QImage picture, const PixelMask& hole, const PixelMask& known);

} // namespace skinsmith
