#include "core/rules/visual_checks.h"

#include "core/image/colour_histogram.h"
#include "core/image/parts.h"
#include "core/image/sketch.h"

namespace skinsmith {

QList<FrameRef> ComparableClips::stepsOf(int clip) const {
    QList<FrameRef> steps;
    for (int step = 0; step < skin.clips[clip].stepCount(); ++step) {
        steps.append({clip, step});
    }
    return steps;
}

void measureForRules(const Frame& frame, const Skin& skin, const Contract& contract) {
    if (contract.enforces(Rule::CleanFringe)) {
        checkFringe(frame, contract);
    }
    if (contract.enforces(Rule::CleanShadow)) {
        checkShadow(frame);
    }
    if (contract.enforces(Rule::IdentityBadge)) {
        checkBadge(frame, skin);
    }
    if (contract.enforces(Rule::CleanDetached)) {
        frame.measured<Parts>();
    }
    if (contract.enforces(Rule::IdentityPalette)) {
        frame.measured<ColourHistogram>();
    }
    if (contract.enforces(Rule::MotionDuplicateClip)) {
        frame.measured<PoseSketch>();
    }
    if (contract.enforces(Rule::MotionLoopSeam)) {
        frame.measured<CellSketch>();
    }
}

Faults checkCast(const ComparableClips& compared) {
    struct Check {
        QList<Rule> rules;
        Faults (*run)(const ComparableClips&);
    };
    static const QList<Check> checks{
        {{Rule::MotionMirrored, Rule::MotionReversed, Rule::MotionSameFacing}, checkRuns},
        {{Rule::MotionDuplicateClip}, checkDuplicates},
        {{Rule::MotionHoldPose}, checkHeldPoses},
        {{Rule::MotionScalePop}, checkScalePops},
        {{Rule::MotionJitter}, checkJitter},
        {{Rule::IdentityPalette}, checkPalette},
        {{Rule::CleanDetached}, checkDetached}};
    Faults faults;
    for (const Check& check : checks) {
        if (!compared.clips.isEmpty() &&
            std::ranges::any_of(check.rules, [&](Rule rule) { return compared.contract.enforces(rule); })) {
            faults += check.run(compared);
        }
    }
    for (Fault& fault : faults) {
        fault.file = compared.skin.clips[*fault.clip].file;
    }
    return faults;
}

} // namespace skinsmith
