#pragma once

#include "core/base/result.h"
#include "core/repair/fitting.h"

namespace skinsmith {

struct FoundPoses {
    /// From left to right, each with only its own pixels, and its corner where it lay in the strip.
    QList<PoseSet::Pose> poses;
    /// Between each and the next.
    QList<int> cuts;
    /// Some touched, and were parted where they are thinnest.
    bool wereParted = false;
};

/// How many runs of art its rows have, which is what finding its poses takes memory for.
qint64 countRuns(const QImage& strip);

/// Finds the poses of a strip whose ground is clear. They may be unevenly spaced, and overlap in x. No more
/// are made, and none dropped, for the sake of `expected`. Past the limit on poses, it gives only their
/// number.
Result<FoundPoses, qsizetype> findPoses(const QImage& strip, std::optional<int> expected);

/// The same, where the artist has said that they part. A cut goes through a piece only if it is near its
/// middle.
FoundPoses cutPoses(const QImage& strip, QList<int> cuts);

/// Lays poses that were drawn side by side over each other, without moving them up or down.
void stackPoses(QList<PoseSet::Pose>& poses, bool stand);

} // namespace skinsmith
