#pragma once

#include "core/model/skin.h"

namespace skinsmith {

/// One spot of the character, as one frame shows it.
struct SpotView {
    FrameRef frame;
    /// Turned and scaled to lie as it does in the first frame. It is never mirrored.
    QImage picture;
    /// From 0 to 1: how much of it has colours that the first frame does not have there.
    double oddness = 0;
    /// If not, the picture shows the best guess.
    bool isSure = true;

    /// Two drawings of one thing differ by less.
    bool isOdd() const { return oddness >= 0.06; }
};

/// The square of `side` round that point of the skin's first frame, in each frame that plays. The first frame
/// comes first, then the odd ones, then those where the place is unsure, and then the rest in their order.
QList<SpotView> viewsOfSpot(const Skin& skin, QPointF spot, int side);

} // namespace skinsmith
