#pragma once

#include "core/contracts/contract.h"
#include "core/model/skin.h"

namespace skinsmith {

/// The steps of a clip that are fit to judge: neither empty nor opaque.
struct Poses {
    struct Shown {
        int step = 0;
        const Frame* frame = nullptr;
    };

    const Skin& skin;

    const Clip& clip;
    /// The clip's index in its skin.
    int index = 0;
    /// Null unless the clip is one of the contract's, with frames of the contract's size.
    const ClipSpec* spec = nullptr;
    bool isResting = false;
    QList<Shown> poses;
};

/// The clips that can be compared with each other: the contract's own, with every frame fit to judge.
struct ComparableClips {
    const Skin& skin;
    const Contract& contract;
    QList<int> clips;

    const ClipSpec& specOf(int clip) const { return *contract.atlas.clipNamed(skin.clips[clip].id); }
    bool stands(int clip) const { return specOf(clip).grounding == Grounding::EveryFrame; }
    /// The first that acts it, and is of that variant.
    std::optional<int> acting(const char* action, const QString& variant = {}) const;
    QList<FrameRef> stepsOf(int clip) const;
    /// With any cell of its row that has a use and art, such as the neutral pose.
    QList<FrameRef> cellsOf(int clip) const;
};

/// Whether the contract keeps that cell for a pose, and it has one.
bool isPoseCell(const SpareCell& cell, const Skin& skin, const Contract& contract);

/// The pure functions that find a rule's faults. A fault that names no rule is taken to be this rule's. Rules
/// that are found together may share a function, which then runs once.
struct RuleChecks {
    using OfFrame = Faults (*)(const Frame&, const Skin&, const Contract&);
    using OfClip = Faults (*)(const Poses&, const Contract&);

    Faults (*skin)(const Skin&, const Contract&) = nullptr;
    /// For each frame that is fit to judge. The validator fills in the clip and the frame.
    OfFrame frame = nullptr;
    /// For each clip. The validator fills in the clip.
    OfClip clip = nullptr;
    Faults (*clips)(const ComparableClips&) = nullptr;
    /// Frames keep their measures, so slow ones are taken ahead, on all cores: by `measure`, or else by
    /// running `frame` itself if that `isCostly`.
    void (*measure)(const Frame&) = nullptr;
    bool isCostly = false;
    /// Its check of the clips matches frames. It uses all cores itself, and so is not run beside the others.
    bool isSlow = false;
};

struct CheckedRule {
    Rule rule;
    RuleChecks checks;
};

Rule registerRule(const RuleSpec& spec, const RuleChecks& checks);
/// In rule order.
const QList<CheckedRule>& checkedRules();

/// Set by a thread that opens a skin for the window, which shows the art at once and checks again
/// afterwards. It leaves out the rules that need a slow measure.
bool& leavesOutSlowRules();

template <typename Measure>
void measure(const Frame& frame) {
    frame.measured<Measure>();
}

inline Faults faultsOf(const std::optional<Fault>& fault) {
    return fault ? Faults{*fault} : Faults();
}

/// A fault about the pixels that `query` matches.
Fault faultOnPixels(Rule rule, const QString& detail, const Frame& frame, const PixelQuery& query);

inline Counterpart besideFrame(FrameRef other) {
    return {other.clip, {other.index}};
}

inline Counterpart ghostOfFrame(FrameRef other) {
    return {other.clip, {other.index}, true};
}

} // namespace skinsmith
