#pragma once

#include "core/image/frame.h"
#include "core/image/mask.h"

namespace skinsmith {

/// Describes a finding's pixels. A rule counts with the same query that a view later lights up.
struct PixelQuery {
    enum class Kind { Visible, HiddenColour, Feet, Changed, Marked };

    Kind kind = Kind::Visible;
    int minimumAlpha = 1;
    int maximumAlpha = 255;
    /// Pixels inside this rectangle never match.
    QRect allowed;
    /// What a changed pixel looks different from. It has the frame's size.
    QImage base;
    /// For pixels that only their rule can tell.
    PixelMask marks;

    bool operator==(const PixelQuery&) const = default;
};

inline PixelQuery markedIn(const PixelMask& mask) {
    return {.kind = PixelQuery::Kind::Marked, .marks = mask};
}

/// `points` lie within a frame of this size.
inline PixelQuery markedAt(QSize size, const QList<QPoint>& points) {
    return markedIn(maskOf(size, points));
}

PixelSet findPixels(const Frame& frame, const PixelQuery& query);

/// The frame's size: `colour` where a pixel matches, clear elsewhere.
QImage maskOf(const Frame& frame, const PixelQuery& query, QRgb colour);

} // namespace skinsmith
