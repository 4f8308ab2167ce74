#pragma once

#include "core/edit/surface.h"

namespace skinsmith {

/// Changes to all the pixels that the rules allow.

struct ColourShift {
    int hueDegrees = 0;
    /// These two are from −100 to 100.
    int saturation = 0;
    int brightness = 0;
    /// Only hues within `hueReach` degrees of this one change, and no grey.
    std::optional<int> onlyHue;
    int hueReach = 25;
};

/// Alpha stays as it is, and so do clear pixels.
QImage colourShifted(const QImage& pixels, const ColourShift& shift, const SurfaceRules& rules);
/// A line round the art, and behind its soft edge. It has hard edges if the rules ask for them.
QImage outlined(const QImage& pixels, QRgb colour, int width, const SurfaceRules& rules);
/// From one colour at the start of `line` to the other at its end, over what is there.
QImage withGradient(const QImage& pixels, const QLineF& line, QRgb from, QRgb to, const SurfaceRules& rules);

} // namespace skinsmith
