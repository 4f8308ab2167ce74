#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/facing.h"
#include "core/image/sketch.h"
#include "core/match/overlay.h"
#include "core/model/rule_checks.h"
#include "core/rules/gait.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace {

/// A mirror ratio that only a whole body, turned well to the side, gives.
constexpr double plainlyTurned = 0.68;

/// Positive if the clip faces further right than the other.
double rightwardnessOf(const ComparableClips& compared, int clip, int other) {
    const auto facingOf = [&](int each) {
        // Every other frame is enough, and takes in both steps of a stride.
        QList<Frame> frames;
        for (int step = 0; step < compared.skin.clips[each].stepCount(); step += 2) {
            frames.append(compared.skin.frameAt({each, step}));
        }
        return meanFacingOf(frames);
    };
    return rightwardnessOf(facingOf(clip), facingOf(other));
}

std::optional<Fault> checkExchangedRuns(const ComparableClips& compared, int right) {
    constexpr double leastSure = 3;
    const std::optional<int> left = compared.acting("walk-left", compared.skin.clips[right].variant);
    if (!left || rightwardnessOf(compared, right, *left) > -leastSure) {
        return std::nullopt;
    }
    return Fault{
        .detail = formatText(Tr::tr("It seems to face left, and %1 to face right. If so, exchange the two."),
                             compared.skin.clips[*left].name()),
        .clip = right,
        .counterpart = besideFrame({*left, 0})};
}

Faults checkTurnedClip(const ComparableClips& compared, int clip, int idle) {
    // The sketches only say which frames are worth matching.
    constexpr double mayBeTurned = 0.97;
    constexpr double leastLopsided = 3;
    // More is left by another drawing, whichever way that faces.
    constexpr double mostMirroredError = 58;
    const Frame& usual = compared.skin.frameAt({idle, 0});
    const Sketch mirror = usual.measured<PoseSketch>().flipped();
    if (usual.measured<PoseSketch>().distanceTo(mirror) < leastLopsided) {
        return {};
    }
    QList<FrameRef> turned = compared.stepsOf(clip);
    turned.removeIf([&](FrameRef step) {
        const Frame& frame = compared.skin.frameAt(step);
        const auto& own = frame.measured<PoseSketch>();
        return frame.metrics().solid.count == 0 ||
               own.distanceTo(mirror) >= mayBeTurned * own.distanceTo(usual.measured<PoseSketch>()) ||
               mirrorRatioOf(frame, usual) >= turnedRatio ||
               overlayOf(frame, usual, Mirrored::Yes).error > mostMirroredError;
    });
    const bool isWhole = 2 * turned.size() > compared.skin.clips[clip].stepCount();
    // In a frame or two, a glance aside is part of the acting.
    turned.removeIf([&](FrameRef step) {
        return !isWhole && mirrorRatioOf(compared.skin.frameAt(step), usual) >= plainlyTurned;
    });
    const QString pattern =
        isWhole
            ? Tr::tr("It is turned the other way from %1, so any emblem reads backwards. Flip its frames.")
            : Tr::tr("It is turned the other way from %1, so any emblem reads backwards. Flip it.");
    Faults faults;
    for (const FrameRef step : isWhole ? turned.first(1) : turned) {
        faults.append({.detail = formatText(pattern, compared.skin.clips[idle].name()),
                       .clip = clip,
                       .frame = isWhole ? std::nullopt : std::optional(step.index),
                       .counterpart = besideFrame({idle, 0})});
    }
    return faults;
}

Faults checkFacing(const ComparableClips& compared) {
    const std::optional<int> idle = compared.acting("idle");
    Faults faults;
    for (const int clip : compared.clips) {
        const ClipSpec& spec = compared.specOf(clip);
        if (spec.action == "walk-right") {
            faults += faultsOf(checkExchangedRuns(compared, clip));
        } else if (idle && clip != idle && (compared.stands(clip) || spec.lands) &&
                   spec.frameNames.isEmpty() && !runsOnItsFeet(compared, clip)) {
            faults += checkTurnedClip(compared, clip, *idle);
        }
    }
    return faults;
}

/// A lopsided character looks like the run that goes its way, and unlike the other.
bool facesAsTheLeftRun(const ComparableClips& compared, int idle) {
    const std::optional<int> right = compared.acting("walk-right");
    const std::optional<int> left = compared.acting("walk-left");
    if (!right || !left || rightwardnessOf(compared, *right, *left) <= 0) {
        return false;
    }
    const Frame& resting = compared.skin.frameAt({idle, 0});
    const Frame& running = compared.skin.frameAt({*right, 0});
    return running.metrics().solid.count > 0 && mirrorRatioOf(running, resting) < plainlyTurned;
}

Faults checkWholeFacing(const ComparableClips& compared) {
    const std::optional<int> idle = compared.acting("idle");
    if (!idle || compared.skin.frameAt({*idle, 0}).metrics().solid.count == 0) {
        return {};
    }
    // Hair or a hand may draw the detail a little aside, and a tail the lower half.
    constexpr double leastTurn = 4.5;
    constexpr double leastLean = 14;
    const auto usual = [&](double Facing::* sign) {
        return medianOf(compared.stepsOf(*idle),
                        [&](FrameRef step) { return compared.skin.frameAt(step).measured<Facing>().*sign; });
    };
    const double face = usual(&Facing::face);
    const bool facesLeft =
        face <= -leastTurn ||
        (face < 0 && (usual(&Facing::lean) <= -leastLean || facesAsTheLeftRun(compared, *idle)));
    if (!facesLeft) {
        return {};
    }
    return {{.detail = Tr::tr("The character faces left, and should face the front or the right. Flip every "
                              "clip but the runs, and then put any lettering right."),
             .clip = idle,
             .prominence = 30}};
}

} // namespace

const Rule rule::motionWrongFacing = registerRule(
    {.order = 425,
     .id = "motion.wrong-facing",
     .title = QT_TRANSLATE_NOOP("Rule", "Faces the wrong way"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "The two runs are exchanged, or a standing clip is turned the other way from idle.")},
    {.clips = checkFacing, .measure = measure<PoseSketch>});

const Rule rule::identityFacing =
    registerRule({.order = 496,
                  .id = "identity.facing",
                  .title = QT_TRANSLATE_NOOP("Rule", "Character faces left"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "The whole character faces left, where the contract wants front-right.")},
                 {.clips = checkWholeFacing});

} // namespace skinsmith
