#pragma once

#include "core/image/pixel_reader.h"

namespace skinsmith {

/// Whether the pixel is part of a thin pale line outside a dark outline, which is what a pale ground leaves.
/// A sticker's border is too wide to be one.
bool isPaleHalo(const PixelReader& picture, QPoint point);

/// Art whose ground has been cut away, without what that ground left in its edges and in narrow gaps. The
/// art's own colours stay.
QImage withoutFringe(const QImage& picture, QRgb key);

} // namespace skinsmith
