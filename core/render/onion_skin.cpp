#include "core/render/onion_skin.h"

#include <QColor>

namespace skinsmith {

QList<Ghost> ghostsAround(const Skin& skin, FrameRef current, const OnionSettings& settings) {
    if (!settings.enabled || !skin.contains(current)) {
        return {};
    }
    const int count = skin.clips[current.clip].stepCount();
    QList<Ghost> ghosts;
    const auto addNeighbour = [&](int offset, Ghost::Side side, int reach) {
        const int unwrapped = current.index + offset;
        const FrameRef frame{current.clip, ((unwrapped % count) + count) % count};
        const bool isReachable = std::abs(offset) <= reach && (settings.wraps || frame.index == unwrapped);
        if (isReachable && frame != current && std::ranges::count(ghosts, frame, &Ghost::frame) == 0) {
            const double fade = 1 - (0.6 * (std::abs(offset) - 1) / reach);
            ghosts.append({frame, side, settings.opacity * fade});
        }
    };
    const bool isSpareCell = current.index >= count;
    for (int distance = 1; !isSpareCell && distance <= OnionSettings::mostGhosts; ++distance) {
        addNeighbour(-distance, Ghost::Side::Before, settings.before);
        addNeighbour(distance, Ghost::Side::After, settings.after);
    }
    if (settings.pinned && skin.contains(*settings.pinned) && settings.pinned != current) {
        ghosts.append({*settings.pinned, Ghost::Side::Pinned, settings.opacity});
    }
    return ghosts;
}

QColor tintOf(Ghost::Side side) {
    switch (side) {
    case Ghost::Side::Before: return 0xff8a2b;
    case Ghost::Side::After: return 0x3aa7ff;
    case Ghost::Side::Pinned: break;
    }
    // Much paler than the others, since its hue alone is orange to many people.
    return 0xd4fcb8;
}

} // namespace skinsmith
