#pragma once

#include "core/image/frame.h"
#include "core/match/lattice.h"

namespace skinsmith {

/// A rough match in one direction, for a tenth of the work of a whole one. It tells which part is which, and
/// how alike two poses are, but places nothing to the pixel.
struct Overlay {
    /// In the frames' pixels.
    Lattice lattice;
    /// The mean difference that is left. Two frames of one clip have about 20, and two views about 50.
    double error = 0;
};

enum class Mirrored { No, Yes };

/// The frames have one size, and solid pixels. The result is kept with `from`.
Overlay overlayOf(const Frame& from, const Frame& to, Mirrored mirrored = Mirrored::No);

/// The error that is left against the other's mirror image, over that against the other itself.
double mirrorRatioOf(const Frame& frame, const Frame& other);

/// A body with a lower ratio is turned the other way.
constexpr double turnedRatio = 0.88;

} // namespace skinsmith
