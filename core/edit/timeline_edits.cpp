#include "core/edit/timeline_edits.h"

#include "core/avatar/state_wheel.h"
#include "core/catalog/state_resolver.h"
#include "core/edit/arrangement.h"
#include "core/image/pixels.h"
#include "core/support/text.h"

#include <numeric>
#include <ranges>

namespace skinsmith {

namespace {

/// Runs `edit` on the clip if it has the ability, and packs the result.
template <typename Edit>
Status rearrange(WorkingCopy& copy, int clip, Ability ability, const QString& text, const Edit& edit) {
    if (const std::optional<QString> reason = whyFixed(copy.inspection(), clip, ability)) {
        return Error{*reason};
    }
    Arrangement arrangement(copy.skin());
    edit(arrangement, arrangement.clips[clip]);
    for (Clip& each : arrangement.clips) {
        each.poster = std::clamp(each.poster, 0, std::max(0, each.stepCount() - 1));
    }
    const Result<SkinFiles> files = pack(copy.inspection(), arrangement);
    if (!files) {
        return files.error();
    }
    copy.changeFiles(text, *files);
    return Done{};
}

/// `order` has the old index of each step. Where the format fixes the steps, their pixels move instead.
Status reorder(WorkingCopy& copy, int index, const QList<int>& order, const QString& text) {
    const Skin& skin = copy.skin();
    const Clip before = skin.clips[index];
    const bool listsFrames =
        skin.isSpriteSheet() ||
        (before.role == Clip::Role::Animation && !whyFixed(copy.inspection(), index, Ability::FrameCount));
    if (listsFrames) {
        return rearrange(copy, index, Ability::FrameCount, text, [&](Arrangement& /*all*/, Clip& clip) {
            std::ranges::transform(order, clip.steps.begin(), [&](int old) { return before.steps[old]; });
            clip.poster = static_cast<int>(order.indexOf(before.poster));
        });
    }
    // A cell that is played twice, or by a clip that only lists it, would take other steps with it.
    if (before.fallbackSharesClock) {
        return Error{*whyFixed(copy.inspection(), index, Ability::FrameCount)};
    }
    FrameChanges frames;
    for (int step = 0; step < order.size(); ++step) {
        frames.insert(before.steps[step].frame, skin.frameAt({index, order[step]}).pixels());
    }
    return copy.changePixels(text, frames);
}

QList<int> allStepsOf(const Clip& clip) {
    QList<int> indices(clip.stepCount());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

Steps runOf(int clip, qsizetype first, qsizetype count) {
    Steps steps{clip, QList<int>(count)};
    std::iota(steps.indices.begin(), steps.indices.end(), static_cast<int>(first));
    return steps;
}

void applySettings(const Skin& skin, Clip& clip, const ClipSettings& settings) {
    clip.id = settings.id;
    clip.variant = settings.variant;
    clip.playback = settings.playback;
    clip.fallback = settings.fallback;
    clip.poster = settings.poster;
    const auto [shortest, longest] = durationRangeOf(skin);
    for (Step& step : clip.steps) {
        step.durationMs =
            settings.fps ? std::clamp(1000 / *settings.fps, shortest, longest) : step.durationMs;
    }
}

bool isAvatarsIdle(const Skin& skin, int clip) {
    return skin.manifest && skin.clips[clip].id == "idle";
}

} // namespace

Steps everyStepOf(const Skin& skin, int clip) {
    return {clip, allStepsOf(skin.clips[clip])};
}

Result<Steps> moveSteps(WorkingCopy& copy, const Steps& steps, int before) {
    QList<int> order = allStepsOf(copy.skin().clips[steps.clip]);
    order.removeIf([&](int step) { return steps.indices.contains(step); });
    const qsizetype at = std::ranges::lower_bound(order, before) - order.begin();
    const Status moved =
        reorder(copy, steps.clip, order.first(at) + steps.indices + order.sliced(at), Tr::tr("Move frames"));
    return moved ? Result<Steps>(runOf(steps.clip, at, steps.indices.size())) : moved.error();
}

Status reverseSteps(WorkingCopy& copy, const Steps& steps) {
    QList<int> order = allStepsOf(copy.skin().clips[steps.clip]);
    const QList<int> reversed = steps.indices.size() > 1 ? steps.indices : order;
    for (qsizetype index = 0; index < reversed.size(); ++index) {
        order[reversed[index]] = reversed[reversed.size() - 1 - index];
    }
    return reorder(copy, steps.clip, order, Tr::tr("Reverse frames"));
}

Result<Steps> insertSteps(WorkingCopy& copy, const Steps& steps, NewSteps kind) {
    const QList<int> sources = kind == NewSteps::Blank ? steps.indices.last(1) : steps.indices;
    const int at = steps.indices.last() + 1;
    const QString text = kind == NewSteps::Linked ? Tr::tr("Link frames") : Tr::tr("Add frames");
    const Status inserted =
        rearrange(copy, steps.clip, kind == NewSteps::Linked ? Ability::Links : Ability::FrameCount, text,
                  [&](Arrangement& all, Clip& clip) {
                      for (qsizetype index = 0; index < sources.size(); ++index) {
                          Step step = clip.steps[sources[index]];
                          const Frame source = all.frames[step.frame];
                          if (kind != NewSteps::Linked) {
                              step.frame = all.addFrame(
                                  kind == NewSteps::Blank ? Frame(blankImage(source.size())) : source);
                          }
                          clip.steps.insert(at + index, step);
                      }
                      clip.poster += clip.poster >= at ? static_cast<int>(sources.size()) : 0;
                  });
    return inserted ? Result<Steps>(runOf(steps.clip, at, sources.size())) : inserted.error();
}

Status unlinkSteps(WorkingCopy& copy, const Steps& steps) {
    return rearrange(
        copy, steps.clip, Ability::Links, Tr::tr("Unlink frames"), [&](Arrangement& all, Clip& clip) {
            for (const int index : steps.indices) {
                const int frame = clip.steps[index].frame;
                qsizetype uses = 0;
                for (const Clip& each : std::as_const(all.clips)) {
                    uses += std::ranges::count(each.steps, frame, &Step::frame);
                }
                clip.steps[index].frame = uses > 1 ? all.addFrame(Frame(all.frames[frame])) : frame;
            }
        });
}

Status removeSteps(WorkingCopy& copy, const Steps& steps) {
    if (const Clip& clip = copy.skin().clips[steps.clip];
        steps.indices.size() == clip.stepCount() && clip.role != Clip::Role::Leftovers) {
        return Error{whyFixed(copy.inspection(), steps.clip, Ability::FrameCount)
                         .value_or(Tr::tr("A clip needs at least one frame. Remove the clip instead."))};
    }
    return rearrange(copy, steps.clip, Ability::FrameCount, Tr::tr("Delete frames"),
                     [&](Arrangement& /*all*/, Clip& clip) {
                         for (const int index : std::views::reverse(steps.indices)) {
                             clip.steps.removeAt(index);
                             clip.poster -= clip.poster > index ? 1 : 0;
                         }
                     });
}

Status setDuration(WorkingCopy& copy, const Steps& steps, double durationMs) {
    const auto [shortest, longest] = durationRangeOf(copy.skin());
    const double duration = std::clamp(durationMs, shortest, longest);
    const bool hasOneRate = whyFixed(copy.inspection(), steps.clip, Ability::FrameDurations).has_value();
    return rearrange(copy, steps.clip, Ability::FrameRate, Tr::tr("Change the timing"),
                     [&](Arrangement& /*all*/, Clip& clip) {
                         for (const int index : hasOneRate ? allStepsOf(clip) : steps.indices) {
                             clip.steps[index].durationMs = duration;
                         }
                     });
}

std::pair<double, double> durationRangeOf(const Skin& skin) {
    constexpr double minuteMs = 60'000;
    return {skin.package ? 1 : 1000 / DeclaredAnimation::highestFps, minuteMs};
}

ClipSettings settingsOf(const Clip& clip) {
    return {clip.id, clip.variant, clip.playback, clip.fallback, clip.poster};
}

Status checkClipNames(const Inspection& inspection, const ClipSettings& settings, std::optional<int> clip) {
    const Skin& skin = inspection.skin;
    const bool isRenamed = !clip || skin.clips[*clip].id != settings.id;
    if (isRenamed &&
        (skin.isSpriteSheet() ? !isSoundSheetId(settings.id) : settings.id.trimmed().isEmpty())) {
        return Error{skin.isSpriteSheet() ? Tr::tr("A mode’s name has only a-z, 0-9, “_”, “.” and “-”.")
                                          : Tr::tr("A clip needs a name.")};
    }
    if (skin.package && settings.variant.trimmed().isEmpty()) {
        return Error{Tr::tr("A variant needs a name, such as v01.")};
    }
    if (clip && isRenamed &&
        (isAvatarsIdle(skin, *clip) || skin.clips[*clip].role == Clip::Role::Leftovers)) {
        return Error{
            fill(Tr::tr("“%1” keeps its name. Add a clip from its frames instead."), skin.clips[*clip].id)};
    }
    for (int other = 0; other < skin.clipCount(); ++other) {
        if (other != clip && skin.clips[other].id == settings.id &&
            skin.clips[other].variant == settings.variant) {
            return Error{fill(Tr::tr("There is a “%1” already."), skin.clips[other].name())};
        }
    }
    return Done{};
}

Status changeClip(WorkingCopy& copy, int clip, const ClipSettings& settings) {
    if (const Status named = checkClipNames(copy.inspection(), settings, clip); !named) {
        return named.error();
    }
    return rearrange(copy, clip, Ability::Clips, Tr::tr("Change the clip"),
                     [&](Arrangement& all, Clip& changed) {
                         const QString oldId = changed.id;
                         applySettings(copy.skin(), changed, settings);
                         for (Clip& other : all.clips) {
                             other.fallback = other.fallback == oldId ? settings.id : other.fallback;
                         }
                     });
}

Status addClip(WorkingCopy& copy, const ClipSettings& settings, const Steps& start) {
    if (const Status named = checkClipNames(copy.inspection(), settings, std::nullopt); !named) {
        return named.error();
    }
    const Ability needed =
        copy.skin().package && !start.indices.isEmpty() ? Ability::FrameCount : Ability::Clips;
    return rearrange(copy, start.clip, needed, Tr::tr("Add a clip"),
                     [&](Arrangement& all, const Clip& source) {
                         Arrangement::EditedClip clip;
                         for (const int index : start.indices) {
                             clip.steps.append({all.addFrame(Frame(all.frames[source.steps[index].frame])),
                                                source.steps[index].durationMs});
                         }
                         if (clip.steps.isEmpty()) {
                             clip.steps.append({all.addFrame(Frame(blankImage(copy.skin().frameSize))),
                                                source.steps.first().durationMs});
                         }
                         applySettings(copy.skin(), clip, settings);
                         all.clips.append(clip);
                     });
}

Status removeClip(WorkingCopy& copy, int clip) {
    if (copy.skin().clipCount() == 1 || isAvatarsIdle(copy.skin(), clip)) {
        return Error{
            whyFixed(copy.inspection(), clip, Ability::Clips)
                .value_or(fill(Tr::tr("The skin needs “%1” to rest in."), copy.skin().clips[clip].name()))};
    }
    return rearrange(copy, clip, Ability::Clips, Tr::tr("Remove the clip"),
                     [&](Arrangement& all, const Clip& /*removed*/) {
                         const QString id = all.clips.takeAt(clip).id;
                         for (Clip& other : all.clips) {
                             other.fallback = other.fallback == id ? QString() : other.fallback;
                         }
                     });
}

QStringList missingClipNames(const Inspection& inspection) {
    const Skin& skin = inspection.skin;
    QStringList names;
    if (skin.isSpriteSheet()) {
        names = usualModesOf(skin.sprite->kind.value_or(SpriteKind::Other), skin.sprite->id);
        names +=
            skin.sprite->kind == SpriteKind::Npc
                ? statesOf(*skin.sprite, skin.sprite->uses.isEmpty() ? nullptr : &skin.sprite->uses.first())
                : QStringList();
    } else if (skin.package) {
        for (const Profile& profile : inspection.contract.profiles) {
            names += profile.actions;
        }
    } else {
        names = listNames(agentStateNames).split(", ");
        for (const auto& [tier, tierName] : tierNames) {
            for (const auto& [state, stateName] : agentStateNames) {
                names << candidatesFor(state, tier).constFirst();
            }
        }
    }
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return std::ranges::count(skin.clips, name, &Clip::id) > 0; });
    return names;
}

Status changeMetadata(WorkingCopy& copy, const SkinIdentity& identity, std::optional<SpriteKind> kind) {
    const Ability ability = copy.skin().isSpriteSheet() ? Ability::Kind : Ability::Metadata;
    return rearrange(copy, 0, ability, Tr::tr("Change the details"),
                     [&](Arrangement& all, const Clip& /*first*/) {
                         all.identity = identity;
                         all.kind = kind;
                     });
}

} // namespace skinsmith
