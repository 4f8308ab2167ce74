#include "core/base/text.h"
#include "core/image/sketch.h"
#include "core/model/rule_checks.h"
#include "core/rules/badge_search.h"
#include "core/rules/named_rules.h"

#include <deque>
#include <limits>

namespace skinsmith {

namespace threshold {
const Threshold copyDistance = registerThreshold({.key = "copyDistance", .usual = 7, .highest = 255});
} // namespace threshold

namespace {

/// Those that the frames keep.
using Sketches = QList<const Sketch*>;

Sketches sketchesOf(const Skin& skin, int clip) {
    Sketches sketches;
    for (const Step& step : skin.clips[clip].steps) {
        sketches.append(&skin.frames[step.frame].measured<PoseSketch>());
    }
    return sketches;
}

/// For each step of one clip, a step of another, and how far apart they are on average.
struct Pairing {
    QList<int> steps;
    double distance = std::numeric_limits<double>::infinity();
};

template <typename StepFor>
Pairing pairedBy(const Sketches& own, const Sketches& other, const StepFor& stepFor) {
    Pairing pairing{.distance = 0};
    for (int step = 0; step < own.size(); ++step) {
        pairing.steps.append(stepFor(step));
        pairing.distance += own[step]->distanceTo(*other[pairing.steps.last()]) / own.size();
    }
    return pairing;
}

/// Forwards (1) or backwards (−1) round the loop, from whichever frame fits best.
Pairing pairedInTurn(const Sketches& own, const Sketches& other, int direction) {
    const auto count = static_cast<int>(other.size());
    Pairing best;
    for (int start = 0; start < (own.size() == count ? count : 0); ++start) {
        const Pairing tried =
            pairedBy(own, other, [=](int step) { return (count + start + (direction * step)) % count; });
        if (tried.distance < best.distance) {
            best = tried;
        }
    }
    return best;
}

Pairing pairedWithNearest(const Sketches& own, const Sketches& other) {
    return pairedBy(own, other, [&](int step) {
        return static_cast<int>(
            std::ranges::min_element(other, {},
                                     [&](const Sketch* each) { return own[step]->distanceTo(*each); }) -
            other.begin());
    });
}

/// How much a clip changes from frame to frame. A copy is far nearer than that, however quiet the clip is.
double strideOf(const Sketches& clip) {
    return pairedBy(clip, clip, [&](int step) { return (step + 1) % static_cast<int>(clip.size()); })
        .distance;
}

Fault comparisonFault(Rule rule, const Skin& skin, int clip, int other, const Pairing& pairing,
                      const QString& detail) {
    return {.rule = rule,
            .detail = formatText(detail, skin.clips[other].name()),
            .clip = clip,
            .counterpart = Counterpart{other, pairing.steps}};
}

bool showsBadgeUnflipped(const Skin& skin, int clip) {
    const std::optional<BadgeSighting> sighting = sightBadge(skin.frameAt({clip, 0}), skin);
    return sighting && sighting->isFound && !sighting->isFlipped;
}

Faults compareRuns(const Skin& skin, int left, int right, const Contract& contract) {
    const Sketches own = sketchesOf(skin, left);
    const Sketches other = sketchesOf(skin, right);
    std::deque<Sketch> flippedSketches;
    Sketches mirror;
    for (const Sketch* sketch : other) {
        mirror.append(&flippedSketches.emplace_back(sketch->flipped()));
    }

    // Art that looks the same both ways, or faces the front, is neither.
    constexpr double clearlyNearer = 0.6;
    const Pairing unflipped = pairedWithNearest(own, other);
    const Pairing flipped = pairedWithNearest(own, mirror);
    if (unflipped.distance < clearlyNearer * flipped.distance &&
        flipped.distance > contract.valueOf(threshold::copyDistance)) {
        return {comparisonFault(rule::motionSameFacing, skin, left, right, unflipped,
                                Tr::tr("It faces the same way as %1. Each run faces where it is going."))};
    }
    const Pairing forwards = pairedInTurn(own, mirror, 1);
    const Pairing backwards = pairedInTurn(own, mirror, -1);
    const bool isReversed = backwards.distance < clearlyNearer * forwards.distance && forwards.distance > 1;
    const Pairing& best = isReversed ? backwards : forwards;
    const double nearEnough =
        std::min(contract.valueOf(threshold::copyDistance), 1 + (0.35 * strideOf(other)));
    if (best.distance > nearEnough || flipped.distance >= clearlyNearer * unflipped.distance) {
        return {};
    }
    Faults faults;
    if (isReversed) {
        faults.append(comparisonFault(
            rule::motionReversed, skin, left, right, best,
            Tr::tr("It is %1 flipped as one strip, so it plays backwards. Reverse its frames.")));
    }
    if (contract.enforces(rule::motionMirrored) && !showsBadgeUnflipped(skin, left)) {
        faults.append(comparisonFault(rule::motionMirrored, skin, left, right, best,
                                      Tr::tr("It is %1 flipped, so any emblem reads backwards. Mark the "
                                             "badge, and make the left run again.")));
        faults.last().isLesserCase = !skin.hasEmblem();
        // Until a badge is marked, there may be no lettering to read backwards.
        if (!skin.badgeMark) {
            faults.last().prominence = 1;
        }
    }
    return faults;
}

/// Its frames are those of an earlier clip of another name, in their order.
std::optional<Fault> checkDuplicate(const Skin& skin, int clip, const QList<int>& earlier,
                                    const Contract& contract) {
    const Sketches own = sketchesOf(skin, clip);
    const double stride = strideOf(own);
    for (const int other : earlier) {
        const int count = skin.clips[other].stepCount();
        const Sketches theirs = sketchesOf(skin, other);
        const Pairing pairing = pairedBy(own, theirs, [=](int step) { return step % count; });
        // Resampling may blur a quiet clip's copy by more than it moves, but it then still fits far worse out
        // of step.
        const auto isInStep = [&] {
            return pairing.distance <
                   0.5 * pairedBy(own, theirs, [=](int step) { return (step + 1) % count; }).distance;
        };
        if (skin.clips[other].id != skin.clips[clip].id &&
            pairing.distance <= contract.valueOf(threshold::copyDistance) &&
            (pairing.distance <= 0.2 * stride || isInStep())) {
            return comparisonFault(rule::motionDuplicateClip, skin, clip, other, pairing,
                                   Tr::tr("It has the same art as %1, so the two states cannot be told "
                                          "apart. Draw it on its own."));
        }
    }
    return std::nullopt;
}

Faults checkRuns(const ComparableClips& compared) {
    const auto isRun = [&](int clip, const char* action) {
        return compared.specOf(clip).action == QLatin1String(action);
    };
    Faults faults;
    for (const int clip : compared.clips) {
        const auto right = std::ranges::find_if(compared.clips, [&](int other) {
            return isRun(other, "walk-right") &&
                   compared.skin.clips[other].variant == compared.skin.clips[clip].variant;
        });
        if (isRun(clip, "walk-left") && right != compared.clips.end()) {
            faults += compareRuns(compared.skin, clip, *right, compared.contract);
        }
    }
    return faults;
}

Faults checkDuplicates(const ComparableClips& compared) {
    // A variant that was just added comes last until the skin is opened again. That must not change the
    // result.
    QList<int> clips = compared.clips;
    std::ranges::stable_sort(clips, {}, [&](int clip) { return &compared.specOf(clip); });
    Faults faults;
    for (qsizetype index = 0; index < clips.size(); ++index) {
        if (const auto fault =
                checkDuplicate(compared.skin, clips[index], clips.first(index), compared.contract)) {
            faults.append(*fault);
        }
    }
    return faults;
}

Faults checkHeldPoses(const ComparableClips& compared) {
    const Skin& skin = compared.skin;
    const auto isResting = [&](int clip) {
        return &compared.specOf(clip) == &compared.contract.atlas.clips.first();
    };
    const auto resting = std::ranges::find_if(compared.clips, isResting);
    Faults faults;
    for (const int clip : compared.clips) {
        if (skin.clips[clip].playback != Playback::Hold || resting == compared.clips.end() ||
            isResting(clip)) {
            continue;
        }
        const Sketches own = sketchesOf(skin, clip);
        const Sketches idle = sketchesOf(skin, *resting);
        const Pairing last = pairedWithNearest({own.last()}, idle);
        // A held pose may differ only in the face, so it has to be about as near as idle's own frames are.
        if (last.distance <=
            std::min(compared.contract.valueOf(threshold::copyDistance), 1.5 + (0.5 * strideOf(idle)))) {
            faults.append({.rule = rule::motionHoldPose,
                           .detail = formatText(
                               Tr::tr("The clip stays on this frame, which looks like %1, so the state "
                                      "is lost. End on its own pose, or let it play once."),
                               skin.placeOf({*resting, last.steps.first()})),
                           .clip = clip,
                           .frame = skin.clips[clip].stepCount() - 1,
                           .counterpart = besideFrame({*resting, last.steps.first()})});
        }
    }
    return faults;
}

} // namespace

const Rule rule::motionMirrored = registerRule(
    {.order = 400,
     .id = "motion.mirrored",
     .title = QT_TRANSLATE_NOOP("Rule", "Left run is mirrored"),
     .summary = QT_TRANSLATE_NOOP("Rule", "The left run is the right run flipped, so a badge reads "
                                          "backwards. Less severe: the skin says that it has no emblem."),
     .lesserCase = Severity::Note},
    {.clips = checkRuns});

const Rule rule::motionReversed = registerRule(
    {.order = 410,
     .id = "motion.reversed",
     .title = QT_TRANSLATE_NOOP("Rule", "Left run plays backwards"),
     .summary = QT_TRANSLATE_NOOP("Rule", "The left run is the right run flipped and in reverse order.")},
    {.clips = checkRuns});

const Rule rule::motionSameFacing =
    registerRule({.order = 420,
                  .id = "motion.same-facing",
                  .title = QT_TRANSLATE_NOOP("Rule", "Runs face one way"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "Both runs face the same way.")},
                 {.clips = checkRuns});

const Rule rule::motionDuplicateClip =
    registerRule({.order = 440,
                  .id = "motion.duplicate-clip",
                  .title = QT_TRANSLATE_NOOP("Rule", "Two clips share the same art"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "Two states share the same art.")},
                 {.clips = checkDuplicates, .measure = measure<PoseSketch>});

const Rule rule::motionHoldPose =
    registerRule({.order = 480,
                  .id = "motion.hold-pose",
                  .title = QT_TRANSLATE_NOOP("Rule", "Holds the idle pose"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "A clip that stays on its last frame ends on what is really the idle pose.")},
                 {.clips = checkHeldPoses});

} // namespace skinsmith
