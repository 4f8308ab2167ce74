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

/// A scaled sheet has no pixel findings, so it is judged as if its cells were the contract's. Only the rules
/// that are to be mended count: the others measure in full-size pixels.
Repair cleanedAtOwnScale(const Inspection& inspection, const FixRequest& cleaning) {
    Contract contract = inspection.contract;
    contract.atlas.cell = inspection.skin.frameSize;
    contract.rules.removeIf([&](const auto& rule) { return !cleaning.rules.contains(rule.key()); });
    Repair repair = applyFixes(inspect(inspection.skin, contract), cleaning);
    repair.after = inspect(repair.after.skin, inspection.contract);
    return repair;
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
    Repair repair{inspection};
    const auto take = [&](const Repair& step) {
        repair = {step.after, repair.done + step.done, repair.undone};
    };
    // A small character is not enlarged, which would only blur it.
    AlignmentRequest alignment{[&](const Finding& finding) {
                                   return !finding.waiver && !skipped.contains(finding.rule) &&
                                          (finding.rule != rule::geometryHeight || finding.scale > 1);
                               },
                               unskipped({rule::motionScalePop, rule::motionJitter, rule::motionNoLift}),
                               !skipped.contains(rule::geometrySafeBounds)};
    const FixRequest cleaning{.rules =
                                  unskipped({rule::atlasUnusedCell, rule::motionReversed, rule::cleanFringe}),
                              .defringesAll = true};

    // A sheet at another scale is cleaned as it came, and placed from those pixels in one resample.
    const bool isScaled = inspection.skin.sheet && inspection.skin.sheet->fit == SheetFit::Scaled;
    if (isScaled) {
        take(cleanedAtOwnScale(inspection, cleaning));
        alignment.original = repair.after.skin;
    }
    take(withSheetOfContract(repair.after));
    if (!isScaled) {
        take(applyFixes(repair.after, cleaning));
    }
    take(align(repair.after, alignment));
    alignment.original.reset();
    // At one size and in one place, a reversed run or a faint fringe can come to light.
    if (const Repair again = applyFixes(repair.after, {.rules = cleaning.rules}); !again.done.isEmpty()) {
        take(again);
        take(align(repair.after, alignment));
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
