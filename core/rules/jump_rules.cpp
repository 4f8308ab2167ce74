#include "core/base/limits.h"
#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/parts.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace threshold {
const Threshold mostUnliftedPixels = registerThreshold(
    {.key = "mostUnliftedPixels", .usual = 7, .highest = limits::imageSide, .isWhole = true});
const Threshold mostLandingPixels = registerThreshold(
    {.key = "mostLandingPixels", .usual = 12, .highest = limits::imageSide, .isWhole = true});
} // namespace threshold

namespace {

/// The most that head and feet both rise between any two poses. Tucking the feet, standing up from a crouch
/// and a change of size each move only one of them up.
int riseOf(const QList<QRect>& bodies) {
    int rise = 0;
    for (const QRect& low : bodies) {
        for (const QRect& high : bodies) {
            rise = std::max(rise, std::min(low.top() - high.top(), low.bottom() - high.bottom()));
        }
    }
    return rise;
}

Faults checkLift(const Poses& clip, const Contract& contract) {
    if (clip.spec == nullptr || !clip.spec->lands) {
        return {};
    }
    QList<QRect> bodies;
    for (const Poses::Shown& pose : clip.poses) {
        if (pose.frame->metrics().solid.count > 0) {
            bodies.append(pose.frame->measured<Parts>().bulk);
        }
    }
    const bool isWhole = bodies.size() > 1 && bodies.size() == clip.clip.stepCount();
    if (!isWhole || riseOf(bodies) > contract.valueOf(threshold::mostUnliftedPixels)) {
        return {};
    }
    return {
        {.detail = formatText(
             Tr::tr("The body rises by %1 px, so the jump never leaves the ground. Raise its middle frames."),
             riseOf(bodies)),
         .pixels = PixelQuery{.kind = PixelQuery::Kind::Feet},
         .prominence = 20}};
}

std::optional<Fault> checkLandingOf(const ComparableClips& compared, int clip, int idle) {
    const auto bodyAt = [&](FrameRef step) { return compared.skin.frameAt(step).measured<Parts>().bulk; };
    const FrameRef usual =
        middleBy(compared.stepsOf(idle), [&](FrameRef step) { return bodyAt(step).bottom(); });
    const FrameRef last = compared.stepsOf(clip).last();
    const QRect body = bodyAt(last);
    if (body.isEmpty() || bodyAt(usual).isEmpty()) {
        return std::nullopt;
    }
    int drop = body.bottom() - bodyAt(usual).bottom();
    // Feet that have left the cell cannot be seen, so the head has to tell how far the body has sunk.
    const bool hasSunkOut = drop > 0 && body.bottom() + 1 == compared.skin.frameSize.height();
    if (hasSunkOut) {
        drop = std::max(drop, body.top() - bodyAt(usual).top());
    }
    if (std::abs(drop) <= compared.contract.valueOf(threshold::mostLandingPixels)) {
        return std::nullopt;
    }
    const QString lower = hasSunkOut ? Tr::tr("The jump ends about %1 px below where %2 stands, with its "
                                              "feet outside the cell. Move it up, and restore what was lost.")
                                     : Tr::tr("The jump ends %1 px below where %2 stands. Move it %1 px up.");
    return Fault{
        .detail = formatText(
            drop > 0 ? lower : Tr::tr("The jump ends %1 px above where %2 stands. Move it %1 px down."),
            std::abs(drop), compared.skin.clips[idle].name()),
        .clip = clip,
        .frame = last.index,
        .rect = compared.skin.frameAt(last).metrics().feet,
        .pixels = PixelQuery{.kind = PixelQuery::Kind::Feet},
        .counterpart = ghostOfFrame(usual),
        .move = QPoint(0, bodyAt(usual).bottom() - body.bottom()),
        .prominence = std::abs(drop)};
}

Faults checkLanding(const ComparableClips& compared) {
    const std::optional<int> idle = compared.acting("idle");
    Faults faults;
    for (const int clip : compared.clips) {
        if (idle && compared.specOf(clip).lands) {
            faults += faultsOf(checkLandingOf(compared, clip, *idle));
        }
    }
    return faults;
}

} // namespace

const Rule rule::motionNoLift = registerRule(
    {.order = 430,
     .id = "motion.no-lift",
     .title = QT_TRANSLATE_NOOP("Rule", "Jump never lifts"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "The jump’s body hardly rises. Tucking the feet, or a change of size, is no lift.")},
    {.clip = checkLift});

const Rule rule::motionLanding = registerRule(
    {.order = 435,
     .id = "motion.landing",
     .title = QT_TRANSLATE_NOOP("Rule", "Jump lands elsewhere"),
     .summary = QT_TRANSLATE_NOOP("Rule", "The jump ends well above or below where idle stands.")},
    {.clips = checkLanding});

} // namespace skinsmith
