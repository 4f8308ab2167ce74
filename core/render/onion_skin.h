#pragma once

#include "core/model/skin.h"

namespace skinsmith {

enum class OnionStyle {
    Under,
    /// These two also show what changes within the body, such as a blink.
    Over,
    Outlines,
};

struct OnionSettings {
    static constexpr int mostGhosts = 7;

    /// Off until it is asked for, since ghosts look like a fringe.
    bool enabled = false;
    OnionStyle style = OnionStyle::Under;
    int before = 1;
    int after = 1;
    double opacity = 0.7;
    /// Whether the last frame's neighbour is the first.
    bool wraps = true;
    std::optional<FrameRef> pinned;

    bool operator==(const OnionSettings&) const = default;
};

struct Ghost {
    enum class Side { Before, After, Pinned };

    FrameRef frame;
    Side side = Side::Before;
    /// Falls off with distance from the current frame.
    double opacity = 1;
};

/// Nearest first, and the pinned frame last. No neighbour appears twice, or on the current frame.
QList<Ghost> ghostsAround(const Skin& skin, FrameRef current, const OnionSettings& settings);

/// Orange, blue and green, far enough apart in lightness and hue for colour-blind eyes.
QColor tintOf(Ghost::Side side);

} // namespace skinsmith
