#include "core/edit/clip_edits.h"

#include "core/base/text.h"
#include "core/edit/rearrange.h"
#include "core/formats/skin_format.h"
#include "core/image/pixels.h"

namespace skinsmith {

namespace {

void applySettings(const Inspection& inspection, Clip& clip, const ClipSettings& settings) {
    clip.id = settings.id;
    clip.variant = settings.variant;
    clip.playback = settings.playback;
    clip.fallback = settings.fallback;
    clip.poster = settings.poster;
    const auto [shortest, longest] = durationRangeOf(inspection);
    for (Step& step : clip.steps) {
        step.durationMs =
            settings.fps ? std::clamp(1000 / *settings.fps, shortest, longest) : step.durationMs;
    }
}

ClipRules clipRulesOf(const Inspection& inspection) {
    return formatOf(inspection.skin).clipRules(inspection);
}

bool isRequired(const Inspection& inspection, int clip) {
    const QList<Clip>& clips = inspection.skin.clips;
    // Of several variants, the first is enough.
    return std::ranges::find(clips, clipRulesOf(inspection).requiredClip, &Clip::id) - clips.begin() == clip;
}

} // namespace

ClipSettings settingsOf(const Clip& clip) {
    return {clip.id, clip.variant, clip.playback, clip.fallback, clip.poster};
}

Status checkClipNames(const Inspection& inspection, const ClipSettings& settings, std::optional<int> clip) {
    const Skin& skin = inspection.skin;
    const bool isRenamed = !clip || skin.clips[*clip].id != settings.id;
    const ClipRules rules = clipRulesOf(inspection);
    if (const std::optional<QString> reason =
            isRenamed && rules.whyBadName != nullptr ? rules.whyBadName(settings.id) : std::nullopt) {
        return Error{*reason};
    }
    if (isRenamed && settings.id.trimmed().isEmpty()) {
        return Error{Tr::tr("A clip needs a name.")};
    }
    if (formatOf(skin).has(Capability::Actions) && settings.variant.trimmed().isEmpty()) {
        return Error{Tr::tr("A variant needs a name, such as v01.")};
    }
    if (clip && isRenamed &&
        (isRequired(inspection, *clip) || skin.clips[*clip].role == Clip::Role::Leftovers)) {
        return Error{formatText(Tr::tr("“%1” keeps its name. Add a clip from its frames instead."),
                                skin.clips[*clip].id)};
    }
    for (int other = 0; other < skin.clipCount(); ++other) {
        if (other != clip && skin.clips[other].id == settings.id &&
            skin.clips[other].variant == settings.variant) {
            return Error{formatText(Tr::tr("There is a “%1” already."), skin.clips[other].name())};
        }
    }
    return Done{};
}

Status changeClip(Document& document, int clip, const ClipSettings& settings) {
    if (const Status named = checkClipNames(document.inspection(), settings, clip); !named) {
        return named.error();
    }
    return rearrange(document, clip, Ability::Clips, Tr::tr("Change the clip"),
                     [&](Arrangement& all, Clip& changed) {
                         const QString oldId = changed.id;
                         applySettings(document.inspection(), changed, settings);
                         for (Clip& other : all.clips) {
                             other.fallback = other.fallback == oldId ? settings.id : other.fallback;
                         }
                     });
}

Status addClip(Document& document, const ClipSettings& settings, const Steps& start) {
    if (const Status named = checkClipNames(document.inspection(), settings, std::nullopt); !named) {
        return named.error();
    }
    const Ability needed = formatOf(document.skin()).has(Capability::Actions) && !start.indices.isEmpty()
                               ? Ability::FrameCount
                               : Ability::Clips;
    return rearrange(
        document, start.clip, needed, Tr::tr("Add a clip"), [&](Arrangement& all, const Clip& source) {
            Arrangement::EditedClip clip;
            for (const int index : start.indices) {
                clip.steps.append({all.addCopyOf(source.steps[index].frame), source.steps[index].durationMs});
            }
            if (clip.steps.isEmpty()) {
                clip.steps.append({all.addFrame(Frame(blankImage(document.skin().frameSize))),
                                   source.steps.first().durationMs});
            }
            applySettings(document.inspection(), clip, settings);
            all.clips.append(clip);
        });
}

Status removeClip(Document& document, int clip) {
    if (document.skin().clipCount() == 1 || isRequired(document.inspection(), clip)) {
        return Error{whyFixed(document.inspection(), clip, Ability::Clips)
                         .value_or(formatText(Tr::tr("The skin needs “%1” to rest in."),
                                              document.skin().clips[clip].name()))};
    }
    return rearrange(document, clip, Ability::Clips, Tr::tr("Remove the clip"),
                     [&](Arrangement& all, const Clip& /*removed*/) {
                         const QString id = all.clips.takeAt(clip).id;
                         for (Clip& other : all.clips) {
                             other.fallback = other.fallback == id ? QString() : other.fallback;
                         }
                     });
}

QStringList missingClipNames(const Inspection& inspection) {
    const Skin& skin = inspection.skin;
    QStringList names = clipRulesOf(inspection).usualNames;
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return std::ranges::count(skin.clips, name, &Clip::id) > 0; });
    return names;
}

Ability detailsAbilityOf(const Skin& skin) {
    return formatOf(skin).has(Capability::Catalog) ? Ability::Kind : Ability::Metadata;
}

Status changeMetadata(Document& document, const SkinIdentity& identity, std::optional<SpriteKind> kind) {
    const Ability ability = detailsAbilityOf(document.skin());
    return rearrange(document, 0, ability, Tr::tr("Change the details"),
                     [&](Arrangement& all, const Clip& /*first*/) {
                         all.identity = identity;
                         all.kind = kind;
                     });
}

} // namespace skinsmith
