#include "core/base/text.h"
#include "core/image/facing.h"
#include "core/image/sketch.h"
#include "core/model/rule_checks.h"
#include "core/rules/gait.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace {

/// From −25 to 25. No one sign can settle it alone.
double rightwardnessOf(const ComparableClips& compared, int clip, int other) {
    std::array<double, 3> signs{};
    for (const int each : {clip, other}) {
        // Every other frame is enough, and takes in both steps of a stride.
        const int count = compared.skin.clips[each].stepCount();
        for (int step = 0; step < count; step += 2) {
            const auto& facing = compared.skin.frameAt({each, step}).measured<Facing>();
            const double weight = (each == clip ? 0.5 : -0.5) / std::ceil(count / 2.0);
            signs = {signs[0] + (weight * facing.face), signs[1] + (weight * facing.lean),
                     signs[2] + (weight * facing.bulk)};
        }
    }
    const auto bounded = [](double sign) { return std::clamp(sign, -10.0, 10.0); };
    return bounded(signs[0]) + bounded(signs[1]) + (bounded(signs[2]) / 2);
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

std::optional<Fault> checkTurnedClip(const ComparableClips& compared, int clip, int idle) {
    constexpr double clearlyNearer = 0.9;
    const auto& usual = compared.skin.frameAt({idle, 0}).measured<PoseSketch>();
    const Sketch mirror = usual.flipped();
    double toUsual = 0;
    double toMirror = 0;
    for (const FrameRef step : compared.stepsOf(clip)) {
        const auto& own = compared.skin.frameAt(step).measured<PoseSketch>();
        toUsual += own.distanceTo(usual);
        toMirror += own.distanceTo(mirror);
    }
    // Art that looks the same both ways cannot be turned.
    if (toMirror >= clearlyNearer * toUsual || usual.distanceTo(mirror) < 3) {
        return std::nullopt;
    }
    return Fault{
        .detail = formatText(
            Tr::tr("It is turned the other way from %1, so any emblem reads backwards. Flip its frames."),
            compared.skin.clips[idle].name()),
        .clip = clip,
        .counterpart = besideFrame({idle, 0})};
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
            faults += faultsOf(checkTurnedClip(compared, clip, *idle));
        }
    }
    return faults;
}

} // namespace

const Rule rule::motionWrongFacing = registerRule(
    {.order = 425,
     .id = "motion.wrong-facing",
     .title = QT_TRANSLATE_NOOP("Rule", "Faces the wrong way"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "The two runs are exchanged, or a standing clip is turned the other way from idle.")},
    {.clips = checkFacing, .measure = measure<PoseSketch>});

} // namespace skinsmith
