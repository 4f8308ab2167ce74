#pragma once

#include "core/image/frame.h"

#include <vector>

namespace skinsmith {

/// How much of a body has each colour, from a few hundred of its solid pixels. A colour is shared out between
/// the nearest bins, so that a small change of it makes a small change here.
struct ColourHistogram {
    struct Bin {
        int index = 0;
        float share = 0;
    };

    static constexpr int binsPerAxis = 23;
    static constexpr int binCount = binsPerAxis * binsPerAxis * binsPerAxis;

    explicit ColourHistogram(const Frame& frame);

    /// Those that are not empty. Their shares add up to 1.
    std::vector<Bin> bins;
};

} // namespace skinsmith
