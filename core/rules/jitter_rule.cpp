#include "core/base/limits.h"
#include "core/base/median.h"
#include "core/base/text.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace threshold {
const Threshold mostFootSlide =
    registerThreshold({.key = "mostFootSlide", .usual = 7, .highest = limits::imageSide});
const Threshold mostFootBounce =
    registerThreshold({.key = "mostFootBounce", .usual = 4, .highest = limits::imageSide});
} // namespace threshold

namespace {

/// How far both ends of the feet have moved the same way. A lifted foot or a wider stance moves only one.
int slideBetween(const QRect& feet, const QRect& usual) {
    const int left = feet.left() - usual.left();
    const int right = feet.right() - usual.right();
    return std::clamp(0, std::min(left, right), std::max(left, right));
}

int bounceBetween(const QRect& feet, const QRect& usual) {
    return feet.bottom() - usual.bottom();
}

struct Drift {
    int (*between)(const QRect& feet, const QRect& usual);
    double most = 0;
    /// Each takes the distance and the usual frame.
    QString forwards;
    QString backwards;
};

Faults checkDrift(const ComparableClips& compared, const QList<FrameRef>& steps, const Drift& drift) {
    const auto feetOf = [&](FrameRef step) { return compared.skin.frameAt(step).metrics().feet; };
    const auto from = [&](FrameRef usual) {
        return [&, usual](FrameRef step) { return drift.between(feetOf(step), feetOf(usual)); };
    };
    const FrameRef usual =
        middleBy(steps, from(middleBy(steps, [&](FrameRef step) { return feetOf(step).width(); })));
    QList<int> distances;
    std::ranges::transform(steps, std::back_inserter(distances), from(usual));
    const int range = std::ranges::max(distances) - std::ranges::min(distances);
    Faults faults;
    for (qsizetype index = 0; index < steps.size() && range > drift.most; ++index) {
        if (const int distance = distances[index]; 2 * std::abs(distance) > drift.most) {
            faults.append({.rule = rule::motionJitter,
                           .detail = formatText(distance > 0 ? drift.forwards : drift.backwards,
                                                std::abs(distance), usual.index),
                           .clip = usual.clip,
                           .frame = steps[index].index,
                           .rect = feetOf(steps[index]),
                           .pixels = PixelQuery{.kind = PixelQuery::Kind::Feet},
                           .counterpart = ghostOfFrame(usual)});
        }
    }
    return faults;
}

Faults checkJitter(const ComparableClips& compared) {
    const Drift bounce{bounceBetween, compared.contract.valueOf(threshold::mostFootBounce),
                       Tr::tr("The feet are %1 px lower than in frame %2. Move it %1 px up."),
                       Tr::tr("The feet are %1 px higher than in frame %2. Move it %1 px down.")};
    const Drift slide{slideBetween, compared.contract.valueOf(threshold::mostFootSlide),
                      Tr::tr("The feet are %1 px further right than in frame %2. Move it %1 px left."),
                      Tr::tr("The feet are %1 px further left than in frame %2. Move it %1 px right.")};
    Faults faults;
    for (const int clip : compared.clips) {
        QList<FrameRef> steps = compared.stepsOf(clip);
        steps.removeIf([&](FrameRef step) { return compared.skin.frameAt(step).metrics().feet.isEmpty(); });
        if (!compared.stands(clip) || steps.isEmpty()) {
            continue;
        }
        Faults found = checkDrift(compared, steps, bounce);
        for (const Fault& fault : checkDrift(compared, steps, slide)) {
            if (const auto same = std::ranges::find(found, fault.frame, &Fault::frame); same != found.end()) {
                same->detail += ' ' + fault.detail;
            } else {
                found.append(fault);
            }
        }
        faults += found;
    }
    return faults;
}

} // namespace

const Rule rule::motionJitter = registerRule(
    {.order = 470,
     .id = "motion.jitter",
     .title = QT_TRANSLATE_NOOP("Rule", "Feet slide or bounce"),
     .summary = QT_TRANSLATE_NOOP("Rule", "The feet of a standing clip do not stay in one place.")},
    {.clips = checkJitter});

} // namespace skinsmith
