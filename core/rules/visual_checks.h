#pragma once

#include "core/rules/checks.h"

namespace skinsmith {

/// The clips that can be held against each other: the contract's own, with every frame fit to judge.
struct ComparableClips {
    const Skin& skin;
    const Contract& contract;
    QList<int> clips;

    const ClipSpec& specOf(int clip) const { return *contract.atlas.clipNamed(skin.clips[clip].id); }
    bool stands(int clip) const { return specOf(clip).grounding == Grounding::EveryFrame; }
    QList<FrameRef> stepsOf(int clip) const;
};

inline Counterpart besideFrame(FrameRef other) {
    return {other.clip, {other.index}};
}

inline Counterpart ghostOfFrame(FrameRef other) {
    return {other.clip, {other.index}, true};
}

/// Takes the costly measures that the contract's rules will ask of the frame, which keeps them.
void measureForRules(const Frame& frame, const Skin& skin, const Contract& contract);

/// The pure colour of the ground that has bled into a frame with a fringe.
QRgb fringeKeyOf(const Frame& frame);

/// These leave the place of a fault to the caller.
std::optional<Fault> checkFringe(const Frame& frame, const Contract& contract);
std::optional<Fault> checkShadow(const Frame& frame);
std::optional<Fault> checkBadge(const Frame& frame, const Skin& skin);
std::optional<Fault> checkLift(const Poses& clip, const Contract& contract);
std::optional<Fault> checkLoopSeam(const Poses& clip, const Contract& contract);

/// Every rule that the contract enforces of those below.
Faults checkCast(const ComparableClips& compared);

/// motion.mirrored, motion.reversed and motion.same-facing.
Faults checkRuns(const ComparableClips& compared);
Faults checkDuplicates(const ComparableClips& compared);
Faults checkHeldPoses(const ComparableClips& compared);
Faults checkScalePops(const ComparableClips& compared);
Faults checkJitter(const ComparableClips& compared);
Faults checkPalette(const ComparableClips& compared);
Faults checkDetached(const ComparableClips& compared);

} // namespace skinsmith
