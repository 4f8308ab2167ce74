#pragma once

#include "core/image/frame.h"

namespace skinsmith {

/// The pure colour of the ground that has bled into a frame with a fringe.
QRgb fringeKeyOf(const Frame& frame);

} // namespace skinsmith
