#pragma once

#include "core/repair/fitting.h"
#include "core/repair/repair.h"

namespace skinsmith {

/// Scaling and moving a skin's frames, as conforming, repairing and the single fixes all do it.

/// By index in the skin's pool: from the frame as it is to the frame as it is to be.
using FramePlacements = QMap<int, PosePlacement>;

/// The clips that are placed as wholes, with their poses.
struct SkinPoses {
    explicit SkinPoses(const BakedProject& baked);

    /// Each pose with its adjustment alone. Nothing if art would leave its cell.
    std::optional<FramePlacements> asAdjusted() const;
    /// Each pose with its adjustment, fitted to the contract.
    FramePlacements fitted(double largestScale, std::optional<int> ground, QStringList& done) const;

    const Contract& contract;
    /// These three lists have the same order. A cell with a use of its own, such as the neutral pose, comes
    /// after its clip's steps.
    QList<PoseSet> sets;
    QList<int> clips;
    QList<QList<int>> frames;
};

/// `first`, followed by `second`.
FramePlacements combined(FramePlacements first, const FramePlacements& second);
/// Only the frames' placements change, so each pixel is still resampled once.
BakedProject withPlacements(const BakedProject& baked, const FramePlacements& placements);

} // namespace skinsmith
