#include "core/base/text.h"
#include "core/image/parts.h"
#include "core/image/pixels.h"
#include "core/image/sketch.h"
#include "core/rules/visual_checks.h"

#include <QLineF>

namespace skinsmith {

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

} // namespace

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
                 .detail = formatText(Tr::tr("All %1 frames are identical. %2"), clip.poses.size(), advice),
                 .isLesserCase = !clip.isResting};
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
    if (ratio < contract.thresholds.loopSeamRatio) {
        return std::nullopt;
    }
    const Frame& first = *clip.poses.first().frame;
    const Frame& last = *clip.poses.last().frame;
    Fault fault{.rule = Rule::MotionLoopSeam,
                .detail =
                    formatText(Tr::tr("The step back to frame 0 is %1 times the largest of the others, so "
                                      "the loop jumps. Lead the last frames back to the first."),
                               QString::number(ratio, 'f', 1)),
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
                 .detail =
                     formatText(Tr::tr("The feet move up and down by %1 px, so the jump never leaves the "
                                       "ground. Raise its middle frames."),
                                lift),
                 .pixels = PixelQuery{.kind = PixelQuery::Kind::Feet}};
}

} // namespace skinsmith
