#include "core/repair/full_repair.h"

#include "core/base/text.h"
#include "core/formats/skin_format.h"
#include "core/repair/alignment.h"
#include "core/repair/conform.h"
#include "core/repair/fixes.h"
#include "core/rules/inspect.h"
#include "core/rules/named_rules.h"

namespace skinsmith {
namespace {

/// What a step left undone is dropped, since a later one may mend it.
Repair followedBy(const Repair& first, const Repair& second) {
    return {second.after, first.done + second.done};
}

/// Cleaning an edge can move a foot, and so add an error. That is left to the one alignment where possible:
/// mending it at once would resample twice, and hide that the frames had been centred.
Repair cleanedAndAligned(const Inspection& inspection, const FixRequest& cleaning,
                         const AlignmentRequest& alignment) {
    const auto attempt = [&](bool mayAddErrors) {
        FixRequest request = cleaning;
        request.mayAddErrors = mayAddErrors;
        const Repair cleaned = applyFixes(inspection, request);
        return followedBy(cleaned, align(cleaned.after, alignment));
    };
    const Repair repair = attempt(true);
    return addedErrors(inspection.findings, repair.after.findings).isEmpty() ? repair : attempt(false);
}

/// The same for a sheet at another scale, which is cleaned as it came and placed from those pixels.
Repair cleanedAndAlignedFromScale(const Inspection& inspection, const FixRequest& cleaning,
                                  AlignmentRequest alignment) {
    // Its pixels are judged only if its cells are the contract's. The other rules count in full-size pixels.
    Contract ownScale = inspection.contract;
    ownScale.atlas.cell = inspection.skin.frameSize;
    ownScale.rules.removeIf([&](const auto& rule) { return !cleaning.rules.contains(rule.key()); });
    // Cells that are not a whole number of pixels would be cut elsewhere. Such a sheet is cleaned afterwards.
    const QSize size = inspection.skin.sheet->pixels.size();
    const Repair cleaned = size == ownScale.atlas.size() || size == ownScale.atlas.extendedSize()
                               ? applyFixes(inspect(inspection.skin, ownScale), cleaning)
                               : Repair{inspection};
    const Inspection original = inspect(cleaned.after.skin, inspection.contract);
    alignment.original = original.skin;
    const Repair resized = followedBy(cleaned, withSheetOfContract(original));
    return followedBy(resized, align(resized.after, alignment));
}

} // namespace

QList<Rule> repairedRules() {
    return QList{rule::atlasUnusedCell, rule::motionReversed, rule::cleanFringe} + alignmentRules();
}

Repair repairSkin(const Inspection& inspection, const QList<Rule>& skipped) {
    const auto unskipped = [&](QList<Rule> rules) {
        rules.removeIf([&](Rule rule) { return skipped.contains(rule); });
        return rules;
    };
    // A small character is not enlarged, which would only blur it.
    const AlignmentRequest alignment{
        [&](const Finding& finding) {
            return !finding.waiver && !skipped.contains(finding.rule) &&
                   (finding.rule != rule::geometryHeight || finding.scale > 1);
        },
        unskipped({rule::motionScalePop, rule::motionJitter, rule::motionNoLift}),
        !skipped.contains(rule::geometrySafeBounds)};
    const FixRequest cleaning{.rules =
                                  unskipped({rule::atlasUnusedCell, rule::motionReversed, rule::cleanFringe}),
                              .defringesAll = true};

    Repair repair{inspection};
    if (inspection.skin.sheet && inspection.skin.sheet->fit == SheetFit::Scaled) {
        repair = cleanedAndAlignedFromScale(inspection, cleaning, alignment);
    } else {
        const Repair resized = withSheetOfContract(inspection);
        repair = followedBy(resized, cleanedAndAligned(resized.after, cleaning, alignment));
    }
    // At one size and in one place, a reversed run or a faint fringe can come to light.
    if (std::ranges::any_of(repair.after.findings, [&](const Finding& finding) {
            const std::optional<FixOffer> fix = fixFor(finding, repair.after.skin);
            return fix && !finding.waiver && (fix->isLossless || cleaning.rules.contains(finding.rule));
        })) {
        repair = followedBy(repair, cleanedAndAligned(repair.after, {.rules = cleaning.rules}, alignment));
    }
    if (changesAnything(inspection, repair)) {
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
