#pragma once

#include "core/image/frame.h"

namespace skinsmith {

/// Describes a finding's pixels. A rule counts with the same query that a view later lights up.
struct PixelQuery {
    enum class Kind { Visible, HiddenColour, Feet, Changed };

    Kind kind = Kind::Visible;
    int minimumAlpha = 1;
    int maximumAlpha = 255;
    /// Pixels inside this rectangle never match.
    QRect allowed;
    /// What a changed pixel looks different from. It has the frame's size.
    QImage base;

    bool operator==(const PixelQuery&) const = default;
};

PixelSet findPixels(const Frame& frame, const PixelQuery& query);

/// The frame's size: `colour` where a pixel matches, clear elsewhere.
QImage maskOf(const Frame& frame, const PixelQuery& query, QRgb colour);

} // namespace skinsmith
