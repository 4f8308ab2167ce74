#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/footing.h"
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
    const Frame* frame = nullptr;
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
        faults.last().move = QPoint(0, qRound(drop));
        faults.last().prominence = std::abs(drop);
    }
    return faults;
}

/// `pattern` takes where it stands, the anchor's x, the tolerance and the move, which is to `target`.
std::optional<Fault> anchorFault(double standX, double target, const QRect& body, const QString& pattern,
                                 const Contract& contract) {
    if (std::abs(standX - contract.geometry.anchor.x()) <= contract.thresholds.anchorTolerance) {
        return std::nullopt;
    }
    const double offset = standX - target;
    const int distance = qRound(std::abs(offset));
    const QString move = formatText(offset > 0 ? Tr::tr("%1 px left") : Tr::tr("%1 px right"), distance);
    const QString problem =
        formatText(pattern, standX, contract.geometry.anchor.x(), contract.thresholds.anchorTolerance, move);
    const QRect& safe = contract.geometry.safeBounds;
    const int room = offset > 0 ? body.left() - safe.left() : safe.right() - body.right();
    return Fault{
        .rule = rule::geometryAnchor,
        .detail =
            room >= std::abs(offset)
                ? problem
                : formatText(
                      Tr::tr("%1 The skin then has to be made smaller, to stay inside the safe bounds."),
                      problem),
        .pixels = PixelQuery{.kind = PixelQuery::Kind::Feet},
        .move = QPoint(offset > 0 ? -distance : distance, 0),
        .prominence = distance};
}

Faults checkStray(const Stance& stance, double standX, double target, const QString& pattern,
                  const Contract& contract) {
    std::optional<Fault> fault = anchorFault(standX, target, stance.body, pattern, contract);
    if (fault) {
        fault->frame = stance.step;
        fault->rect = stance.feet;
        fault->isLesserCase = true;
    }
    return faultsOf(fault);
}

Faults checkStandingAnchor(const QList<Stance>& stances, const Contract& contract) {
    constexpr int largestNudge = 3;
    const double median = medianOf(stances, [](const Stance& stance) { return stance.contact.x(); });
    QRect bodies;
    QList<Frame> frames;
    for (const Stance& stance : stances) {
        bodies |= stance.body;
        frames.append(*stance.frame);
    }
    if (const std::optional<Fault> fault = anchorFault(
            median, contract.geometry.anchor.x(), bodies,
            Tr::tr("The clip stands at x = %1, more than %3 px from x = %2. Move it %4."), contract)) {
        return {*fault};
    }
    // A frame goes by how far it has slid from its clip, so that this rule and motion.jitter give it the same
    // move.
    const Footing footing(frames);
    Faults faults;
    for (qsizetype index = 0; index < stances.size(); ++index) {
        if (const int slide = footing.slides[index]; std::abs(slide) > largestNudge) {
            faults += checkStray(
                stances[index], median + slide, median,
                Tr::tr("This frame stands at x = %1, more than %3 px from x = %2. Move it %4."), contract);
        }
    }
    return faults;
}

/// The most that the skin could be scaled by, and the frame that would not fit beyond that.
std::pair<double, FrameRef> roomToGrow(const Skin& skin, const Contract& contract) {
    const QRect safe = contract.geometry.safeBounds.adjusted(0, 0, -1, -1);
    std::pair most(std::numeric_limits<double>::infinity(), FrameRef());
    for (int clip = 0; clip < skin.clipCount(); ++clip) {
        for (int step = 0;
             step < skin.clips[clip].stepCount() && skin.clips[clip].role == Clip::Role::Animation; ++step) {
            const QRect art = skin.frameAt({clip, step}).metrics().solid.bounds.adjusted(-1, -1, 1, 0);
            if (const double scale =
                    std::min(1.0 * safe.width() / art.width(), 1.0 * safe.height() / art.height());
                scale < most.first) {
                most = {scale, {clip, step}};
            }
        }
    }
    return most;
}

Faults checkHeight(const QList<Stance>& stances, const Skin& skin, const Contract& contract) {
    const Geometry& geometry = contract.geometry;
    const double height = medianOf(stances, [](const Stance& stance) { return stance.body.height(); });
    const double width = medianOf(stances, [](const Stance& stance) { return stance.body.width(); });
    const double excess = geometry.height.excess(height);
    if (excess == 0 || width >= contract.thresholds.fullWidthShare * geometry.safeBounds.width()) {
        return {};
    }
    const double scale = (height - excess) / height;
    Fault fault{.rule = rule::geometryHeight, .prominence = std::abs(excess) / 4};
    if (const auto [most, widest] = roomToGrow(skin, contract); excess < 0 && most < scale) {
        fault.detail =
            formatText(Tr::tr("The character is %1 px tall, outside %2–%3. It cannot grow that much while %4 "
                              "has to fit. Draw the largest poses more compactly, or waive this."),
                       height, geometry.height.low, geometry.height.high, skin.placeOf(widest));
    } else {
        fault.detail =
            formatText(Tr::tr("The character is %1 px tall, outside %2–%3. Scale the skin to %4%."), height,
                       geometry.height.low, geometry.height.high,
                       excess > 0 ? std::floor(100 * scale) : std::ceil(100 * scale));
        fault.scale = 1 / scale;
    }
    return {fault};
}

Faults checkStance(const Poses& clip, const Contract& contract) {
    if (clip.spec == nullptr) {
        return {};
    }
    const ClipSpec& spec = *clip.spec;
    QList<Stance> stances;
    for (const Poses::Shown& pose : clip.poses) {
        const FrameMetrics& metrics = pose.frame->metrics();
        if (const std::optional<QPointF> contact = metrics.contactPoint()) {
            stances.append({pose.step, *contact, metrics.feet, metrics.solid.bounds, pose.frame});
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
        faults += checkStray(stances.last(), stances.last().contact.x(), contract.geometry.anchor.x(),
                             Tr::tr("The jump lands at x = %1, more than %3 px from x = %2. Move it %4."),
                             contract);
    }
    if (clip.isResting) {
        faults += checkHeight(stances, clip.skin, contract);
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

const Rule rule::geometryAnchor = registerRule(
    {.order = 180,
     .id = "geometry.anchor",
     .title = QT_TRANSLATE_NOOP("Rule", "Off the anchor"),
     .summary = QT_TRANSLATE_NOOP("Rule", "A standing clip’s feet are too far from the anchor. Less severe: "
                                          "a stray frame, or a jump that lands elsewhere."),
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
