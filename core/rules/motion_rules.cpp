#include "core/image/pixels.h"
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

} // namespace skinsmith
