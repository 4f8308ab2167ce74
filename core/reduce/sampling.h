#pragma once

#include "core/image/placement.h"
#include "core/reduce/face.h"

namespace skinsmith {

/// A frame at a small size, before it has a palette or an outline.
struct SampledFrame {
    /// Each pixel is the colour that stands out most in its part of the source, and never a mixture. Parts
    /// too thin to be outlined have alpha `thinAlpha`.
    QImage pixels;
    /// The plain average, by which two frames can be compared.
    QImage average;

    static constexpr int thinAlpha = 200;
};

/// `face` is in the source's pixels. The source's own outline is left off.
SampledFrame sampleFrame(const QImage& source, const Face& face, const Placement& placement, QSize size);

/// Gives `frame` the pixels of `resting`, moved by `shift`, wherever the art is all but the same. Otherwise
/// close calls would go either way, and shimmer.
void steadyAgainst(SampledFrame& frame, const SampledFrame& resting, QPoint shift);

} // namespace skinsmith
