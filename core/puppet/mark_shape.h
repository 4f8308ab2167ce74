#pragma once

#include "core/image/mask.h"

namespace skinsmith {

/// The pixels of an eye or a mouth, with its lashes and its white, told from the skin and the hair round it
/// by their colours. It surely covers the middle of the ellipse `core`, and lies within the ellipse `room`.
PixelMask markShapeIn(const QImage& picture, const QRectF& core, const QRectF& room);

/// How far a point is from the middle of a rounded box, as a share of the way to its edge.
double shareOfWayOut(const QRectF& box, QPointF point);

} // namespace skinsmith
