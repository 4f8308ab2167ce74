#pragma once

#include "core/image/mask.h"

namespace skinsmith {

/// The sheet of paper in a photograph that also shows what it lies on, without its very edge. Nothing if
/// there is none.
std::optional<PixelMask> pageIn(const QImage& picture);

/// Whether the shape is a rectangle, seen at any angle.
bool isFourSided(const PixelMask& shape);

} // namespace skinsmith
