#pragma once

#include "core/reduce/framing.h"

namespace skinsmith {

/// Frames of one character, all of one size. The first shows it at rest, and is not empty.
struct LargeFrames {
    QList<Frame> frames;
    /// One for each frame if a puppet has them. Otherwise there are none, and they are looked for.
    QList<Face> faces;
    /// For a puppet whose trunk was held still: how far each frame's should move.
    QList<QPointF> sways;
    /// One of their pixels is one of the art's, so they are kept as they are if they all but fit.
    bool isTruePixelArt = false;
};

struct ReductionGoal {
    int side = 0;
    Crop crop = Crop::Body;
    int mostColours = 16;
    /// No pose may touch the top or the sides of the cell, as a sprite's may not.
    bool keepsMargin = false;
};

struct SmallFrames {
    QList<QImage> frames;
    /// The body, if the head was asked for and is nearly all of it.
    Crop crop = Crop::Body;
    bool hasEyes = false;
    bool keptPixels = false;
};

/// Square frames with hard alpha, one palette and an outline.
SmallFrames reduceFrames(const LargeFrames& large, const ReductionGoal& goal);

/// The frames in one palette.
QList<QImage> withFewColours(QList<QImage> frames, int mostColours);

} // namespace skinsmith
