#pragma once

#include "core/image/frame.h"

namespace skinsmith {

/// Where a body can be seen through, and was not drawn so.
struct Holes {
    explicit Holes(const Frame& frame);

    /// What keying out a background took from inside the body. A gap that was drawn, as under an arm, has
    /// the colours of the body's outer edge round it. A hole has others.
    QList<QPoint> keyedOut;
    /// Half-clear pixels with others all round them, and so no part of a soft edge.
    QList<QPoint> translucent;
};

} // namespace skinsmith
