#include "core/repair/full_repair.h"

#include "core/base/text.h"
#include "core/repair/alignment.h"
#include "core/repair/fixes.h"
#include "core/rules/named_rules.h"

namespace skinsmith {
namespace {

/// What a step left undone is dropped, since a later one may mend it.
Repair followedBy(const Repair& first, const Repair& second) {
    return {second.after, first.done + second.done};
}

/// Cleaning an edge can move a foot, and so add an error. That is left to the one alignment where possible:
/// mending it at once would resample twice, and hide that the frames had been centred.
Repair cleanedAndAligned(const BakedProject& baked, const FixRequest& cleaning,
                         const AlignmentRequest& alignment) {
    const auto attempt = [&](bool mayAddErrors) {
        FixRequest request = cleaning;
        request.mayAddErrors = mayAddErrors;
        const Repair cleaned = applyFixes(baked, request);
        return followedBy(cleaned, align(cleaned.after, alignment));
    };
    const Repair repair = attempt(true);
    return addedErrors(baked.findings, repair.after.findings).isEmpty() ? repair : attempt(false);
}

/// The same for a sheet at another scale, which is cleaned as it came and placed from those pixels.
Repair cleanedAndAlignedFromScale(const BakedProject& baked, const FixRequest& cleaning,
                                  const AlignmentRequest& alignment, RefusedLookPoses look) {
    // Its pixels are judged only if its cells are the contract's. The other rules count in full-size pixels.
    Contract ownScale = baked.contract;
    ownScale.atlas.cell = baked.skin.frameSize;
    ownScale.rules.removeIf([&](const auto& rule) { return !cleaning.rules.contains(rule.key()); });
    // Cells that are not a whole number of pixels would be cut elsewhere. Such a sheet is cleaned afterwards.
    const QSize size = baked.skin.sheet->pixels.size();
    const Repair cleaned = size == ownScale.atlas.size() || size == ownScale.atlas.extendedSize()
                               ? applyFixes(withContract(baked, ownScale), cleaning)
                               : Repair{baked};
    const Repair resized =
        followedBy(cleaned, withSheetOfContract(withContract(cleaned.after, baked.contract), look));
    return followedBy(resized, align(resized.after, alignment));
}

} // namespace

QList<Rule> repairedRules() {
    return QList{rule::atlasUnusedCell, rule::motionReversed, rule::cleanFringe} + alignmentRules();
}

Repair repairSkin(const BakedProject& baked, const RepairOptions& options) {
    const QList<Rule>& skipped = options.skipped;
    const RefusedLookPoses look = options.look;
    const auto unskipped = [&](QList<Rule> rules) {
        rules.removeIf([&](Rule rule) { return skipped.contains(rule); });
        return rules;
    };
    // A small character is not enlarged, which would only blur it.
    AlignmentRequest alignment{[&](const Finding& finding) {
                                   return !finding.waiver && !skipped.contains(finding.rule) &&
                                          (finding.rule != rule::geometryHeight || finding.scale > 1);
                               },
                               unskipped({rule::motionScalePop, rule::motionJitter, rule::motionNoLift}),
                               !skipped.contains(rule::geometrySafeBounds), options.trade};
    const FixRequest cleaning{
        .rules = unskipped({rule::atlasUnusedCell, rule::motionReversed, rule::cleanFringe}) + options.added,
        .defringesAll = true};

    Repair repair{baked};
    if (baked.skin.sheet && baked.skin.sheet->fit == SheetFit::Scaled) {
        repair = cleanedAndAlignedFromScale(baked, cleaning, alignment, look);
    } else {
        const Repair resized = withSheetOfContract(baked, look);
        alignment.height = heightToKeep(resized.after);
        repair = followedBy(resized, cleanedAndAligned(resized.after, cleaning, alignment));
    }
    // At one size and in one place, a reversed run or a faint fringe can come to light.
    if (std::ranges::any_of(repair.after.findings, [&](const Finding& finding) {
            const std::optional<FixOffer> fix = fixFor(finding, repair.after.skin);
            return fix && !finding.waiver && (fix->isLossless || cleaning.rules.contains(finding.rule));
        })) {
        repair = followedBy(repair, cleanedAndAligned(repair.after, {.rules = cleaning.rules}, alignment));
    }
    if (changesAnything(baked, repair)) {
        repair.after = withContractKept(repair.after);
    }
    for (const FindingGroup& group : groupFindings(repair.after.findings)) {
        if (group.findings.first().weight() >= Severity::Warning) {
            repair.undone.append(
                formatText(Tr::tr("Mend by hand: %1 (%2)."), titleOf(group.rule), group.extent()));
        }
    }
    return repair;
}

} // namespace skinsmith
