#include "core/base/cores.h"
#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/body_size.h"
#include "core/image/parts.h"
#include "core/image/sketch.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace threshold {
const Threshold scalePopShare = registerThreshold({.key = "scalePopShare", .usual = 0.08, .highest = 1});
} // namespace threshold

namespace {

double sizeChangeOf(double ratio) {
    return std::max(ratio, 1 / ratio) - 1;
}

/// Whether `ratio` is at least `share` from 1, on the same side as `like`.
bool goesWith(double ratio, double like, double share) {
    return (ratio > 1) == (like > 1) && sizeChangeOf(ratio) >= share;
}

double sizeByHeight(const Frame& frame, const Frame& reference) {
    return static_cast<double>(frame.measured<Parts>().bulk.height()) /
           std::max(1, reference.measured<Parts>().bulk.height());
}

double sizeByWidth(const Frame& frame, const Frame& reference) {
    return static_cast<double>(frame.measured<Parts>().bulk.width()) /
           std::max(1, reference.measured<Parts>().bulk.width());
}

struct Pop {
    double size = 1;
    FrameRef reference;
};

QString popText(const QString& larger, const QString& smaller, double size, const QString& reference) {
    return formatText(size > 1 ? larger : smaller, qRound(100 * std::abs(size - 1)), reference,
                      qRound(100 / size));
}

class SizeCheck {
public:
    explicit SizeCheck(const ComparableClips& compared)
        : m_compared(compared), m_share(compared.contract.valueOf(threshold::scalePopShare)) {}

    Faults withinClip(int clip) const {
        const FrameRef usual = usualStepOf(clip);
        Faults faults;
        for (const FrameRef step : m_compared.cellsOf(clip)) {
            if (const std::optional<Pop> pop = popAmong({step}, step, usual)) {
                faults.append(
                    {.rule = rule::motionScalePop,
                     .detail = popText(Tr::tr("The body is %1% larger than in frame %2. Scale it to %3%."),
                                       Tr::tr("The body is %1% smaller than in frame %2. Scale it to %3%."),
                                       pop->size, toText(pop->reference.index)),
                     .clip = clip,
                     .frame = step.index,
                     .rect = at(step).metrics().solid.bounds,
                     .counterpart = ghostOfFrame(pop->reference),
                     .scale = pop->size,
                     .prominence = std::abs(pop->size - 1) * at(usual).metrics().solid.bounds.height()});
            }
        }
        return faults;
    }

    /// A run is seldom like idle, but is like the other run. The one that is further from idle is taken to be
    /// wrong.
    std::optional<Pop> popAgainstOtherRun(int clip, FrameRef usual) const {
        const QString& action = m_compared.specOf(clip).action;
        const std::optional<int> other =
            action.startsWith("walk-") ? m_compared.acting(action == "walk-left" ? "walk-right" : "walk-left",
                                                           m_compared.skin.clips[clip].variant)
                                       : std::nullopt;
        if (!other || areaOf(usualStepOf(clip)) == 0 || areaOf(usualStepOf(*other)) == 0) {
            return std::nullopt;
        }
        const Frame& own = at(usualStepOf(clip));
        const FrameRef reference = usualStepOf(*other);
        const double size = sizeByArea(own, at(reference));
        const auto usualHeightOf = [this](int run) {
            return medianOf(m_compared.stepsOf(run),
                            [this](FrameRef step) { return at(step).measured<Parts>().bulk.height(); });
        };
        const bool isFurther =
            sizeChangeOf(sizeByArea(own, at(usual))) > sizeChangeOf(sizeByArea(at(reference), at(usual)));
        if (!isFurther || sizeChangeOf(size) < m_share ||
            !goesWith(usualHeightOf(clip) / std::max(1.0, usualHeightOf(*other)), size, 0.75 * m_share)) {
            return std::nullopt;
        }
        return Pop{size, reference};
    }

    std::optional<Fault> betweenClips(int clip, FrameRef usual) const {
        const FrameRef own = usualStepOf(clip);
        // A body that turns aside is narrower, but no shorter.
        std::optional<Pop> pop =
            goesWith(sizeByHeight(at(own), at(usual)), sizeByArea(at(own), at(usual)), m_share / 2)
                ? popAmong(stepsSizedLike(own), own, usual)
                : std::nullopt;
        if (!pop) {
            pop = popAgainstOtherRun(clip, usual);
        }
        if (!pop) {
            return std::nullopt;
        }
        return Fault{.rule = rule::motionScalePop,
                     .detail = popText(Tr::tr("The body is %1% larger than in %2. Scale the clip to %3%."),
                                       Tr::tr("The body is %1% smaller than in %2. Scale the clip to %3%."),
                                       pop->size, m_compared.skin.clips[pop->reference.clip].name()),
                     .clip = clip,
                     .counterpart = ghostOfFrame(pop->reference),
                     .scale = pop->size,
                     .prominence = std::abs(pop->size - 1) * at(usual).metrics().solid.bounds.height()};
    }

    /// Idle's, unless idle is itself the odd one out.
    FrameRef usualStepOfSkin() const {
        QList<FrameRef> standing;
        for (const int clip : m_compared.clips) {
            if (m_compared.stands(clip) || standing.isEmpty()) {
                standing.append(usualStepOf(clip));
            }
        }
        const FrameRef middle = middleBy(standing, [this](FrameRef step) { return areaOf(step); });
        const bool isFirstUsual =
            standing.size() < 3 || sizeChangeOf(sizeByArea(at(standing.first()), at(middle))) < m_share / 3;
        return isFirstUsual ? standing.first() : middle;
    }

private:
    const Frame& at(FrameRef step) const { return m_compared.skin.frameAt(step); }
    int areaOf(FrameRef step) const { return at(step).metrics().solid.count; }

    QList<FrameRef> stepsSizedLike(FrameRef step) const {
        QList<FrameRef> steps = m_compared.stepsOf(step.clip);
        steps.removeIf([&](FrameRef other) {
            return other != step && sizeChangeOf(sizeByArea(at(other), at(step))) > m_share / 2;
        });
        return steps;
    }

    /// How `own`, or one of the `steps` that stand for it, is out of size with `usual` or its like.
    std::optional<Pop> popAmong(const QList<FrameRef>& steps, FrameRef own, FrameRef usual) const {
        // A body that is fitted to its cell crouches as it grows, which hides part of the growth from the
        // area.
        constexpr double leastInArea = 0.75;
        // A frame that has faded has no size.
        if (areaOf(own) == 0 || areaOf(usual) == 0) {
            return std::nullopt;
        }
        const double byArea = sizeByArea(at(own), at(usual));
        if (sizeChangeOf(byArea) < leastInArea * m_share) {
            return std::nullopt;
        }
        bool isLikelyPose = false;
        for (const auto& [frame, reference] :
             {mostAlikeOf(steps, stepsSizedLike(usual)), std::pair(own, usual)}) {
            const std::optional<double> size = sizeByLikeness(at(frame), at(reference));
            if (size && goesWith(*size, byArea, m_share)) {
                return Pop{*size, reference};
            }
            isLikelyPose = isLikelyPose || (size && !goesWith(*size, byArea, m_share / 2));
        }
        // Poses that cannot be laid over each other have to be further off. A slump or a crouch is no
        // narrower.
        const bool isEven = sizeChangeOf(sizeByHeight(at(own), at(usual)) / byArea) < m_share / 3;
        const bool isAllOff = sizeChangeOf(byArea) >= (isEven ? 1 : 1.5) * m_share &&
                              goesWith(sizeByHeight(at(own), at(usual)), byArea, m_share) &&
                              goesWith(sizeByWidth(at(own), at(usual)), byArea, m_share);
        const bool isFarOff = sizeChangeOf(byArea) >= 2 * m_share &&
                              goesWith(sizeByHeight(at(own), at(usual)), byArea, 1.5 * m_share) &&
                              (byArea > 1 || !m_compared.stands(own.clip)) && own.clip != usual.clip;
        return !isLikelyPose && (isAllOff || isFarOff) ? std::optional(Pop{byArea, usual}) : std::nullopt;
    }

    std::pair<FrameRef, FrameRef> mostAlikeOf(const QList<FrameRef>& steps,
                                              const QList<FrameRef>& others) const {
        QList<std::pair<FrameRef, FrameRef>> pairs;
        for (const FrameRef step : steps) {
            for (const FrameRef other : others) {
                pairs.append({step, other});
            }
        }
        return std::ranges::min(pairs, {}, [this](const auto& pair) {
            return at(pair.first)
                .template measured<PoseSketch>()
                .distanceTo(at(pair.second).template measured<PoseSketch>());
        });
    }

    FrameRef usualStepOf(int clip) const {
        QList<FrameRef> steps = m_compared.stepsOf(clip);
        steps.removeIf([this](FrameRef step) { return areaOf(step) == 0; });
        if (steps.isEmpty()) {
            return {clip, 0};
        }
        return middleBy(steps, [this](FrameRef step) { return areaOf(step); });
    }

    const ComparableClips& m_compared;
    double m_share;
};

Faults checkScalePops(const ComparableClips& compared) {
    const SizeCheck check(compared);
    const FrameRef usual = check.usualStepOfSkin();
    const auto checkClip = [&](int clip) {
        const std::optional<Fault> fault = check.betweenClips(clip, usual);
        return fault ? check.withinClip(clip) << *fault : check.withinClip(clip);
    };
    Faults faults;
    for (const Faults& ofClip : mapAcrossCores(compared.clips, checkClip)) {
        faults += ofClip;
    }
    return faults;
}

} // namespace

const Rule rule::motionScalePop = registerRule(
    {.order = 460,
     .id = "motion.scale-pop",
     .title = QT_TRANSLATE_NOOP("Rule", "Size jumps"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "The body changes size between frames or clips, beyond what the pose explains.")},
    {.clips = checkScalePops});

} // namespace skinsmith
