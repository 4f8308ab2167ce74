#pragma once

#include "core/image/frame.h"

namespace skinsmith {

/// How far the feet that bear the weight have moved sideways since `usual`, with both frames stood on one
/// line. A lifted paw, a wider stance, a tail or a prop does not count. Both frames have feet.
int slideBetween(const Frame& frame, const Frame& usual);

/// Where the frames of one standing clip are, against the one that stands in the middle.
struct Footing {
    /// Each frame has feet, and there is at least one.
    explicit Footing(const QList<Frame>& frames);

    qsizetype usual = 0;
    QList<int> slides;
};

} // namespace skinsmith
