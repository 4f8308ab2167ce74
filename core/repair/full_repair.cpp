#include "core/repair/full_repair.h"

#include "core/base/text.h"
#include "core/formats/skin_format.h"
#include "core/repair/alignment.h"
#include "core/repair/conform.h"
#include "core/repair/fixes.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

QList<Rule> repairedRules() {
    return QList{rule::atlasUnusedCell, rule::motionReversed, rule::cleanFringe} + alignmentRules();
}

Repair repairSkin(const Inspection& inspection, const QList<Rule>& skipped) {
    const auto unskipped = [&](QList<Rule> rules) {
        rules.removeIf([&](Rule rule) { return skipped.contains(rule); });
        return rules;
    };
    Repair repair = withSheetOfContract(inspection);
    const auto take = [&](const Repair& step) {
        repair = {step.after, repair.done + step.done, repair.undone};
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

    take(applyFixes(repair.after, cleaning));
    take(align(repair.after, alignment));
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
