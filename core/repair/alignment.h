#pragma once

#include "core/repair/repair.h"
#include "core/repair/size_trade.h"

namespace skinsmith {

/// The rules whose findings are mended by scaling and moving frames.
QList<Rule> alignmentRules();
bool canAlign(const Finding& finding, const Skin& skin);

struct AlignmentRequest {
    /// Which findings to mend.
    std::function<bool(const Finding&)> isChosen;
    /// The kinds of change to solve for every frame together, where a single fix touches only the frames that
    /// were reported.
    QList<Rule> jointly;
    /// Whether the whole skin may be scaled and moved, to make room.
    bool mayFit = true;
    SizeTrade trade = SizeTrade::KeepHeight;
    /// For a skin that has been aligned once already. Otherwise it is worked out.
    std::optional<HeightToKeep> height;
};

/// Mends as many as it can, with each pixel resampled at most once. It adds no error, and stops where no step
/// that it knows would help.
Repair align(const BakedProject& baked, const AlignmentRequest& request);

/// The errors of `after` whose rule has more of them in their clip than it had `before`.
Findings addedErrors(const Findings& before, const Findings& after);

} // namespace skinsmith
