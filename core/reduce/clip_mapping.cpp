#include "core/reduce/clip_mapping.h"

#include "core/base/text.h"
#include "core/playback/state_wheel.h"

#include <algorithm>

namespace skinsmith {
namespace {

struct StateSource {
    QString state;
    /// The clips that can play it, the best first.
    QStringList clips;
    /// Whether the user should hear that nothing plays it.
    bool isUsual = false;
};

QList<StateSource> avatarSources() {
    QList<StateSource> sources{{"running", {"running", "work"}, true}, {"waiting", {"waiting", "wait"}, true},
                               {"review", {"review"}, true},           {"failed", {"failed", "fail"}, true},
                               {"planning", {"planning"}, true},       {"talking", {"talking"}, true}};
    for (const auto& [tier, name] : tierNames) {
        for (const char* state : {"-idle", "-running"}) {
            sources.append({QString(name) + state, {QString(name) + state}});
        }
    }
    return sources;
}

QList<StateSource> npcSources(const Skin& skin) {
    // In an atlas or an avatar, `running` is being busy. Only beside `walking` is it on its feet.
    const bool runsOnFoot = skin.findClip("walking").has_value();
    return {
        {"walking", {"walking", "running-right", "walk-right"}},
        {"running", runsOnFoot ? QStringList{"running"} : QStringList()},
        {"alert", {"alert", "waiting", "wait"}, true},
        {"chase",
         runsOnFoot ? QStringList{"chase", "running"} : QStringList{"chase", "running-right", "walk-right"},
         true},
        {"combat", {"combat", "attack"}, true},
        {"telegraph", {"telegraph"}, true},
        {"talking", {"talking", "waving", "wave"}},
        {"work", runsOnFoot ? QStringList{"work"} : QStringList{"work", "running"}}};
}

/// An avatar holds a frame by listing it again. For a sprite that would be another file, so its frames share
/// the clip's time.
Clip clipAtOneRate(const Clip& source, const QString& state, SmallTarget target) {
    Clip clip{.id = state, .steps = source.steps};
    if (target == SmallTarget::Avatar) {
        clip.steps = atOneRate(source.steps).steps;
        return clip;
    }
    for (Step& step : clip.steps) {
        step.durationMs = source.durationMs() / source.stepCount();
    }
    return clip;
}

} // namespace

MappedClips mapClips(const Skin& skin, SmallTarget target) {
    const int resting = skin.findClip("idle").value_or(0);
    MappedClips mapped{{clipAtOneRate(skin.clips[resting], "idle", target)}};
    if (skin.isStill()) {
        mapped.clips.first().steps.first().durationMs = 250;
        mapped.remarks.append(Tr::tr("A drawing gives one still frame. Animate it to get more."));
        return mapped;
    }
    QStringList unused;
    std::ranges::transform(skin.clips, std::back_inserter(unused), &Clip::name);
    unused.removeOne(skin.clips[resting].name());
    QStringList renamed;
    QStringList lacking;
    for (const StateSource& source : target == SmallTarget::Avatar ? avatarSources() : npcSources(skin)) {
        const auto name = std::ranges::find_if(
            source.clips, [&](const QString& id) { return skin.findClip(id).has_value(); });
        if (name == source.clips.end()) {
            if (source.isUsual) {
                lacking.append(source.state);
            }
            continue;
        }
        const Clip& clip = skin.clips[*skin.findClip(*name)];
        mapped.clips.append(clipAtOneRate(clip, source.state, target));
        unused.removeOne(clip.name());
        if (clip.name() != source.state) {
            renamed.append(clip.name() + " → " + source.state);
        }
    }
    for (const auto& [text, names] :
         {std::pair{Tr::tr("Clips that play under another name: %1."), renamed},
          {Tr::tr("No clip suits these, so another will play in their place: %1."), lacking},
          {Tr::tr("Left out, since no state plays them: %1."), unused}}) {
        if (!names.isEmpty()) {
            mapped.remarks.append(formatText(text, names.join(", ")));
        }
    }
    if (std::ranges::any_of(skin.clips, [](const Clip& clip) {
            return clip.playback != Playback::Loop ||
                   std::ranges::min(clip.durationsMs()) != std::ranges::max(clip.durationsMs());
        })) {
        mapped.remarks.append(Tr::tr("Each clip now loops at one rate."));
    }
    return mapped;
}

} // namespace skinsmith
