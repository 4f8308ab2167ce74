#include "core/formats/project/target_rules.h"

#include "core/base/text.h"
#include "core/formats/atlas/atlas_draft.h"
#include "core/formats/skin_format.h"
#include "core/model/bake_info.h"
#include "core/model/look.h"
#include "core/model/rule_checks.h"

namespace skinsmith {

namespace {

/// Whether it goes to an atlas's fixed rows. With no target yet, that is for the contract's own format to
/// say.
bool targetsRows(const QStringList& formats, const Contract& contract) {
    if (formats.isEmpty()) {
        return !formatFor(contract, {}).has(Capability::Actions);
    }
    return std::ranges::any_of(formats, [](const QString& id) {
        const SkinFormat* format = formatWithId(id);
        return format != nullptr && !format->has(Capability::Actions);
    });
}

Faults checkRows(const Skin& skin, const Contract& contract) {
    Faults faults;
    QList<int> placed;
    for (const ClipSpec& spec : rowsFor(skin, contract.atlas)) {
        const std::optional<int> index = clipForRow(skin, spec);
        if (!index) {
            continue;
        }
        const Clip& clip = skin.clips[*index];
        placed.append(*index);
        if (clip.stepCount() != spec.frameCount()) {
            faults.append({.rule = rule::targetLength,
                           .detail = formatText(Tr::tr("It has %n frame(s), and its row in an atlas holds "
                                                       "%1. Fit it to the row, or export only packages.",
                                                       nullptr, clip.stepCount()),
                                                spec.frameCount()),
                           .clip = index});
        } else if (clip.durationsMs() != spec.durationsMs || clip.playback != Playback::Loop) {
            faults.append(
                {.rule = rule::targetTiming,
                 .detail = Tr::tr(
                     "An atlas has no timing of its own, so this clip will loop at the contract’s timing."),
                 .clip = index});
        }
    }
    const QList<OptionalCell> cells =
        contract.atlas.extension ? contract.atlas.extension->optionalCells : QList<OptionalCell>();
    for (int index = 0; index < skin.clipCount(); ++index) {
        if (!placed.contains(index) &&
            std::ranges::count(cells, skin.clips[index].id, &OptionalCell::purpose) == 0) {
            faults.append(
                {.rule = rule::targetExtraClip,
                 .detail = Tr::tr("An atlas has no row for this clip, so only a package will have it."),
                 .clip = index});
        }
    }
    return faults;
}

Faults checkTargets(const Skin& skin, const Contract& contract) {
    if (!skin.bakeInfo || skin.isSprite()) {
        return {};
    }
    Faults faults;
    if (!skin.isHalfBlock()) {
        for (const ClipSpec& spec : contract.atlas.clips) {
            if (!clipForRow(skin, spec)) {
                faults.append({.rule = rule::targetMissingClip,
                               .detail = formatText(
                                   Tr::tr("There is no “%1” clip. Add it, and draw its frames."), spec.id)});
            }
        }
    }
    const bool hasRows = !skin.isHalfBlock() && targetsRows(skin.bakeInfo->targetFormats, contract);
    if (hasRows) {
        faults += checkRows(skin, contract);
    }
    for (int index = 0; index < skin.clipCount() && !hasRows; ++index) {
        const Clip& clip = skin.clips[index];
        if (const EvenSteps even = atOneRate(clip.steps); skin.isHalfBlock() && even.wasRounded) {
            faults.append({.rule = rule::targetTiming,
                           .detail = formatText(Tr::tr("An avatar’s animation has one rate, so these "
                                                       "durations will be rounded to steps of %1 ms."),
                                                even.steps.first().durationMs),
                           .clip = index,
                           .isLesserCase = true});
        } else if (!skin.isHalfBlock() && !isForLooking(skin, index) &&
                   clip.stepCount() > contract.atlas.longestStrip()) {
            faults.append(
                {.rule = rule::targetLength,
                 .detail = formatText(
                     Tr::tr("It has %n frame(s), and a package’s strip holds at most %1. Shorten it.",
                            nullptr, clip.stepCount()),
                     contract.atlas.longestStrip()),
                 .clip = index,
                 .isLesserCase = true});
        }
    }
    for (Fault& fault : faults) {
        fault.file = skin.clips.first().file;
    }
    return faults;
}

} // namespace

const Rule rule::targetMissingClip =
    registerRule({.order = 242,
                  .id = "target.missing-clip",
                  .title = QT_TRANSLATE_NOOP("Rule", "Clip is missing"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "A project lacks one of the contract’s clips.")},
                 {.skin = checkTargets});
const Rule rule::targetLength = registerRule(
    {.order = 244,
     .id = "target.length",
     .title = QT_TRANSLATE_NOOP("Rule", "Clip does not fit its row"),
     .summary = QT_TRANSLATE_NOOP("Rule", "A project’s clip has more or fewer frames than its row in an "
                                          "atlas. Less severe: it is too long for a package’s strip."),
     .lesserCase = Severity::Error},
    {.skin = checkTargets});
const Rule rule::targetTiming = registerRule(
    {.order = 246,
     .id = "target.timing",
     .title = QT_TRANSLATE_NOOP("Rule", "Timing will change"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule",
         "A project’s clip has timing that an atlas cannot keep. Less severe: an avatar would round it."),
     .lesserCase = Severity::Note},
    {.skin = checkTargets});
const Rule rule::targetExtraClip = registerRule(
    {.order = 248,
     .id = "target.extra-clip",
     .title = QT_TRANSLATE_NOOP("Rule", "Clip has no row"),
     .summary = QT_TRANSLATE_NOOP("Rule", "A project has a clip that its exported atlas will leave out.")},
    {.skin = checkTargets});

} // namespace skinsmith
