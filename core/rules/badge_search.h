#pragma once

#include "core/model/skin.h"

namespace skinsmith {

/// Nothing when there is no mark, or its frame is gone.
std::optional<FrameRef> markedFrameOf(const Skin& skin);

/// The pixels of the skin's marked badge; null when it has none.
QImage markedBadgeOf(const Skin& skin);

/// What became of the marked badge in some frame, where it may be tilted, stretched or flipped.
struct BadgeSighting {
    bool isFound = false;
    bool isFlipped = false;
    double scale = 1;
    QRect area;
};

/// Nothing when the skin has no badge marked, or the mark is on a plain patch.
std::optional<BadgeSighting> sightBadge(const Frame& frame, const Skin& skin);

} // namespace skinsmith
