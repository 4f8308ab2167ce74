#pragma once

#include "core/image/frame.h"
#include "core/image/pixels.h"

#include <algorithm>

namespace skinsmith {

/// Adds the pixels of `run`, which starts at (`left`, `y`), that `matches` accepts.
template <typename Predicate>
void addMatches(PixelSet& set, std::span<const QRgb> run, int y, const Predicate& matches, int left = 0) {
    // Counting has no branch, so it vectorises; the ends are searched for only where there are any.
    int count = 0;
    for (const QRgb pixel : run) {
        count += matches(pixel) ? 1 : 0;
    }
    if (count == 0) {
        return;
    }
    const auto first = static_cast<int>(std::find_if(run.begin(), run.end(), matches) - run.begin());
    const auto end = static_cast<int>(run.rend() - std::find_if(run.rbegin(), run.rend(), matches));
    set.count += count;
    set.bounds |= QRect(left + first, y, end - first, 1);
}

} // namespace skinsmith
