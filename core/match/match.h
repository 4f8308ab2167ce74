#pragma once

#include "core/match/registration.h"

namespace skinsmith {

/// Where each point of one frame lies in another, and how sure that is. Points are in the frames' pixels.
struct Flow {
    Lattice lattice;
    /// For each node, from 0 to 1. It is negative for one that is off the figure.
    PixelMap<float> confidences;
    bool isMirrored = false;

    QPointF map(QPointF point) const { return lattice.map(point); }
    /// That of the figure round the point, or of its nearest part.
    double confidenceAt(QPointF point) const;
    /// How the figure at `points` has moved, turned and grown as one piece. What is unsure or went its own
    /// way counts for little.
    QTransform motionAt(const QList<QPointF>& points) const;
    /// This, followed by `next`.
    Flow then(const Flow& next) const;
};

/// Both ways between two frames.
struct Match {
    Flow forward;
    Flow backward;

    Match then(const Match& next) const { return {forward.then(next.forward), next.backward.then(backward)}; }
};

enum class Mirroring { IfItFits, Never };

/// The frames have one size. A point is sure where it looks alike in both, and the way back leads to it
/// again. Results are kept by the frames' pixels, for any thread.
Match matchFrames(const Frame& from, const Frame& to, const QList<Pin>& pins = {},
                  Mirroring mirroring = Mirroring::IfItFits);

} // namespace skinsmith
