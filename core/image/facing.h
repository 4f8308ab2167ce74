#pragma once

#include "core/image/frame.h"

namespace skinsmith {

/// Signs of which way a body is turned. Each is positive for the right, in hundredths of the body's size. A
/// character may be lopsided, so only the difference between two of its poses means anything.
struct Facing {
    Facing() = default;
    explicit Facing(const Frame& frame);

    /// How far the detail of the upper body, which is mostly the face, lies from the middle of that.
    double face = 0;
    /// How far the upper half is ahead of the lower.
    double lean = 0;
    /// How far the bulk is ahead of the middle, since tails and limbs trail.
    double bulk = 0;
};

Facing meanFacingOf(const QList<Frame>& frames);

/// Positive if the first faces further right than the other.
double rightwardnessOf(const Facing& one, const Facing& other);

} // namespace skinsmith
