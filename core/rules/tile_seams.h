#pragma once

#include "core/image/frame.h"

namespace skinsmith {

/// How badly a tile meets itself across one pair of edges.
struct Seam {
    /// The step across the edges over the tile's own larger steps: about 1 or less where it wraps.
    double ratio = 0;
    /// For each pixel along the edge, whether the step there stands out.
    QList<bool> standsOut;
};

/// `Qt::Horizontal` is the right edge against the left.
Seam measureSeam(const Frame& tile, Qt::Orientation direction);

} // namespace skinsmith
