#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/colour_histogram.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace threshold {
const Threshold colourDriftShare = registerThreshold({.key = "colourDriftShare", .usual = 0.2, .highest = 1});
} // namespace threshold

namespace {

using Shares = std::vector<float>;

/// A pose may show this many times as much of a colour as is usual.
constexpr float poseAllowance = 2;
/// One frame of a collapse may show far more of it, as when a bowed head fills the frame with hair.
constexpr float collapseAllowance = 4;
/// A multiple of the threshold. Less is seen only side by side.
constexpr double plainDrift = 1.7;

const std::vector<ColourHistogram::Bin>& binsAt(const ComparableClips& compared, FrameRef step) {
    return compared.skin.frameAt(step).measured<ColourHistogram>().bins;
}

void addClipTo(Shares& shares, const ComparableClips& compared, int clip) {
    const QList<FrameRef> cells = compared.cellsOf(clip);
    const float weight = 1.0F / static_cast<float>(cells.size());
    for (const FrameRef step : cells) {
        for (const ColourHistogram::Bin& bin : binsAt(compared, step)) {
            shares[bin.index] += weight * bin.share;
        }
    }
}

/// The share of a clip, and of each of its frames, whose colours are rare elsewhere.
struct Strangeness {
    float ofClip = 0;
    QList<float> ofFrames;
};

Strangeness strangenessOf(const ComparableClips& compared, int clip, const Shares& everyClip) {
    Shares own(ColourHistogram::binCount);
    addClipTo(own, compared, clip);
    const auto steps = static_cast<float>(compared.cellsOf(clip).size());
    const float perOtherClip = 1.0F / std::max<qsizetype>(1, compared.clips.size() - 1);
    const auto inOtherClips = [&](int bin) { return (everyClip[bin] - own[bin]) * perOtherClip; };
    const float frameAllowance = compared.specOf(clip).action == "fail" ? collapseAllowance : poseAllowance;
    Strangeness strangeness;
    for (const FrameRef step : compared.cellsOf(clip)) {
        float ofFrame = 0;
        for (const ColourHistogram::Bin& bin : binsAt(compared, step)) {
            const float inOtherFrames =
                steps > 1 ? ((own[bin.index] * steps) - bin.share) / (steps - 1) : bin.share;
            ofFrame +=
                std::max(0.0F, bin.share - (frameAllowance * (inOtherClips(bin.index) + inOtherFrames) / 2));
            strangeness.ofClip +=
                bin.share / steps *
                std::max(0.0F, 1 - (poseAllowance * inOtherClips(bin.index) / own[bin.index]));
        }
        strangeness.ofFrames.append(ofFrame);
    }
    return strangeness;
}

/// The share of a clip whose colours are rare in `usual`.
float strangenessAgainst(const ComparableClips& compared, int clip, const Shares& usual) {
    float share = 0;
    Shares own(ColourHistogram::binCount);
    addClipTo(own, compared, clip);
    for (size_t bin = 0; bin < own.size(); ++bin) {
        share += std::max(0.0F, own[bin] - (poseAllowance * usual[bin]));
    }
    return share;
}

Faults checkPalette(const ComparableClips& compared) {
    // Of two clips that differ, there is no telling which has drifted.
    if (compared.clips.size() < 3) {
        return {};
    }
    Shares everyClip(ColourHistogram::binCount);
    for (const int clip : compared.clips) {
        addClipTo(everyClip, compared, clip);
    }
    QList<Strangeness> clips;
    for (const int clip : compared.clips) {
        clips.append(strangenessOf(compared, clip, everyClip));
    }
    // Art whose colours are loose throughout has no palette to drift from.
    const double most = std::max(compared.contract.valueOf(threshold::colourDriftShare),
                                 2 * medianOf(clips, &Strangeness::ofClip));
    const qsizetype usual =
        std::ranges::find_if(clips, [&](const Strangeness& clip) { return clip.ofClip <= most; }) -
        clips.begin();

    // Where most clips differ, none stands out from the rest, and only idle can say which are wrong.
    constexpr double mostUnlikeIdle = 0.55;
    Shares idle(ColourHistogram::binCount);
    addClipTo(idle, compared, compared.clips.first());

    Faults faults;
    const auto report = [&](int clip, std::optional<int> step, double share, FrameRef against) {
        faults.append(
            {.rule = rule::identityPalette,
             .detail = formatText(
                 Tr::tr("%1% of it has colours that are rare in the rest of the skin. Match them to %2."),
                 qRound(100 * share), compared.skin.placeOf(against)),
             .clip = clip,
             .frame = step,
             .isLesserCase = share < plainDrift * compared.contract.valueOf(threshold::colourDriftShare),
             .counterpart = besideFrame(against)});
    };
    const auto truestOf = [&](qsizetype index) {
        const QList<float>& frames = clips[index].ofFrames;
        return compared.cellsOf(compared.clips[index])[std::ranges::min_element(frames) - frames.begin()];
    };
    for (qsizetype index = 0; index < clips.size(); ++index) {
        const QList<float>& frames = clips[index].ofFrames;
        if (clips[index].ofClip > most) {
            report(compared.clips[index], std::nullopt, clips[index].ofClip, truestOf(usual));
            continue;
        }
        if (const float share = usual == 0 ? strangenessAgainst(compared, compared.clips[index], idle) : 0;
            share > std::max(mostUnlikeIdle, compared.contract.valueOf(threshold::colourDriftShare))) {
            report(compared.clips[index], std::nullopt, share, truestOf(0));
            faults.last().detail =
                formatText(Tr::tr("%1% of it has colours that are rare in %2. Match them to that."),
                           qRound(100 * share), compared.skin.clips[compared.clips.first()].name());
            continue;
        }
        for (int step = 0; step < frames.size(); ++step) {
            // Its own clip has the same poses and props, so less is needed to stand out from that.
            if (frames[step] > 0.75 * most) {
                report(compared.clips[index], compared.cellsOf(compared.clips[index])[step].index,
                       frames[step], truestOf(truestOf(index).index == step ? usual : index));
            }
        }
    }
    return faults;
}

} // namespace

const Rule rule::identityPalette = registerRule(
    {.order = 490,
     .id = "identity.palette",
     .title = QT_TRANSLATE_NOOP("Rule", "Colours drift"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "The colours of a frame or a clip drift from those of the rest. Less severe: by little."),
     .lesserCase = Severity::Note},
    {.clips = checkPalette, .measure = measure<ColourHistogram>});

} // namespace skinsmith
