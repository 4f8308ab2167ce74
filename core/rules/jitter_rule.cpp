#include "core/base/limits.h"
#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/footing.h"
#include "core/model/rule_checks.h"
#include "core/rules/gait.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace threshold {
const Threshold mostFootSlide =
    registerThreshold({.key = "mostFootSlide", .usual = 7, .highest = limits::imageSide});
const Threshold mostFootBounce =
    registerThreshold({.key = "mostFootBounce", .usual = 4, .highest = limits::imageSide});
} // namespace threshold

namespace {

/// Those of the distances that are to be reported; the others become 0.
QList<int> outstanding(QList<int> distances, double most) {
    const int range = std::ranges::max(distances) - std::ranges::min(distances);
    std::ranges::replace_if(
        distances, [=](int distance) { return range <= most || 2 * std::abs(distance) <= most; }, 0);
    return distances;
}

/// How far down to move a frame whose feet are `drop` below those of the others.
int mendingDrop(int drop, int levelFootLine, const Contract& contract) {
    // Where the contract has a baseline, the move is the one that its rule asks for.
    const auto isOffBaseline = [&](int footLine) {
        return contract.enforces(rule::geometryBaseline) && contract.geometry.footLine.excess(footLine) != 0;
    };
    if (isOffBaseline(levelFootLine + drop)) {
        return contract.geometry.anchor.y() - levelFootLine - drop;
    }
    return isOffBaseline(levelFootLine) ? 0 : -drop;
}

QString bounceText(int drop, int move, int levelStep) {
    return formatText(drop > 0 ? Tr::tr("The feet are %1 px lower than in frame %2.")
                               : Tr::tr("The feet are %1 px higher than in frame %2."),
                      std::abs(drop), levelStep) +
           ' ' +
           (move == 0 ? Tr::tr("Bring the other frames to the baseline.")
                      : formatText(move < 0 ? Tr::tr("Move it %1 px up.") : Tr::tr("Move it %1 px down."),
                                   std::abs(move)));
}

Faults checkStandingClip(const ComparableClips& compared, const QList<FrameRef>& steps) {
    // Multiples of the thresholds. Acting hides less than these, except in the calm of idle.
    constexpr double plainBounce = 4;
    const double plainSlide = steps.first().clip == compared.clips.first() ? 1 : 1.6;
    const Contract& contract = compared.contract;
    QList<Frame> frames;
    std::ranges::transform(steps, std::back_inserter(frames),
                           [&](FrameRef step) { return compared.skin.frameAt(step); });
    const Footing footing(frames);
    const FrameRef level =
        middleBy(steps, [&](FrameRef step) { return compared.skin.frameAt(step).metrics().feet.bottom(); });
    const int levelFootLine = compared.skin.frameAt(level).metrics().feet.bottom() + 1;
    QList<int> drops;
    std::ranges::transform(frames, std::back_inserter(drops), [=](const Frame& frame) {
        return frame.metrics().feet.bottom() + 1 - levelFootLine;
    });
    drops = outstanding(drops, contract.valueOf(threshold::mostFootBounce));
    // Feet go round with a body that turns to look, so look.continuity judges where that stands.
    const bool turns = !compared.specOf(level.clip).frameNames.isEmpty();
    const QList<int> slides = turns ? QList<int>(steps.size())
                                    : outstanding(footing.slides, contract.valueOf(threshold::mostFootSlide));

    Faults faults;
    for (qsizetype index = 0; index < steps.size(); ++index) {
        const int drop = drops[index];
        const int slide = slides[index];
        QPoint move(-slide, -drop);
        QStringList sentences;
        if (drop != 0) {
            move.ry() = mendingDrop(drop, levelFootLine, contract);
            sentences << bounceText(drop, move.y(), level.index);
        }
        if (slide != 0) {
            sentences << formatText(
                slide > 0 ? Tr::tr("The feet are %1 px further right than in frame %2. Move it %1 px left.")
                          : Tr::tr("The feet are %1 px further left than in frame %2. Move it %1 px right."),
                std::abs(slide), steps[footing.usual].index);
        }
        if (const int distance = std::max(std::abs(drop), std::abs(slide)); distance > 0) {
            faults.append(
                {.rule = rule::motionJitter,
                 .detail = sentences.join(' '),
                 .clip = level.clip,
                 .frame = steps[index].index,
                 .rect = frames[index].metrics().feet,
                 .pixels = PixelQuery{.kind = PixelQuery::Kind::Feet},
                 .isLesserCase = std::abs(slide) <= plainSlide * contract.valueOf(threshold::mostFootSlide) &&
                                 std::abs(drop) < plainBounce * contract.valueOf(threshold::mostFootBounce),
                 .counterpart = ghostOfFrame(drop != 0 ? level : steps[footing.usual]),
                 .move = move,
                 .prominence = distance});
        }
    }
    return faults;
}

Faults checkJitter(const ComparableClips& compared) {
    Faults faults;
    for (const int clip : compared.clips) {
        QList<FrameRef> steps = compared.cellsOf(clip);
        steps.removeIf([&](FrameRef step) { return compared.skin.frameAt(step).metrics().feet.isEmpty(); });
        // Feet that run are not sliding, and have a rule of their own.
        const bool isJudged =
            compared.stands(clip) && !steps.isEmpty() &&
            !(compared.contract.enforces(rule::motionFootRunning) && runsOnItsFeet(compared, clip));
        if (isJudged) {
            faults += checkStandingClip(compared, steps);
        }
    }
    return faults;
}

} // namespace

const Rule rule::motionJitter = registerRule(
    {.order = 470,
     .id = "motion.jitter",
     .title = QT_TRANSLATE_NOOP("Rule", "Feet slide or bounce"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "The feet of a standing clip do not stay in one place. Less severe: by little."),
     .lesserCase = Severity::Note},
    {.clips = checkJitter});

} // namespace skinsmith
