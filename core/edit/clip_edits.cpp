#include "core/edit/clip_edits.h"

#include "core/base/text.h"

namespace skinsmith {
namespace {

void applySettings(const BakedProject& now, ProjectClip& clip, const ClipSettings& settings) {
    clip.name = settings.id;
    clip.variant = settings.variant;
    clip.playback = settings.playback;
    clip.fallback = settings.fallback;
    clip.poster = std::clamp(settings.poster, 0, static_cast<int>(clip.steps.size()) - 1);
    if (settings.fps) {
        const auto [shortest, longest] = durationRangeOf(now);
        for (Step& step : clip.steps) {
            step.durationMs = std::clamp(1000 / *settings.fps, shortest, longest);
        }
    }
}

bool isRequired(const BakedProject& now, int clip) {
    const QList<Clip>& clips = now.skin.clips;
    // Of several variants, the first is enough.
    return std::ranges::find(clips, now.clipRules().requiredClip, &Clip::id) - clips.begin() == clip;
}

void renameFallbacks(Project& project, const QString& from, const QString& to) {
    for (ProjectClip& clip : project.clips) {
        if (clip.fallback == from) {
            clip.fallback = to;
        }
    }
}

} // namespace

ClipSettings settingsOf(const Clip& clip) {
    return {clip.id, clip.variant, clip.playback, clip.fallback, clip.poster};
}

Status checkClipNames(const BakedProject& now, const ClipSettings& settings, std::optional<int> clip) {
    const Skin& skin = now.skin;
    const bool isRenamed = !clip || skin.clips[*clip].id != settings.id;
    if (const auto whyBad = now.clipRules().whyBadName;
        isRenamed && whyBad != nullptr && whyBad(settings.id)) {
        return Error{*whyBad(settings.id)};
    }
    if (isRenamed && settings.id.trimmed().isEmpty()) {
        return Error{Tr::tr("A clip needs a name.")};
    }
    if (formatOf(now.stored).has(Capability::Actions) && settings.variant.trimmed().isEmpty()) {
        return Error{Tr::tr("A variant needs a name, such as v01.")};
    }
    if (clip && isRenamed && (isRequired(now, *clip) || skin.clips[*clip].role == Clip::Role::Leftovers)) {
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

Result<Project> changeClip(const BakedProject& now, int clip, const ClipSettings& settings) {
    if (const Status named = checkClipNames(now, settings, clip); !named) {
        return named.error();
    }
    Project project = now.project;
    applySettings(now, project.clips[clip], settings);
    renameFallbacks(project, now.project.clips[clip].name, settings.id);
    return project;
}

Result<Project> addClip(const BakedProject& now, const ClipSettings& settings, const Steps& start) {
    if (const Status named = checkClipNames(now, settings, std::nullopt); !named) {
        return named.error();
    }
    Project project = now.project;
    const QList<Step> source = project.clips[start.clip].steps;
    ProjectClip clip{.id = project.nextClipId()};
    for (const int index : start.indices) {
        clip.steps.append({project.addFrame(project.copyOf(source[index].frame)), source[index].durationMs});
    }
    if (clip.steps.isEmpty()) {
        clip.steps.append({project.addFrame({project.frames.first().placement}), source.first().durationMs});
    }
    applySettings(now, clip, settings);
    project.clips.append(clip);
    return project;
}

Result<Project> removeClip(const BakedProject& now, int clip) {
    if (now.skin.clipCount() == 1 || isRequired(now, clip)) {
        return Error{formatText(Tr::tr("The skin needs “%1” to rest in."), now.skin.clips[clip].name())};
    }
    Project project = now.project;
    renameFallbacks(project, project.clips.takeAt(clip).name, {});
    project.removeUnused();
    return project;
}

QStringList missingClipNames(const BakedProject& now) {
    QStringList names = now.clipRules().usualNames;
    names.removeDuplicates();
    names.removeIf(
        [&](const QString& name) { return std::ranges::count(now.skin.clips, name, &Clip::id) > 0; });
    return names;
}

} // namespace skinsmith
