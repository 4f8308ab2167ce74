#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/body_size.h"
#include "core/image/parts.h"
#include "core/image/size_solver.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

#include <cmath>

namespace skinsmith {

namespace threshold {
const Threshold scalePopShare = registerThreshold({.key = "scalePopShare", .usual = 0.08, .highest = 1});
} // namespace threshold

namespace {

/// These are multiples of the threshold. Poses hide less than this from a person.
constexpr double plainChange = 2;
/// Any less is as likely to be the measure's own error.
constexpr double slightestChange = 0.35;
/// But every frame of a clip that a script has scaled one by one is off by something.
constexpr double slightestIfScripted = 0.15;

double sizeChangeOf(double ratio) {
    return std::max(ratio, 1 / ratio) - 1;
}

struct SizedCell {
    FrameRef cell;
    double size = 1;
};

using SizedClip = QList<SizedCell>;

SizedCell middleOf(const SizedClip& clip) {
    return middleBy(clip, [](const SizedCell& each) { return each.size; });
}

/// A frame that has faded has no size, and is left out.
QList<SizedClip> sizedClipsOf(const ComparableClips& compared) {
    QList<QList<FrameRef>> cells;
    QList<QList<Frame>> frames;
    for (const int clip : compared.clips) {
        QList<FrameRef> own = compared.cellsOf(clip);
        own.removeIf([&](FrameRef cell) { return compared.skin.frameAt(cell).metrics().solid.count == 0; });
        if (!own.isEmpty()) {
            cells.append(own);
            std::ranges::transform(own, std::back_inserter(frames.emplaceBack()),
                                   [&](FrameRef cell) { return compared.skin.frameAt(cell); });
        }
    }
    const QList<QList<double>> sizes = solveSizes(frames);
    QList<SizedClip> clips(cells.size());
    for (qsizetype clip = 0; clip < cells.size(); ++clip) {
        for (qsizetype index = 0; index < cells[clip].size(); ++index) {
            clips[clip].append({cells[clip][index], sizes[clip][index]});
        }
    }
    return clips;
}

/// A head that turns is narrower or wider, though no smaller or larger. So an upright body that runs is
/// smaller only as far as it is shorter, and look poses, which stand as idle does, go by their height both
/// ways.
SizedClip withTurnAllowedFor(SizedClip clip, const SizedCell& usual, const ComparableClips& compared) {
    const auto bodyOf = [&](const SizedCell& each) {
        return compared.skin.frameAt(each.cell).measured<Parts>().bulk;
    };
    const ClipSpec& spec = compared.specOf(clip.first().cell.clip);
    const double byHeight =
        medianOf(clip, [&](const SizedCell& each) { return bodyOf(each).height(); }) / bodyOf(usual).height();
    const double byHeads = middleOf(clip).size / usual.size;
    double size = byHeads;
    if (!spec.frameNames.isEmpty()) {
        size = std::clamp(byHeads, std::min(1.0, byHeight), std::max(1.0, byHeight));
    } else if (spec.action.startsWith("walk-") && bodyOf(usual).height() > bodyOf(usual).width()) {
        // A stride may stretch the body this much.
        constexpr double stretch = 1.06;
        size = std::max(byHeads, std::min(1.0, byHeight) / stretch);
    }
    for (SizedCell& each : clip) {
        each.size *= size / byHeads;
    }
    return clip;
}

/// Idle's, unless most of the other clips agree on another size.
SizedCell usualSizeOf(const QList<SizedClip>& clips, double share) {
    SizedClip middles;
    std::ranges::transform(clips, std::back_inserter(middles), middleOf);
    const SizedCell middle = middleOf(middles);
    const auto isLikeMiddle = [&](const SizedCell& each) {
        return sizeChangeOf(each.size / middle.size) < share / 2;
    };
    const bool isIdleOdd = middles.size() > 2 && sizeChangeOf(middles.first().size / middle.size) >= share &&
                           3 * std::ranges::count_if(middles, isLikeMiddle) >= 2 * middles.size();
    return isIdleOdd ? middle : middles.first();
}

bool isScripted(const SizedClip& clip, const Skin& skin) {
    return std::ranges::all_of(clip, [&](const SizedCell& each) {
        return isCentredIn(skin.frameAt(each.cell), {{}, skin.frameSize});
    });
}

Fault sizeFault(const Skin& skin, const SizedCell& own, const SizedCell& usual, bool isOfClip) {
    const double size = own.size / usual.size;
    const QString larger = isOfClip ? Tr::tr("The body is %1% larger than in %2. Scale the clip to %3%.")
                                    : Tr::tr("The body is %1% larger than in %2. Scale it to %3%.");
    const QString smaller = isOfClip ? Tr::tr("The body is %1% smaller than in %2. Scale the clip to %3%.")
                                     : Tr::tr("The body is %1% smaller than in %2. Scale it to %3%.");
    const bool isOwnClip = usual.cell.clip == own.cell.clip;
    return {.detail = formatText(size > 1 ? larger : smaller, qRound(100 * std::abs(size - 1)),
                                 isOwnClip ? skin.placeOf(usual.cell) : skin.clips[usual.cell.clip].name(),
                                 qRound(100 / size)),
            .clip = own.cell.clip,
            .frame = isOfClip ? std::nullopt : std::optional(own.cell.index),
            .rect = isOfClip ? QRect() : skin.frameAt(own.cell).metrics().solid.bounds,
            .counterpart = ghostOfFrame(usual.cell),
            .scale = size,
            .prominence = std::abs(size - 1) * skin.frameAt(usual.cell).metrics().solid.bounds.height()};
}

/// Each frame is held against the skin's usual size, and never against its clip's, which may be wrong too.
Faults sizeFaultsOf(const ComparableClips& compared, const SizedClip& clip, const SizedCell& usual,
                    double share) {
    const auto offBy = [&](const SizedCell& each) { return sizeChangeOf(each.size / usual.size) / share; };
    const SizedCell middle = middleOf(clip);
    const double slightest = isScripted(clip, compared.skin) ? slightestIfScripted : slightestChange;
    // Look poses are sized together, since a head that turns is hard to measure. They have a rule of their
    // own.
    const bool isEven = !compared.specOf(middle.cell.clip).frameNames.isEmpty() ||
                        std::ranges::all_of(clip, [&](const SizedCell& each) {
                            return sizeChangeOf(each.size / middle.size) < slightest * share;
                        });
    // A slump draws the head in, which is easily taken for a smaller one.
    const bool slumps = compared.specOf(middle.cell.clip).action == "fail" && !isEven;
    Faults faults;
    for (const SizedCell& each : isEven ? SizedClip{middle} : clip) {
        if (offBy(each) >= slightest) {
            const bool jumpsInClip =
                offBy(each) >= 1 && std::ranges::any_of(clip, [&](const SizedCell& other) {
                    return sizeChangeOf(each.size / other.size) >= plainChange * share &&
                           offBy(other) < offBy(each);
                });
            faults.append(sizeFault(compared.skin, each, usual, isEven));
            faults.last().isLesserCase =
                (!jumpsInClip && offBy(each) < plainChange) || (slumps && each.size < usual.size);
        }
    }
    return faults;
}

Faults checkScalePops(const ComparableClips& compared) {
    const double share = compared.contract.valueOf(threshold::scalePopShare);
    const QList<SizedClip> clips = sizedClipsOf(compared);
    if (clips.isEmpty()) {
        return {};
    }
    const SizedCell usual = usualSizeOf(clips, share);
    const auto isPop = [&](const Fault& fault) { return sizeChangeOf(*fault.scale) >= share; };
    Faults faults;
    for (const SizedClip& clip : clips) {
        // A repair evens out the slight changes with the others, so they are told of beside those.
        const Faults own = sizeFaultsOf(compared, withTurnAllowedFor(clip, usual, compared), usual, share);
        if (std::ranges::any_of(own, isPop) || isScripted(clip, compared.skin)) {
            faults += own;
        }
    }
    return std::ranges::any_of(faults, isPop) ? faults : Faults();
}

} // namespace

const Rule rule::motionScalePop = registerRule(
    {.order = 460,
     .id = "motion.scale-pop",
     .title = QT_TRANSLATE_NOOP("Rule", "Size jumps"),
     .summary = QT_TRANSLATE_NOOP("Rule", "The body changes size between frames or clips, beyond what the "
                                          "pose explains. Less severe: by little."),
     .lesserCase = Severity::Note},
    {.clips = checkScalePops, .measure = measureForSize, .isSlow = true});

} // namespace skinsmith
