#pragma once

#include "core/puppet/squint.h"

#include <optional>

/// A lens has no lids, so it closes with shutters inside its bezel.
namespace skinsmith {

struct Aperture {
    /// Round the circle that is inside the bezel.
    QRectF box;
    QRgb bezel = 0;
};

/// The innermost unbroken circle round the lens that is marked, if there is one.
std::optional<Aperture> apertureRound(const QImage& drawing, const QRectF& mark);

/// Shutters of the bezel's colour, over all of the aperture but the band that `open` leaves.
Cel shuttered(const Aperture& aperture, const Squint& open, Texture texture);

} // namespace skinsmith
