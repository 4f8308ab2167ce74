#pragma once

#include "core/image/frame.h"
#include "core/image/pixels.h"

#include <algorithm>

namespace skinsmith {

/// Adds the `count` pixels of `run`, which starts at (`left`, `y`), that `matches` accepts.
template <typename Predicate>
void addCounted(PixelSet& set, int count, std::span<const QRgb> run, int y, const Predicate& matches,
                int left = 0) {
    if (count == 0) {
        return;
    }
    set.count += count;
    // Only a pixel beyond the box so far can widen it, so the search stops at its sides.
    const auto width = static_cast<int>(run.size());
    const int knownFirst = set.bounds.isEmpty() ? width : std::clamp(set.bounds.left() - left, 0, width);
    const int knownEnd = set.bounds.isEmpty() ? 0 : std::clamp(set.bounds.right() + 1 - left, 0, width);
    const auto first = std::find_if(run.begin(), run.begin() + knownFirst, matches) - run.begin();
    const auto end = run.rend() - std::find_if(run.rbegin(), run.rend() - knownEnd, matches);
    set.bounds |= QRect(left + static_cast<int>(first), y, static_cast<int>(end - first), 1);
}

/// The same, counting them first.
template <typename Predicate>
void addMatches(PixelSet& set, std::span<const QRgb> run, int y, const Predicate& matches, int left = 0) {
    addCounted(set, static_cast<int>(std::ranges::count_if(run, matches)), run, y, matches, left);
}

} // namespace skinsmith
