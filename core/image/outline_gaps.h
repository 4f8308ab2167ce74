#pragma once

#include "core/image/mask.h"

namespace skinsmith {

/// What can be reached from the picture's edge without crossing a line. A gap in a line that is up to
/// `widestGap` wide stops it too, if there is a much wider space behind.
PixelMask outsideOf(const PixelMask& lines, double widestGap);

} // namespace skinsmith
