#include "core/rules/badge_search.h"

#include "core/image/pixels.h"

namespace skinsmith {

namespace {

/// The mean difference of a channel, given up on once it passes `most`.
double differenceAt(const QImage& frame, QPoint corner, const QImage& badge, double most) {
    const double channels = 4.0 * badge.width() * badge.height();
    qint64 total = 0;
    for (int y = 0; y < badge.height() && total <= most * channels; ++y) {
        const std::span<const QRgb> row = rowOf(frame, corner.y() + y).subspan(corner.x());
        for (int x = 0; const QRgb wanted : rowOf(badge, y)) {
            const QRgb one = qPremultiply(row[x++]);
            const QRgb other = qPremultiply(wanted);
            total += std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
                     std::abs(qBlue(one) - qBlue(other)) + std::abs(qAlpha(one) - qAlpha(other));
        }
    }
    return total / channels;
}

} // namespace

std::optional<BadgeMatch> findBadge(const Frame& frame, const QImage& badge) {
    double least = 32;
    std::optional<BadgeMatch> found;
    const QRect body = frame.metrics().visible.bounds;
    for (int y = body.top(); y + badge.height() <= body.bottom() + 1; ++y) {
        for (int x = body.left(); x + badge.width() <= body.right() + 1; ++x) {
            if (const double difference = differenceAt(frame.pixels(), {x, y}, badge, least);
                difference < least) {
                least = difference;
                found = {QRect({x, y}, badge.size()), difference};
            }
        }
    }
    return found;
}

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
