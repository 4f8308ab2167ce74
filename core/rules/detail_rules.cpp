#include "core/base/cores.h"
#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/match/unexplained.h"
#include "core/rules/gait.h"
#include "core/rules/named_rules.h"
#include "core/rules/patch_places.h"
#include "core/rules/usual_look.h"

#include <QLineF>

namespace skinsmith {

namespace {

/// These are shares of the body. A pose can bring a patch that is less than plain into view, but only in the
/// character's own colours.
constexpr double plainPatchShare = 0.028;
constexpr double smallPatchShare = 0.005;
/// Poses that leave more error than this cannot be compared part by part.
constexpr double mostOverlayError = 50;

class DetailCheck {
public:
    DetailCheck(const ComparableClips& compared, int idle)
        : m_compared(compared), m_usual(compared, idle), m_landmarks(m_usual.landmarks()) {}

    Faults checkClip(int clip) const {
        Faults faults;
        for (const FrameRef step : m_compared.stepsOf(clip)) {
            if (step == m_usual.step || at(step).measured<Patches>().area == 0) {
                continue;
            }
            std::optional<Fault> fault = checkNewPatch(step);
            if (!fault && keepsItsPose(clip)) {
                fault = checkLostPatches(step);
            }
            if (!fault && keepsItsPose(clip)) {
                fault = checkSides(step);
            }
            faults += faultsOf(fault);
        }
        // One thing is seen in all these frames, so it gets the name that most of them gave it.
        const auto props = std::ranges::count(faults, rule::cleanProp, &Fault::rule);
        const Rule lesser = 2 * props > faults.size() ? rule::identityDetail : rule::cleanProp;
        faults.removeIf([&](const Fault& fault) { return fault.rule == lesser; });
        return faults.isEmpty() && keepsItsPose(clip) ? checkHeldThings(clip) : faults;
    }

    /// Standing clips differ from idle by much the same. One that differs far more is drawn as another body.
    Faults checkBodies() const {
        constexpr double farMore = 1.7;
        QList<FrameRef> steps;
        for (const int clip : m_compared.clips) {
            const FrameRef middle = middleStepOf(clip);
            if (clip != m_usual.step.clip && keepsItsPose(clip) && at(middle).metrics().solid.count > 0) {
                steps.append(middle);
            }
        }
        const auto errorAt = [&](FrameRef step) { return overlayOf(at(step), m_usual.frame).error; };
        const QList<double> errors = mapAcrossCores(steps, errorAt);
        Faults faults;
        for (qsizetype index = 0; steps.size() > 2 && index < steps.size(); ++index) {
            const double most = std::max(mostOverlayError, farMore * medianOf(errors));
            // A clip that is only turned round has a rule of its own.
            const auto isUnlike = [&](FrameRef step) {
                return errorAt(step) > most && overlayOf(at(step), m_usual.frame, Mirrored::Yes).error > most;
            };
            if (m_compared.stands(steps[index].clip) &&
                std::ranges::all_of(m_compared.stepsOf(steps[index].clip), isUnlike)) {
                faults.append(
                    {.rule = rule::identityDetail,
                     .detail = formatText(Tr::tr("Little of it can be found in %1, so it looks like another "
                                                 "character. Draw it again from that."),
                                          usualPlace()),
                     .clip = steps[index].clip,
                     .counterpart = besideFrame(m_usual.step),
                     .prominence = 60});
            }
        }
        return faults;
    }

private:
    const Frame& at(FrameRef step) const { return m_compared.skin.frameAt(step); }
    QString usualPlace() const { return m_compared.skin.placeOf(m_usual.step); }
    const Patches& usualPatches() const { return m_usual.frame.measured<Patches>(); }

    FrameRef middleStepOf(int clip) const { return {clip, m_compared.skin.clips[clip].stepCount() / 2}; }
    bool isRun(int clip) const { return m_compared.specOf(clip).action.startsWith("walk-"); }

    /// A run, a collapse and a turn of the head hide parts for good reasons.
    bool keepsItsPose(int clip) const {
        const ClipSpec& spec = m_compared.specOf(clip);
        return !isRun(clip) && spec.action != "fail" && spec.frameNames.isEmpty() &&
               !runsOnItsFeet(m_compared, clip);
    }

    /// `pattern` takes the usual frame's place.
    Fault faultOnSamples(Rule rule, const QString& pattern, FrameRef step,
                         const QList<QPoint>& samples) const {
        const QSize size = at(step).size();
        QPolygon pixels;
        for (const QPoint sample : samples) {
            for (int index = 0; index < Patches::pitch * Patches::pitch; ++index) {
                const QPoint pixel =
                    (sample * Patches::pitch) + QPoint(index % Patches::pitch, index / Patches::pitch);
                pixels.append({std::clamp(pixel.x(), 0, size.width() - 1),
                               std::clamp(pixel.y(), 0, size.height() - 1)});
            }
        }
        return {.rule = rule,
                .detail = formatText(pattern, usualPlace()),
                .clip = step.clip,
                .frame = step.index,
                .rect = pixels.boundingRect(),
                .pixels = markedAt(size, pixels),
                .counterpart = besideFrame(m_usual.step),
                .prominence = std::sqrt(pixels.size())};
    }

    Fault propFault(FrameRef step, const Parts::Part& prop) const {
        Fault fault =
            faultOnSamples(rule::cleanProp,
                           Tr::tr("Something that %1 does not have touches the body, such as an object or "
                                  "a speech bubble. Erase it."),
                           step, prop.points());
        // Where the rest of the body is unlike idle too, the patch may be one of its own sides.
        fault.isLesserCase = overlayOf(at(step), m_usual.frame).error > 1.1 * mostOverlayError;
        return fault;
    }

    /// A thing that is held has an edge. A patch that fades into what lies round it is a change of light.
    bool isOnlyShade(FrameRef step, const Parts::Part& patch) const {
        constexpr int faintestEdge = 28;
        constexpr double leastEdged = 0.6;
        const auto& patches = at(step).measured<Patches>();
        const PixelMask inside = withHolesFilled(maskOf(patches.bins.size(), patch.points()));
        const auto meetsAnEdge = [&](QPoint point) {
            return std::ranges::any_of(sideSteps, [&](QPoint side) {
                return !inside.at(point + side) && std::ranges::any_of(std::array{1, 2}, [&](int reach) {
                    const QRgb beyond = patches.colours.at(point + (reach * side));
                    return beyond == 0 || colourGap(beyond, patches.colours[point]) >= faintestEdge;
                });
            });
        };
        return shareAmong(rimOf(inside), meetsAnEdge) < leastEdged;
    }

    std::optional<Parts::Part> strangePatchIn(FrameRef step) const {
        constexpr float rare = 3;
        constexpr float unknown = 25;
        const Frame& frame = at(step);
        const auto& patches = frame.measured<Patches>();
        std::optional<Parts::Part> patch = m_usual.newPatchIn(frame, rare);
        if (!patch || patches.shareOf(*patch) < smallPatchShare || floatsApart(*patch, frame) ||
            (isAtTheFeet(*patch, frame) && patches.shareOf(*patch) < 3 * plainPatchShare)) {
            return std::nullopt;
        }
        if (patches.shareOf(*patch) >= plainPatchShare) {
            const bool mayBeAnEyelid = !keepsItsPose(step.clip) && isInTheFace(*patch, frame) &&
                                       patches.shareOf(*patch) < 1.25 * plainPatchShare;
            return mayBeAnEyelid ? std::nullopt : patch;
        }
        patch = m_usual.newPatchIn(frame, unknown);
        const bool isStrange = patch && patches.shareOf(*patch) >= smallPatchShare &&
                               keepsItsPose(step.clip) && !isInTheFace(*patch, frame);
        return isStrange ? patch : std::nullopt;
    }

    bool isInMostOf(int clip) const {
        const QList<FrameRef> steps = m_compared.stepsOf(clip);
        return 2 * std::ranges::count_if(steps,
                                         [&](FrameRef step) { return strangePatchIn(step).has_value(); }) >
               steps.size();
    }

    /// The colour that the patch has taken the place of. Nothing if it seems to lie in front of the body, or
    /// beside it.
    std::optional<QRgb> formerColourOf(FrameRef step, const Parts::Part& patch) const {
        constexpr double leastExchanged = 0.35;
        constexpr double leastOnBody = 0.8;
        const auto& patches = at(step).measured<Patches>();
        const Patches& usual = usualPatches();
        const QList<Parts::Part> lost = m_usual.patchesLostFrom(at(step));
        if (patches.shareOf(patch) >= plainPatchShare && !lost.isEmpty() &&
            usual.shareOf(lost.first()) >= leastExchanged * patches.shareOf(patch)) {
            return middleColourAt(lost.first().points(), usual);
        }
        if (isRun(step.clip)) {
            return std::nullopt;
        }
        const QList<QPoint> there = mappedBy(overlayOf(at(step), m_usual.frame), patch.points());
        if (shareAmong(there, [&](QPoint point) { return usual.colours.at(point) != 0; }) < leastOnBody) {
            return std::nullopt;
        }
        const QRgb was = middleColourAt(there, usual);
        const QRect body = at(step).measured<Parts>().bulk;
        // Nothing is held in front of the crown of the head.
        const bool isOnTheCrown = middleInPixels(patch).y() < body.top() + (body.height() / 4.0);
        const bool isOwnPart = isOnTheCrown || isSameSurface(was, middleColourAt(patch.points(), patches)) ||
                               fillsAPatch(there, was, usual);
        return isOwnPart ? std::optional(was) : std::nullopt;
    }

    std::optional<Fault> checkNewPatch(FrameRef step) const {
        constexpr int plainGap = 64;
        // More than this is a drift of all the colours, which has a rule of its own.
        constexpr double largestShare = 0.45;
        const auto& patches = at(step).measured<Patches>();
        const std::optional<Parts::Part> patch = strangePatchIn(step);
        if (!patch || patches.shareOf(*patch) > largestShare) {
            return std::nullopt;
        }
        const std::optional<QRgb> was = formerColourOf(step, *patch);
        if (!was) {
            return isRun(step.clip) || isOnlyShade(step, *patch) ? std::nullopt
                                                                 : std::optional(propFault(step, *patch));
        }
        Fault fault =
            faultOnSamples(rule::identityDetail,
                           Tr::tr("This part has another colour than in %1. Give it that colour again."),
                           step, patch->points());
        // A collapse brings the back into view, and hides the front.
        fault.isLesserCase = colourGap(middleColourAt(patch->points(), patches), *was) < plainGap ||
                             (m_compared.specOf(step.clip).action == "fail" && !isInMostOf(step.clip));
        return fault;
    }

    /// For a prop in the character's own colours. That is less sure, so it has to be there through most of
    /// the clip.
    Faults checkHeldThings(int clip) const {
        constexpr double plainSurplus = 0.75;
        // More than this is another drawing of the body.
        constexpr double largestShare = 0.25;
        const auto pieceAt = [&](FrameRef step) {
            const std::optional<UnexplainedPiece> piece = at(step).measured<Patches>().area > 0
                                                              ? unexplainedPieceOf(at(step), m_usual.frame)
                                                              : std::nullopt;
            return piece && piece->share < largestShare &&
                           mirrorRatioOf(at(step), m_usual.frame) >= turnedRatio &&
                           !floatsApart(piece->samples, at(step))
                       ? piece
                       : std::nullopt;
        };
        if (clip == m_usual.step.clip || !m_compared.stands(clip) || !pieceAt(middleStepOf(clip))) {
            return {};
        }
        Faults faults;
        bool isPlain = false;
        for (const FrameRef step : m_compared.stepsOf(clip)) {
            if (const std::optional<UnexplainedPiece> piece = pieceAt(step)) {
                faults.append(propFault(step, piece->samples));
                isPlain = isPlain || (piece->surplus >= plainSurplus && piece->share >= plainPatchShare);
            }
        }
        return isPlain && 3 * faults.size() >= qsizetype{2} * m_compared.skin.clips[clip].stepCount()
                   ? faults
                   : Faults();
    }

    /// Whether nothing stands in front of that place: it is clear, or as plain as what lay round the patch.
    bool isBare(const QList<QPoint>& place, const Patches& patches, const Parts::Part& lost) const {
        constexpr double leastBare = 0.7;
        const QRgb ground = colourAround(lost, usualPatches());
        return shareAmong(place, [&](QPoint point) {
                   return patches.colours.at(point) == 0 || (patches.bins[point] != Patches::noBin &&
                                                             isSameSurface(patches.colours[point], ground));
               }) >= leastBare;
    }

    std::optional<Fault> checkLostPatches(FrameRef step) const {
        for (const Parts::Part& lost : m_usual.patchesLostFrom(at(step))) {
            if (usualPatches().shareOf(lost) < smallPatchShare) {
                break;
            }
            if (isInTheFace(lost, m_usual.frame) || isAtTheFeet(lost, m_usual.frame)) {
                continue;
            }
            const Overlay overlay = overlayOf(m_usual.frame, at(step));
            const QList<QPoint> place = mappedBy(overlay, lost.points());
            if (overlay.error < mostOverlayError && isBare(place, at(step).measured<Patches>(), lost)) {
                return faultOnSamples(
                    rule::identityDetail,
                    Tr::tr("A part that %1 has here is missing, and nothing hides it. Put it back."), step,
                    place);
            }
        }
        return std::nullopt;
    }

    std::optional<Fault> checkSides(FrameRef step) const {
        // In sides of a square that has the body's area.
        constexpr double leastAside = 0.1;
        const auto asideOf = [](const Parts::Part& patch, const Frame& frame) {
            return (middleInPixels(patch).x() - frame.measured<Parts>().bodyCentre.x()) /
                   std::sqrt(frame.metrics().solid.count);
        };
        const Frame& frame = at(step);
        for (const Parts::Part& landmark : m_landmarks) {
            const double aside = asideOf(landmark, m_usual.frame);
            // A tail or a held thing may swing across, and they hang low.
            const bool maySwing =
                middleInPixels(landmark).y() > m_usual.frame.measured<Parts>().bodyCentre.y() &&
                std::abs(aside) > 3 * leastAside;
            if (std::abs(aside) < leastAside || maySwing || isAtTheFeet(landmark, m_usual.frame)) {
                continue;
            }
            const int bin = usualBinOf(landmark, usualPatches());
            const QList<Parts::Part> found =
                frame.measured<Patches>().where([=](int own) { return Patches::areNeighbours(own, bin); });
            const auto isAcross = [&](const Parts::Part& patch) { return asideOf(patch, frame) * aside < 0; };
            const auto isSpeck = [&](const Parts::Part& patch) {
                return 6 * patch.pixels.count < landmark.pixels.count;
            };
            if (!found.isEmpty() && !isSpeck(found.first()) &&
                std::ranges::all_of(
                    found, [&](const Parts::Part& patch) { return isAcross(patch) || isSpeck(patch); }) &&
                liesInTheMirror(step, found.first(), landmark)) {
                return faultOnSamples(rule::identityDetail,
                                      Tr::tr("This part is on the other side in %1. Move it there."), step,
                                      found.first().points());
            }
        }
        return std::nullopt;
    }

    bool liesInTheMirror(FrameRef step, const Parts::Part& patch, const Parts::Part& landmark) const {
        constexpr double mostMissed = 10;
        constexpr double mostLeft = 0.1;
        const auto missOf = [&](const Overlay& overlay) {
            return QLineF(overlay.lattice.map(middleInPixels(patch)), middleInPixels(landmark)).length();
        };
        const Overlay plain = overlayOf(at(step), m_usual.frame);
        const Overlay mirrored = overlayOf(at(step), m_usual.frame, Mirrored::Yes);
        const QRgb colour = middleColourAt(landmark.points(), usualPatches());
        const double stillThere =
            shareAmong(mappedBy(overlayOf(m_usual.frame, at(step)), landmark.points()), [&](QPoint point) {
                return isSameSurface(at(step).measured<Patches>().colours.at(point), colour);
            });
        const double thereBefore = shareAmong(mappedBy(plain, patch.points()), [&](QPoint point) {
            return isSameSurface(usualPatches().colours.at(point), colour);
        });
        return std::max(stillThere, thereBefore) < mostLeft && plain.error < mostOverlayError &&
               mirrorRatioOf(at(step), m_usual.frame) >= turnedRatio && missOf(mirrored) < mostMissed &&
               missOf(plain) > 2 * mostMissed;
    }

    const ComparableClips& m_compared;
    UsualLook m_usual;
    QList<Parts::Part> m_landmarks;
};

Faults checkDetails(const ComparableClips& compared) {
    const std::optional<int> idle = compared.acting("idle");
    if (!idle || std::ranges::any_of(compared.stepsOf(*idle), [&](FrameRef step) {
            return compared.skin.frameAt(step).measured<Patches>().area == 0;
        })) {
        return {};
    }
    const DetailCheck check(compared, *idle);
    Faults faults = check.checkBodies();
    QList<int> clips = compared.clips;
    clips.removeIf([&](int clip) {
        return std::ranges::count(faults, clip, &Fault::clip) > 0 ||
               !compared.specOf(clip).frameNames.isEmpty();
    });
    for (const Faults& ofClip : mapAcrossCores(clips, [&](int clip) { return check.checkClip(clip); })) {
        faults += ofClip;
    }
    return faults;
}

} // namespace

const Rule rule::identityDetail = registerRule(
    {.order = 494,
     .id = "identity.detail",
     .title = QT_TRANSLATE_NOOP("Rule", "A detail changes"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "A part of the character is missing, has another colour or is on "
                 "the other side, and the pose does not explain it. Less severe: a slight change."),
     .lesserCase = Severity::Note},
    {.clips = checkDetails, .measure = measure<Patches>, .isSlow = true});

const Rule rule::cleanProp = registerRule(
    {.order = 525,
     .id = "clean.prop",
     .title = QT_TRANSLATE_NOOP("Rule", "Prop in the art"),
     .summary = QT_TRANSLATE_NOOP("Rule", "An object, a speech bubble or scenery touches the body in some "
                                          "clips only. Less severe: in a pose that is unlike idle."),
     .lesserCase = Severity::Note},
    {.clips = checkDetails, .measure = measure<Patches>, .isSlow = true});

} // namespace skinsmith
