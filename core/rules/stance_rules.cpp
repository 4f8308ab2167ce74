#include "core/base/median.h"
#include "core/base/text.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

#include <cmath>

namespace skinsmith {
namespace {

/// A pose that has solid pixels to stand on.
struct Stance {
    int step = 0;
    QPointF contact;
    QRect feet;
    QRect body;
};

Fault feetFault(Rule rule, const Stance& stance, const QString& detail) {
    return {.rule = rule,
            .detail = detail,
            .frame = stance.step,
            .rect = stance.feet,
            .pixels = PixelQuery{.kind = PixelQuery::Kind::Feet}};
}

Faults checkBaseline(QList<Stance> stances, Grounding grounding, const Geometry& geometry) {
    const bool onlyLowest = grounding == Grounding::LowestFrame;
    if (onlyLowest) {
        stances = {
            *std::ranges::max_element(stances, {}, [](const Stance& stance) { return stance.contact.y(); })};
    }
    Faults faults;
    for (const Stance& stance : stances) {
        const double footLine = stance.contact.y();
        if (geometry.footLine.excess(footLine) == 0) {
            continue;
        }
        const double drop = geometry.anchor.y() - footLine;
        const QString move = formatText(drop > 0 ? Tr::tr("%1 px down") : Tr::tr("%1 px up"), std::abs(drop));
        const QString pattern =
            onlyLowest ? Tr::tr("The clip’s lowest feet are at y = %1, outside %2–%3. Move the clip %4.")
                       : Tr::tr("The feet are at y = %1, outside %2–%3. Move it %4.");
        faults.append(
            feetFault(rule::geometryBaseline, stance,
                      formatText(pattern, footLine, geometry.footLine.low, geometry.footLine.high, move)));
    }
    return faults;
}

/// `pattern` takes the contact point's x, the anchor's x, the tolerance and the move.
std::optional<QString> anchorProblem(double contactX, const QRect& body, const QString& pattern,
                                     const Contract& contract) {
    const double offset = contactX - contract.geometry.anchor.x();
    if (std::abs(offset) <= contract.thresholds.anchorTolerance) {
        return std::nullopt;
    }
    const QString move =
        formatText(offset > 0 ? Tr::tr("%1 px left") : Tr::tr("%1 px right"), qRound(std::abs(offset)));
    const QString problem = formatText(pattern, contactX, contract.geometry.anchor.x(),
                                       contract.thresholds.anchorTolerance, move);
    const QRect& safe = contract.geometry.safeBounds;
    const int room = offset > 0 ? body.left() - safe.left() : safe.right() - body.right();
    return room >= std::abs(offset)
               ? problem
               : formatText(
                     Tr::tr("%1 That would take it outside the safe bounds, so draw it narrower first."),
                     problem);
}

Faults checkStrays(const QList<Stance>& stances, const QString& pattern, const Contract& contract) {
    Faults faults;
    for (const Stance& stance : stances) {
        if (const std::optional<QString> problem =
                anchorProblem(stance.contact.x(), stance.body, pattern, contract)) {
            faults.append(feetFault(rule::geometryAnchor, stance, *problem));
            faults.last().isLesserCase = true;
        }
    }
    return faults;
}

Faults checkStandingAnchor(const QList<Stance>& stances, const Contract& contract) {
    const double median = medianOf(stances, [](const Stance& stance) { return stance.contact.x(); });
    const QString wholeClip = Tr::tr("The clip stands at x = %1, more than %3 px from x = %2. Move it %4.");
    QRect bodies;
    for (const Stance& stance : stances) {
        bodies |= stance.body;
    }
    if (const std::optional<QString> problem = anchorProblem(median, bodies, wholeClip, contract)) {
        return {{.rule = rule::geometryAnchor,
                 .detail = *problem,
                 .pixels = PixelQuery{.kind = PixelQuery::Kind::Feet}}};
    }
    return checkStrays(
        stances, Tr::tr("This frame stands at x = %1, more than %3 px from x = %2. Move it %4."), contract);
}

Faults checkHeight(const QList<Stance>& stances, const Contract& contract) {
    const Geometry& geometry = contract.geometry;
    const double height = medianOf(stances, [](const Stance& stance) { return stance.body.height(); });
    const double width = medianOf(stances, [](const Stance& stance) { return stance.body.width(); });
    const double excess = geometry.height.excess(height);
    if (excess == 0 || width >= contract.thresholds.fullWidthShare * geometry.safeBounds.width()) {
        return {};
    }
    const double percent = 100 * (height - excess) / height;
    return {{.rule = rule::geometryHeight,
             .detail = formatText(
                 excess > 0 ? Tr::tr("The character is %1 px tall, outside %2–%3. Scale the skin to %4%.")
                            : Tr::tr("The character is %1 px tall, outside %2–%3. Scale the skin to %4%, "
                                     "and draw narrower any pose that would then not fit."),
                 height, geometry.height.low, geometry.height.high,
                 excess > 0 ? std::floor(percent) : std::ceil(percent))}};
}

Faults checkStance(const Poses& clip, const Contract& contract) {
    if (clip.spec == nullptr) {
        return {};
    }
    const ClipSpec& spec = *clip.spec;
    QList<Stance> stances;
    for (const Poses::Pose& pose : clip.poses) {
        const FrameMetrics& metrics = pose.frame->metrics();
        if (const std::optional<QPointF> contact = metrics.contactPoint()) {
            stances.append({pose.step, *contact, metrics.feet, metrics.solid.bounds});
        }
    }
    if (stances.isEmpty()) {
        return {};
    }
    Faults faults;
    if (spec.grounding != Grounding::None) {
        faults += checkBaseline(stances, spec.grounding, contract.geometry);
    }
    if (spec.grounding == Grounding::EveryFrame) {
        faults += checkStandingAnchor(stances, contract);
    } else if (spec.lands && stances.last().step == clip.clip.stepCount() - 1) {
        faults += checkStrays({stances.last()},
                              Tr::tr("The jump lands at x = %1, more than %3 px from x = %2. Move it %4."),
                              contract);
    }
    if (clip.isResting) {
        faults += checkHeight(stances, contract);
    }
    return faults;
}

} // namespace

const Rule rule::geometryBaseline =
    registerRule({.order = 170,
                  .id = "geometry.baseline",
                  .title = QT_TRANSLATE_NOOP("Rule", "Off the baseline"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "A grounded frame does not stand on the baseline.")},
                 {.clip = checkStance});

const Rule rule::geometryAnchor =
    registerRule({.order = 180,
                  .id = "geometry.anchor",
                  .title = QT_TRANSLATE_NOOP("Rule", "Off the anchor"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "A standing clip’s feet are too far from the anchor. Lesser case: a stray "
                              "frame, or a jump that lands elsewhere."),
                  .lesserCase = Severity::Warning},
                 {.clip = checkStance});

const Rule rule::geometryHeight = registerRule(
    {.order = 190,
     .id = "geometry.height",
     .title = QT_TRANSLATE_NOOP("Rule", "Unusual height"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "The resting clip is too short or too tall, and its width does not explain it.")},
    {.clip = checkStance});

} // namespace skinsmith
