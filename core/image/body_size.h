#pragma once

#include "core/image/frame.h"

namespace skinsmith {

/// The ratio of sides that the solid areas suggest. A crouch or a prop changes it too.
double sizeByArea(const Frame& frame, const Frame& reference);

/// How many times larger the body is drawn in `frame`, told by laying the upper part of `reference` over it.
/// It is 1 for a squash, and nothing when the poses are too unlike to tell.
std::optional<double> sizeByLikeness(const Frame& frame, const Frame& reference);

/// The usual script crops each pose, scales it to fill its cell and centres it. `cell` is in the frame's
/// pixels.
bool isCentredIn(const Frame& frame, const QRect& cell);

} // namespace skinsmith
