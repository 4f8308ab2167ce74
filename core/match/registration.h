#pragma once

#include "core/match/features.h"
#include "core/match/lattice.h"

namespace skinsmith {

/// A point of one picture that is known to lie there in the other.
struct Pin {
    QPointF from;
    QPointF to;

    bool operator==(const Pin&) const = default;
};

/// One figure bent onto another. Everything here is in the pixels of a pyramid's first level.
struct Registration {
    Lattice lattice;
    /// For each node, the mean difference of a texel that is left round it. It is negative for one that is
    /// off the figure.
    PixelMap<float> errors;

    double meanError() const;
};

struct WholeFit {
    QTransform transform;
    double error = 0;
};

/// The turn, scale and move that best lay all of one figure over the other.
WholeFit fitWhole(const FeaturePyramid& from, const FeaturePyramid& to, bool isMirrored);
/// Starts from that, and lets each part find its own place.
Registration registered(const FeaturePyramid& from, const FeaturePyramid& to, const QTransform& start,
                        const QList<Pin>& pins);

/// The same, for parts that have not moved far, and to within a few pixels.
Registration roughlyRegistered(const FeaturePyramid& from, const FeaturePyramid& to, const QTransform& start);

} // namespace skinsmith
