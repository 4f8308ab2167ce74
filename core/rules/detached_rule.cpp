#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/image/parts.h"
#include "core/image/pixels.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"
#include "core/rules/shadow_rule.h"

#include <QPolygon>

namespace skinsmith {

namespace threshold {
const Threshold fewestDetachedPixels = registerThreshold(
    {.key = "fewestDetachedPixels", .usual = 4, .highest = limits::imagePixels, .isWhole = true});
} // namespace threshold

namespace {

/// A halo or a floating hand is there in nearly every frame, at about one size.
bool belongsToCharacter(const Parts::Part& part, const QList<const Frame*>& frames) {
    constexpr int smallest = 40;
    const int area = part.pixels.count;
    const auto hasItsLike = [&](const Frame* frame) {
        return std::ranges::any_of(frame->measured<Parts>().others, [&](const Parts::Part& other) {
            return 3 * std::abs(other.pixels.count - area) < area;
        });
    };
    return area >= smallest && 10 * std::ranges::count_if(frames, hasItsLike) >= 9 * frames.size();
}

std::optional<Fault> checkParts(const Frame& frame, const QList<const Frame*>& frames,
                                const Contract& contract) {
    // Anything larger is a limb or a head that happens not to touch.
    constexpr double largestShare = 0.2;
    const auto& parts = frame.measured<Parts>();
    const std::optional<Fault> shadow =
        contract.enforces(rule::cleanShadow) ? checkShadow(frame) : std::nullopt;
    const QRect floor = shadow ? shadow->rect.adjusted(-6, -3, 6, 3) : QRect();
    QPolygon adrift;
    int pieces = 0;
    for (const Parts::Part& part : parts.others) {
        if (part.pixels.count > largestShare * parts.bodyArea || floor.contains(part.pixels.bounds) ||
            belongsToCharacter(part, frames)) {
            continue;
        }
        const QList<QPoint> points = part.points();
        int alpha = 0;
        for (const QPoint point : points) {
            alpha += qAlpha(rowOf(frame.pixels(), point.y())[point.x()]);
        }
        // Faint pixels count for as much as they show.
        if (alpha >= 255 * (contract.valueOf(threshold::fewestDetachedPixels) - 0.5)) {
            adrift += points;
            ++pieces;
        }
    }
    if (pieces == 0) {
        return std::nullopt;
    }
    return Fault{.rule = rule::cleanDetached,
                 .detail = formatText(
                     Tr::tr("%n piece(s) of %1 px in all float apart from the body. Erase or join them.",
                            nullptr, pieces),
                     adrift.size()),
                 .rect = adrift.boundingRect(),
                 .count = static_cast<int>(adrift.size()),
                 .pixels = markedAt(frame.size(), adrift),
                 .prominence = std::sqrt(adrift.size())};
}

Faults checkDetached(const ComparableClips& compared) {
    QList<FrameRef> steps;
    QList<const Frame*> frames;
    for (const int clip : compared.clips) {
        for (const FrameRef step : compared.cellsOf(clip)) {
            if (!frames.contains(&compared.skin.frameAt(step))) {
                steps.append(step);
                frames.append(&compared.skin.frameAt(step));
            }
        }
    }
    Faults faults;
    for (const FrameRef step : std::as_const(steps)) {
        if (std::optional<Fault> fault = checkParts(compared.skin.frameAt(step), frames, compared.contract)) {
            fault->clip = step.clip;
            fault->frame = step.index;
            faults.append(*fault);
        }
    }
    return faults;
}

} // namespace

const Rule rule::cleanDetached = registerRule(
    {.order = 520,
     .id = "clean.detached",
     .title = QT_TRANSLATE_NOOP("Rule", "Detached pixels"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "Pixels float apart from the body: sparkles, marks or a sliver of the next frame.")},
    {.clips = checkDetached, .measure = measure<Parts>});

} // namespace skinsmith
