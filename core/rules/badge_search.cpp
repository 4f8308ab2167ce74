#include "core/rules/badge_search.h"

#include "core/image/pixels.h"

namespace skinsmith {

std::optional<FrameRef> markedFrameOf(const Skin& skin) {
    const std::optional<int> clip = skin.badgeMark ? skin.findClip(skin.badgeMark->clip) : std::nullopt;
    if (!clip || !skin.contains({*clip, skin.badgeMark->frame})) {
        return std::nullopt;
    }
    return FrameRef{*clip, skin.badgeMark->frame};
}

QImage markedBadgeOf(const Skin& skin) {
    const std::optional<FrameRef> place = markedFrameOf(skin);
    if (!place) {
        return {};
    }
    const QImage& pixels = skin.frameAt(*place).pixels();
    const QRect area = skin.badgeMark->area & pixels.rect();
    return area.isEmpty() ? QImage() : pixels.copy(area);
}

} // namespace skinsmith
