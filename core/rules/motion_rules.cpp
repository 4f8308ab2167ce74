#include "core/image/pixels.h"
#include "core/image/sketch.h"
#include "core/rules/checks.h"
#include "core/support/text.h"

namespace skinsmith {

std::optional<Fault> checkInertMotion(const Poses& clip) {
    if (clip.poses.size() < clip.clip.stepCount()) {
        return std::nullopt;
    }
    const Frame* first = clip.poses.first().frame;
    const auto isFirst = [&](const Poses::Pose& pose) { return pose.frame == first; };
    const auto looksLikeFirst = [&](const Poses::Pose& pose) {
        return looksIdentical(pose.frame->pixels(), first->pixels());
    };
    // One frame that is listed several times is held on purpose.
    if (std::ranges::all_of(clip.poses, isFirst) || !std::ranges::all_of(clip.poses, looksLikeFirst)) {
        return std::nullopt;
    }
    const QString advice =
        clip.isResting ? Tr::tr("Add a breath, a blink or a sway.") : Tr::tr("Let the pose act its state.");
    return Fault{.rule = Rule::MotionInert,
                 .detail = fill(Tr::tr("All %1 frames are identical. %2"), clip.poses.size(), advice),
                 .isLesserCase = !clip.isResting};
}

std::optional<Fault> checkLoopSeam(const Poses& clip, const Contract& contract) {
    // Three frames that go one way and snap back are an ordinary cycle.
    constexpr int fewestFrames = 4;
    constexpr double faintestJump = 1;
    const bool isLoop = clip.clip.playback == Playback::Loop && clip.clip.stepNames.isEmpty();
    if (!isLoop || clip.poses.size() < std::max(fewestFrames, clip.clip.stepCount())) {
        return std::nullopt;
    }
    const auto stepBetween = [](const Poses::Pose& from, const Poses::Pose& to) {
        return from.frame->measured<CellSketch>().distanceTo(to.frame->measured<CellSketch>());
    };
    double largest = 0;
    for (qsizetype step = 1; step < clip.poses.size(); ++step) {
        largest = std::max(largest, stepBetween(clip.poses[step - 1], clip.poses[step]));
    }
    const double jump = stepBetween(clip.poses.last(), clip.poses.first());
    if (jump < faintestJump || jump < contract.thresholds.loopSeamRatio * largest) {
        return std::nullopt;
    }
    const Frame& first = *clip.poses.first().frame;
    const Frame& last = *clip.poses.last().frame;
    Fault fault{.rule = Rule::MotionLoopSeam,
                .detail = fill(Tr::tr("The step back to frame 0 is %1 times the largest of the others, so "
                                      "the loop jumps. Lead the last frames back to the first."),
                               QString::number(jump / largest, 'f', 1)),
                .frame = clip.poses.last().step};
    if (first.size() == last.size()) {
        fault.pixels = {.kind = PixelQuery::Kind::Changed, .base = first.pixels()};
    }
    return fault;
}

std::optional<Fault> checkLift(const Poses& clip, const Contract& contract) {
    QList<int> footLines;
    for (const Poses::Pose& pose : clip.poses) {
        if (const QRect body = pose.frame->metrics().solid.bounds; !body.isEmpty()) {
            footLines.append(body.bottom());
        }
    }
    const bool isWhole = footLines.size() > 1 && footLines.size() == clip.clip.stepCount();
    const int lift = isWhole ? std::ranges::max(footLines) - std::ranges::min(footLines) : 0;
    if (!isWhole || lift > contract.thresholds.mostUnliftedPixels) {
        return std::nullopt;
    }
    return Fault{.rule = Rule::MotionNoLift,
                 .detail = fill(Tr::tr("The feet move up and down by %1 px, so the jump never leaves the "
                                       "ground. Raise its middle frames."),
                                lift),
                 .pixels = PixelQuery{.kind = PixelQuery::Kind::Feet}};
}

} // namespace skinsmith
