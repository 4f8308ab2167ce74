#pragma once

#include "core/image/resample.h"
#include "core/model/layer.h"

namespace skinsmith {

/// Where the edges of a narrowed eye are, as shares of its height from its top.
struct Squint {
    double top = 0;
    double bottom = 1;
    /// How much lower its middle is than its corners.
    double sag = 0;
    /// How much lower its top edge is at the right than at the left.
    double slope = 0;
};

/// The eye in `box`, pressed together between what is above and below it. Nothing is painted, so an eye that
/// was marked badly cannot spoil the face.
Cel squinted(const QImage& drawing, const QRectF& box, const Squint& squint, Texture texture);

} // namespace skinsmith
