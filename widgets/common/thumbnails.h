#pragma once

#include "core/image/frame.h"

class QPainter;

namespace skinsmith {

/// Draws the frame as large as fits in the middle of `box`, from a bounded cache.
void drawThumbnail(QPainter& painter, const QRect& box, const Frame& frame);

} // namespace skinsmith
