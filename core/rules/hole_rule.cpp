#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/holes.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

#include <QPolygon>

namespace skinsmith {

namespace {

double translucentShareOf(const Frame& frame) {
    return 1.0 * frame.measured<Holes>().translucent.size() / std::max(1, frame.metrics().visible.count);
}

Faults checkHoles(const ComparableClips& compared) {
    // Less may be a shadow or a glow, which have rules of their own.
    constexpr double leastTranslucent = 0.1;
    const int idle = compared.clips.first();
    // A ghost is translucent throughout, and is meant to be.
    const double usualShare = medianOf(compared.stepsOf(idle), [&](FrameRef step) {
        return translucentShareOf(compared.skin.frameAt(step));
    });
    const FrameRef soundest = std::ranges::min(compared.stepsOf(idle), {}, [&](FrameRef step) {
        const auto& holes = compared.skin.frameAt(step).measured<Holes>();
        return holes.keyedOut.size() + holes.translucent.size();
    });
    Faults faults;
    for (const int clip : compared.clips) {
        for (const FrameRef cell : compared.cellsOf(clip)) {
            const Frame& frame = compared.skin.frameAt(cell);
            const bool hasFaded = translucentShareOf(frame) > (2 * usualShare) + leastTranslucent;
            const QPolygon points =
                hasFaded ? frame.measured<Holes>().translucent : frame.measured<Holes>().keyedOut;
            if (points.isEmpty()) {
                continue;
            }
            faults.append(
                {.detail =
                     hasFaded
                         ? formatText(
                               Tr::tr("The body is translucent here, and is solid in %1. Make it solid."),
                               compared.skin.placeOf(soundest))
                         : formatText(Tr::tr("%1 px inside the body are see-through, as when a background is "
                                             "keyed out of the art too. Paint them in."),
                                      points.size()),
                 .clip = clip,
                 .frame = cell.index,
                 .rect = points.boundingRect(),
                 .count = static_cast<int>(points.size()),
                 .pixels = markedAt(frame.size(), points),
                 .counterpart = cell == soundest ? std::nullopt : std::optional(besideFrame(soundest)),
                 .prominence = std::sqrt(points.size())});
        }
    }
    return faults;
}

} // namespace

const Rule rule::cleanHole = registerRule(
    {.order = 527,
     .id = "clean.hole",
     .title = QT_TRANSLATE_NOOP("Rule", "Hole in the body"),
     .summary = QT_TRANSLATE_NOOP("Rule", "A patch inside the body is see-through, or the body turns "
                                          "translucent. A real gap, as under an arm, is no fault.")},
    {.clips = checkHoles, .measure = measure<Holes>});

} // namespace skinsmith
