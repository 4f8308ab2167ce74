#include "core/base/limits.h"
#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/footing.h"
#include "core/image/parts.h"
#include "core/image/pixels.h"
#include "core/image/sketch.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

#include <QLineF>

namespace skinsmith {

namespace threshold {
const Threshold loopSeamRatio = registerThreshold({.key = "loopSeamRatio", .usual = 2.2, .highest = 1000});
} // namespace threshold

namespace rule {
extern const Rule motionInert;
} // namespace rule

namespace {

/// The step back to the first frame over the largest of the others; 0 if it is under `least`.
template <typename Distance>
double seamRatioOf(const Poses& clip, double least, const Distance& between) {
    double largest = least / 10;
    for (qsizetype step = 1; step < clip.poses.size(); ++step) {
        largest = std::max(largest, between(*clip.poses[step - 1].frame, *clip.poses[step].frame));
    }
    const double jump = between(*clip.poses.last().frame, *clip.poses.first().frame);
    return jump < least ? 0 : jump / largest;
}

std::optional<Fault> checkInertMotion(const Poses& clip) {
    if (clip.poses.size() < clip.clip.stepCount()) {
        return std::nullopt;
    }
    const Frame* first = clip.poses.first().frame;
    const auto isFirst = [&](const Poses::Shown& pose) { return pose.frame == first; };
    const auto looksLikeFirst = [&](const Poses::Shown& pose) {
        return looksIdentical(pose.frame->pixels(), first->pixels());
    };
    const bool isOneFrame = std::ranges::all_of(clip.poses, isFirst);
    // One frame is held on purpose, unless the contract asks that clip to move.
    const bool mayBeStill = clip.spec == nullptr || clip.spec->frameCount() == 1 ||
                            !clip.spec->frameNames.isEmpty() || clip.clip.isDeclared ||
                            clip.clip.playback == Playback::Hold;
    if ((isOneFrame && mayBeStill) || !std::ranges::all_of(clip.poses, looksLikeFirst)) {
        return std::nullopt;
    }
    const QString advice =
        clip.isResting ? Tr::tr("Add a breath, a blink or a sway.") : Tr::tr("Let the pose act its state.");
    return Fault{.rule = rule::motionInert,
                 .detail = isOneFrame ? formatText(Tr::tr("It is one still frame. %1"), advice)
                                      : formatText(Tr::tr("All %1 frames are identical. %2"),
                                                   clip.poses.size(), advice),
                 .isLesserCase = !clip.isResting || isOneFrame};
}

/// The same for feet that creep one way all through a standing clip, which lively poses would hide. A step
/// back to the start that undoes such a drift is held against the usual step.
double driftRatioOf(const Poses& clip) {
    constexpr int shortestDrift = 7;
    if (clip.spec == nullptr || clip.spec->grounding != Grounding::EveryFrame ||
        std::ranges::any_of(clip.poses,
                            [](const Poses::Shown& pose) { return pose.frame->metrics().feet.isEmpty(); })) {
        return 0;
    }
    QList<double> steps;
    for (qsizetype step = 1; step < clip.poses.size(); ++step) {
        steps.append(clip.poses[step].frame->metrics().contactPoint()->x() -
                     clip.poses[step - 1].frame->metrics().contactPoint()->x());
    }
    const double usual = medianOf(steps, std::identity());
    const auto against = std::ranges::count_if(steps, [=](double step) { return step * usual <= 0; });
    if (std::abs(usual) < 1 || 4 * against > steps.size()) {
        return 0;
    }
    const int drift = slideBetween(*clip.poses.last().frame, *clip.poses.first().frame);
    return drift * usual > 0 && std::abs(drift) >= shortestDrift ? drift / usual : 0;
}

std::optional<Fault> checkLoopSeam(const Poses& clip, const Contract& contract) {
    // Three frames that go one way and snap back are an ordinary cycle.
    constexpr int fewestFrames = 4;
    constexpr double faintestJump = 1;
    constexpr double shortestJump = 0.04;
    const bool isLoop = clip.clip.playback == Playback::Loop && clip.clip.stepNames.isEmpty();
    if (!isLoop || clip.poses.size() < std::max(fewestFrames, clip.clip.stepCount())) {
        return std::nullopt;
    }
    // Either will do: lively poses hide a slow drift of the whole body from the first.
    const double ratio = std::max(
        seamRatioOf(clip, faintestJump,
                    [](const Frame& from, const Frame& to) {
                        return from.measured<CellSketch>().distanceTo(to.measured<CellSketch>());
                    }),
        seamRatioOf(
            clip, std::max(4.0, shortestJump * clip.poses.first().frame->size().width()),
            [](const Frame& from, const Frame& to) {
                return QLineF(from.measured<Parts>().bodyCentre, to.measured<Parts>().bodyCentre).length();
            }));
    const double most = contract.valueOf(threshold::loopSeamRatio);
    if (ratio < most && driftRatioOf(clip) < most) {
        return std::nullopt;
    }
    const Frame& first = *clip.poses.first().frame;
    const Frame& last = *clip.poses.last().frame;
    Fault fault{
        .rule = rule::motionLoopSeam,
        .detail =
            ratio < most
                ? Tr::tr(
                      "The feet creep one way and then snap back, so the loop jumps. Keep them in one place.")
                : formatText(Tr::tr("The step back to frame 0 is %1 times the largest of the others, so "
                                    "the loop jumps. Lead the last frames back to the first."),
                             QString::number(ratio, 'f', 1)),
        .frame = clip.poses.last().step,
        // A collapse has to get up again somehow.
        .isLesserCase = clip.spec != nullptr && clip.spec->action == "fail"};
    if (first.size() == last.size()) {
        fault.pixels = {.kind = PixelQuery::Kind::Changed, .base = first.pixels()};
    }
    return fault;
}

} // namespace

const Rule rule::motionInert =
    registerRule({.order = 200,
                  .id = "motion.inert",
                  .title = QT_TRANSLATE_NOOP("Rule", "Does not move"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "Every frame of the resting clip is identical. Less "
                                                       "severe: any other clip, or a clip of one frame."),
                  .lesserCase = Severity::Warning},
                 {.clip = [](const Poses& poses, const Contract& /*contract*/) {
                     return faultsOf(checkInertMotion(poses));
                 }});

const Rule rule::motionLoopSeam = registerRule(
    {.order = 450,
     .id = "motion.loop-seam",
     .title = QT_TRANSLATE_NOOP("Rule", "The loop jumps"),
     .summary = QT_TRANSLATE_NOOP("Rule", "The step from the last frame to the first is far larger than the "
                                          "loop’s other steps. Less severe: in the clip for failing."),
     .lesserCase = Severity::Note},
    {.clip =
         [](const Poses& poses, const Contract& contract) {
             Faults faults = faultsOf(checkLoopSeam(poses, contract));
             for (Fault& fault : faults) {
                 fault.counterpart = Counterpart{poses.index, {0}};
             }
             return faults;
         },
     .measure = measure<CellSketch>});

} // namespace skinsmith
