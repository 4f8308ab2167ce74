#pragma once

#include "core/image/mask.h"

namespace skinsmith {

/// What it costs to part two pixels that lie side by side.
using LinkCost = std::function<float(QPoint, QPoint)>;

/// Splits the pixels in two at the least cost, and gives those that are in. Leaving out a pixel with a
/// positive vote costs that much, and so does taking in one with a negative vote. A pixel whose vote is 0
/// takes no part, and is out.
PixelMask minimumCut(const PixelMap<float>& votes, const LinkCost& linkCost);

} // namespace skinsmith
