#include "core/rules/gait.h"

#include "core/base/text.h"
#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/image/sketch.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace {

const Sketch& poseSketchAt(const ComparableClips& compared, FrameRef step) {
    return compared.skin.frameAt(step).measured<PoseSketch>();
}

/// How much the legs change from frame to frame. Moving the whole body does not count.
double legChangeOf(const ComparableClips& compared, int clip) {
    const int count = compared.skin.clips[clip].stepCount();
    double sum = 0;
    for (int step = 0; step < count; ++step) {
        sum += poseSketchAt(compared, {clip, step})
                   .legDistanceTo(poseSketchAt(compared, {clip, (step + 1) % count}));
    }
    return sum / count;
}

/// The lowest fifth of the body's outline, row by row from the soles, about the middle of that. A shadow or
/// a puff of dust that lies apart is left out.
struct Stride {
    explicit Stride(const Frame& frame) {
        const QList<Parts::Part> parts = partsOf(frame.pixels(), frame.metrics().visible.bounds);
        if (parts.isEmpty()) {
            return;
        }
        const Parts::Part& body =
            *std::ranges::max_element(parts, {}, [](const Parts::Part& part) { return part.pixels.count; });
        const QRect box = body.pixels.bounds;
        Parts::Part lowest;
        for (const Parts::Run& run : body.runs) {
            if (run.y > box.bottom() - (box.height() / 5) - 1) {
                lowest.add(run);
            }
        }
        const int middle = qRound(lowest.centre().x());
        for (const Parts::Run& run : std::as_const(lowest.runs)) {
            legs.add({box.bottom() - run.y, run.left - middle, run.end - middle});
        }
    }

    /// The share of either's area that both cover.
    double overlapWith(const Stride& other) const {
        int both = 0;
        for (const Parts::Run& own : legs.runs) {
            for (const Parts::Run& run : other.legs.runs) {
                both += run.y == own.y
                            ? std::max(0, std::min(run.end, own.end) - std::max(run.left, own.left))
                            : 0;
            }
        }
        return 1.0 * both / std::max(1, legs.pixels.count + other.legs.pixels.count - both);
    }

    Parts::Part legs;
};

/// Whether the legs keep one outline, even if they are shaded anew in each frame.
bool keepsOneStride(const ComparableClips& compared, int clip) {
    constexpr double leastOverlap = 0.8;
    const auto& first = compared.skin.frameAt({clip, 0}).measured<Stride>();
    return std::ranges::all_of(compared.stepsOf(clip), [&](FrameRef step) {
        return compared.skin.frameAt(step).measured<Stride>().overlapWith(first) >= leastOverlap;
    });
}

/// On average, how far each of its poses is from the nearest of the others'.
double distanceBetween(const ComparableClips& compared, int clip, const QList<FrameRef>& others) {
    double sum = 0;
    for (const FrameRef step : compared.stepsOf(clip)) {
        double nearest = 255;
        for (const FrameRef other : others) {
            nearest =
                std::min(nearest, poseSketchAt(compared, step).distanceTo(poseSketchAt(compared, other)));
        }
        sum += nearest;
    }
    return sum / compared.skin.clips[clip].stepCount();
}

/// Legs part the lowest rows of the body. Wheels do too, but stand far apart for their height.
bool showsLegs(const Frame& frame) {
    const QRect body = frame.metrics().solid.bounds;
    int partedRows = 0;
    int span = 0;
    for (int y = body.bottom() - (body.height() / 3); y <= body.bottom(); ++y) {
        const auto row = rowOf(frame.pixels(), y);
        int pieces = 0;
        int first = 0;
        int last = 0;
        for (int x = body.left(); x <= body.right(); ++x) {
            if (qAlpha(row[x]) >= solidAlpha) {
                if (pieces == 0) {
                    first = x;
                }
                pieces += pieces == 0 || x > last + 2 ? 1 : 0;
                last = x;
            }
        }
        partedRows += pieces > 1 ? 1 : 0;
        if (pieces > 1) {
            span = std::max(span, last - first);
        }
    }
    const bool mayRoll = body.width() > body.height() && span > 5 * partedRows;
    return partedRows >= std::max(3, body.height() / 30) && !mayRoll;
}

Fault legFault(Rule rule, const ComparableClips& compared, int clip, const QString& detail) {
    const QRect body = compared.skin.frameAt({clip, 0}).metrics().solid.bounds;
    return {.rule = rule,
            .detail = detail,
            .clip = clip,
            .rect = body.adjusted(0, body.height() * 4 / 5, 0, 0),
            .pixels = PixelQuery{.kind = PixelQuery::Kind::Feet}};
}

Faults checkGait(const ComparableClips& compared) {
    constexpr double leastChange = 6;
    Faults faults;
    for (const int clip : compared.clips) {
        // A run that is one picture throughout is inert, which says more.
        const Frame& first = compared.skin.frameAt({clip, 0});
        const auto isFirst = [&](FrameRef step) {
            return compared.skin.frameAt(step).pixels() == first.pixels();
        };
        if (compared.specOf(clip).action.startsWith("walk-") &&
            (legChangeOf(compared, clip) < leastChange || keepsOneStride(compared, clip)) &&
            !std::ranges::all_of(compared.stepsOf(clip), isFirst) &&
            (showsLegs(first) || showsLegs(compared.skin.frameAt({compared.clips.first(), 0})))) {
            faults.append(
                legFault(rule::motionNoGait, compared, clip,
                         Tr::tr("The legs keep one pose while the body bobs. Let the feet take turns.")));
        }
    }
    return faults;
}

Faults checkFootRunning(const ComparableClips& compared) {
    Faults faults;
    for (const int clip : compared.clips) {
        if (runsOnItsFeet(compared, clip)) {
            faults.append(
                legFault(rule::motionFootRunning, compared, clip,
                         Tr::tr("It runs on its feet, but this clip shows work. Let it stand and be busy.")));
            faults.last().counterpart = besideFrame({*compared.acting("walk-right"), 0});
        }
    }
    return faults;
}

} // namespace

bool runsOnItsFeet(const ComparableClips& compared, int clip) {
    constexpr double leastChange = 12;
    const std::optional<int> idle = compared.acting("idle");
    const std::optional<int> right = compared.acting("walk-right");
    const std::optional<int> left = compared.acting("walk-left");
    if (compared.specOf(clip).action != "work" || !idle || !right || !left) {
        return false;
    }
    return legChangeOf(compared, clip) >
               std::max(leastChange,
                        0.7 * std::min(legChangeOf(compared, *right), legChangeOf(compared, *left))) &&
           distanceBetween(compared, clip, compared.stepsOf(*right) + compared.stepsOf(*left)) <
               0.95 * distanceBetween(compared, clip, compared.stepsOf(*idle));
}

const Rule rule::motionNoGait = registerRule(
    {.order = 426,
     .id = "motion.no-gait",
     .title = QT_TRANSLATE_NOOP("Rule", "Legs do not move"),
     .summary = QT_TRANSLATE_NOOP("Rule", "A run’s legs never change, on a body that has legs.")},
    {.clips = checkGait});

const Rule rule::motionFootRunning =
    registerRule({.order = 427,
                  .id = "motion.foot-running",
                  .title = QT_TRANSLATE_NOOP("Rule", "Runs instead of working"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "The work clip runs on its feet.")},
                 {.clips = checkFootRunning});

} // namespace skinsmith
