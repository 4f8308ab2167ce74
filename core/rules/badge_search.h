#pragma once

#include "core/model/skin.h"

namespace skinsmith {

/// The pixels of the skin's marked badge; null when it has none.
QImage markedBadgeOf(const Skin& skin);

struct BadgeMatch {
    QRect area;
    /// The mean difference of a channel, in levels out of 255.
    double difference = 0;
};

/// The best match anywhere on the body, if it is near enough.
std::optional<BadgeMatch> findBadge(const Frame& frame, const QImage& badge);

} // namespace skinsmith
