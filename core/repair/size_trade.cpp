#include "core/repair/size_trade.h"

#include "core/base/median.h"
#include "core/base/text.h"
#include "core/repair/placing.h"
#include "core/repair/pose_adjusting.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace {

/// A little over nine tenths, since fitting keeps a margin and rounds to pixels.
constexpr double leastHeightKept = 0.925;

double restingHeightOf(const QList<PoseSet>& sets) {
    return std::max(1.0, medianOf(sets.first().poses, [](const LooseFrame& pose) {
                        return pose.adjustment.scale * pose.frame.metrics().solid.bounds.height();
                    }));
}

/// The scale at which the skin is to be fitted. `tightest` is the largest at which every clip fits.
double scaleToKeep(double tightest, double whole, double least, SizeTrade trade, double unseenShare) {
    if (tightest >= least) {
        return tightest;
    }
    if (trade == SizeTrade::EvenSize || tightest * (1 + unseenShare) >= least) {
        return std::min(least, tightest * (1 + unseenShare));
    }
    // Height that would not buy an even size is not given up, or each repair would take some more.
    return whole;
}

} // namespace

HeightToKeep heightToKeep(const BakedProject& baked) {
    const SkinPoses poses(baked);
    if (poses.sets.isEmpty()) {
        return {};
    }
    const Contract& contract = baked.contract;
    const double whole = restingHeightOf(poses.sets) * std::min(1.0, largestScaleOf(poses.sets, contract));
    const double usualLeast = contract.enforces(rule::geometryHeight) ? contract.geometry.height.low + 1 : 0;
    return {whole, std::max(leastHeightKept * whole, whole >= usualLeast ? usualLeast : 0)};
}

QStringList makeSprawlGiveWay(QList<PoseSet>& sets, HeightToKeep height, double largestScale, SizeTrade trade,
                              const Contract& contract) {
    const double popShare = contract.valueOf(threshold::scalePopShare);
    QList<double> limits;
    std::ranges::transform(sets, std::back_inserter(limits),
                           [&](const PoseSet& set) { return largestScaleOf({set}, contract); });
    const double resting = restingHeightOf(sets);
    const double scale = std::min({largestScale, limits.first(),
                                   scaleToKeep(std::ranges::min(limits), height.whole / resting,
                                               height.least / resting, trade, popShare / 2)});

    QStringList smaller;
    for (qsizetype index = 0; index < sets.size(); ++index) {
        PoseSet& set = sets[index];
        if (limits[index] >= scale) {
            continue;
        }
        // A clip that stands and then lies down need be smaller only where it lies. A run would pulse.
        if (set.spec && set.spec->grounding == Grounding::EveryFrame) {
            for (qsizetype pose = 0; pose < set.poses.size(); ++pose) {
                resizePose(set, pose,
                           std::min(1.0, largestScaleOf({{set.name, {set.poses[pose]}, set.spec}}, contract) /
                                             scale));
            }
        }
        set.size *= std::min(1.0, largestScaleOf({set}, contract) / scale);
        if (limits[index] * (1 + popShare) < scale) {
            smaller.append(set.name);
        }
    }
    if (smaller.isEmpty()) {
        return {};
    }
    return {formatText(Tr::tr("%1: left the widest or tallest poses smaller, so that the character keeps its "
                              "height. For one size throughout, it would shrink to %2%."),
                       smaller.join(", "), qRound(100 * std::ranges::min(limits) / scale))};
}

} // namespace skinsmith
