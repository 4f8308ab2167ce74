#pragma once

#include "core/image/mask.h"

namespace skinsmith {

/// The pixels of `area` in `frame` where something else stands in front of the surface that `back` leads to
/// in `source`, as a hand does before a chest. A blink or a moving fold hides nothing, since its colours were
/// close by before.
PixelMask hiddenIn(const QImage& frame, const QRect& area, const QImage& source,
                   const std::function<QPointF(QPointF)>& back);

} // namespace skinsmith
