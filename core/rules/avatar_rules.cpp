#include "core/base/text.h"
#include "core/formats/pet/pet_format.h"
#include "core/model/rule_checks.h"
#include "core/playback/state_wheel.h"
#include "core/rules/frame_rules.h"
#include "core/rules/named_rules.h"

#include <QSet>

namespace skinsmith {

namespace rule {
extern const Rule avatarSingleRow;
extern const Rule avatarCoverage;
} // namespace rule
namespace {

std::optional<Fault> mouthFault(const Frame& frame, const Frame& base, const std::optional<QRect>& mouth,
                                const Thresholds& limits) {
    const PixelQuery query{
        .kind = PixelQuery::Kind::Changed, .allowed = mouth.value_or(QRect()), .base = base.pixels()};
    const PixelSet changed = findPixels(frame, query);
    const QSize spread = changed.bounds.size();
    const bool couldBeAMouth =
        changed.count <= limits.mouthPixels && spread.boundedTo(limits.mouthSize) == spread;
    if (mouth ? changed.count == 0 : couldBeAMouth) {
        return std::nullopt;
    }
    const QString detail =
        mouth
            ? Tr::tr("It changes %Ln pixel(s) outside the marked mouth. Start again from idle’s first frame.",
                     nullptr, changed.count)
            : formatText(
                  Tr::tr("It changes %Ln pixel(s) across %1, which is more than a mouth. Start again from "
                         "idle’s "
                         "first frame, or check the indices.",
                         nullptr, changed.count),
                  spread);
    return Fault{.rule = rule::avatarMouth,
                 .detail = detail,
                 .rect = changed.bounds,
                 .count = changed.count,
                 .pixels = query};
}

Faults checkMouth(const Skin& skin, int talking, const Contract& contract) {
    const Frame& base = skin.frameAt(talkingBaseOf(skin));
    const Clip& clip = skin.clips[talking];
    Faults faults;
    QSet<int> seen;
    for (int step = 0; step < clip.stepCount(); ++step) {
        const Frame& frame = skin.frameAt({talking, step});
        if (seen.contains(clip.steps[step].frame) || checkOccupancy(frame, contract)) {
            continue;
        }
        seen.insert(clip.steps[step].frame);
        if (std::optional<Fault> fault = mouthFault(frame, base, skin.mouth, contract.thresholds)) {
            fault->file = clip.file;
            fault->clip = talking;
            fault->frame = step;
            faults.append(*fault);
        }
    }
    return faults;
}

QStringList missingStateNotes(const Skin& skin) {
    QStringList notes;
    for (const Named<AgentState>& state : agentStateNames) {
        // One that is declared but cannot be played has an error of its own.
        const bool isDeclared =
            std::ranges::count(petManifestOf(skin)->animations, state.name, &DeclaredAnimation::name) > 0;
        if (!isDeclared && !runtimeClip(skin, state.name)) {
            const QString instead = skin.clips[resolveState(skin, state.value, Tier::Fresh).clip].name();
            notes.append(formatText(Tr::tr("There is no “%1”, so “%2” plays in its place."),
                                    QString(state.name), instead));
        }
    }
    return notes;
}

/// Tiers never borrow from each other, so after a gap the avatar looks rested again.
QStringList tierGapNotes(const Skin& skin) {
    QStringList notes;
    for (const AgentState state : {AgentState::Idle, AgentState::Running}) {
        QString earlier;
        for (const Named<Tier>& tier : tierNames) {
            const QString name = candidatesFor(state, tier.value).constFirst();
            if (runtimeClip(skin, name)) {
                earlier = tier.value == Tier::Fresh ? QString() : name;
            } else if (!earlier.isEmpty()) {
                notes.append(formatText(
                    Tr::tr("There is “%1” but no “%2”, so it looks rested again from %3% of the context."),
                    std::exchange(earlier, {}), name, 25 * static_cast<int>(tier.value)));
            }
        }
    }
    return notes;
}

QStringList unplayedNotes(const PetManifest& manifest) {
    QSet<QString> driven;
    for (const Named<AgentState>& state : agentStateNames) {
        for (const Named<Tier>& tier : tierNames) {
            driven.insert(candidatesFor(state.value, tier.value).constFirst());
        }
        driven.insert(state.name);
    }
    QSet<QString> played = driven;
    for (const DeclaredAnimation& animation : manifest.animations) {
        if (!animation.loops && driven.contains(animation.name)) {
            played.insert(animation.fallback);
        }
    }
    QStringList notes;
    for (const DeclaredAnimation& animation : manifest.animations) {
        if (!played.contains(animation.name)) {
            notes.append(formatText(
                Tr::tr("“%1” never plays: no state has that name, and no one-shot falls back to it."),
                animation.name));
        }
    }
    return notes;
}

bool isUsualTalkingCycle(const Skin& skin, const Clip& talking) {
    const int base = skin.clips[talkingBaseOf(skin).clip].steps.first().frame;
    const QList<Step>& steps = talking.steps;
    return steps.size() == 4 && steps[0].frame == base && steps[1].frame == steps[3].frame &&
           steps[1].frame != steps[2].frame && steps[0].durationMs == 1000 / DeclaredAnimation::defaultFps &&
           talking.playback == Playback::Loop;
}

std::optional<Fault> checkSoftAlpha(const Frame& frame) {
    const PixelQuery query{.maximumAlpha = 254};
    const PixelSet soft = findPixels(frame, query);
    if (soft.count == 0) {
        return std::nullopt;
    }
    return Fault{.rule = rule::avatarSoftAlpha,
                 .detail = Tr::tr("It has %Ln translucent pixel(s), and a terminal shows each fully or not "
                                  "at all. Make the edges hard.",
                                  nullptr, soft.count),
                 .rect = soft.bounds,
                 .count = soft.count,
                 .pixels = query};
}

Faults checkAvatar(const Skin& skin, const Contract& contract) {
    if (!petManifestOf(skin) || !petManifestOf(skin)->complete || !skin.isCutIntoCells()) {
        return {};
    }
    const PetManifest& manifest = *petManifestOf(skin);
    const std::optional<int> talking = runtimeClip(skin, "talking");
    Faults faults = talking && skin.isHalfBlock() ? checkMouth(skin, *talking, contract) : Faults();
    if (skin.isHalfBlock() && manifest.grid && manifest.grid->rows > 1) {
        faults.append(
            {.rule = rule::avatarSingleRow,
             .detail = formatText(
                 Tr::tr("The sheet has %1 rows. It loads, but avatars are made and shared as one strip."),
                 manifest.grid->rows),
             .file = manifest.file,
             .line = manifest.gridLine});
    }
    QStringList notes = missingStateNotes(skin) + tierGapNotes(skin) + unplayedNotes(manifest);
    if (talking && !isUsualTalkingCycle(skin, skin.clips[*talking])) {
        notes.append(Tr::tr("“talking” is usually idle’s first frame, then half open, open and half open, "
                            "looping at 8 fps."));
    }
    for (const QString& note : std::as_const(notes)) {
        faults.append({.rule = rule::avatarCoverage, .detail = note, .file = manifest.file});
    }
    return faults;
}

} // namespace

const Rule rule::avatarSingleRow =
    registerRule({.order = 280,
                  .id = "avatar.single-row",
                  .title = QT_TRANSLATE_NOOP("Rule", "More than one row"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "A half-block avatar’s sheet is not a single strip.")},
                 {.skin = checkAvatar});

const Rule rule::avatarSoftAlpha =
    registerRule({.order = 290,
                  .id = "avatar.soft-alpha",
                  .title = QT_TRANSLATE_NOOP("Rule", "Soft edges"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "A half-block frame has alpha other than 0 or 255.")},
                 {.frame = [](const Frame& frame, const Skin& skin, const Contract& /*contract*/) {
                     return skin.isHalfBlock() ? faultsOf(checkSoftAlpha(frame)) : Faults();
                 }});

const Rule rule::avatarMouth =
    registerRule({.order = 300,
                  .id = "avatar.mouth",
                  .title = QT_TRANSLATE_NOOP("Rule", "More than the mouth moves"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "Talking changes pixels outside the mouth.")},
                 {.skin = checkAvatar});

const Rule rule::avatarCoverage = registerRule(
    {.order = 310,
     .id = "avatar.coverage",
     .title = QT_TRANSLATE_NOOP("Rule", "States are missing"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "A state or tier is missing, a name never plays, or the talking cycle is unusual.")},
    {.skin = checkAvatar});

} // namespace skinsmith
