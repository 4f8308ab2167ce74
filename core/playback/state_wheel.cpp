#include "core/playback/state_wheel.h"

#include "core/base/text.h"

namespace skinsmith {

Tier tierAt(int percentUsed) {
    return tierNames.at(std::clamp(percentUsed / 25, 0, 3)).value;
}

bool hasTiers(AgentState state) {
    return state == AgentState::Idle || state == AgentState::Running;
}

QStringList candidatesFor(AgentState state, Tier tier) {
    const QString own = nameOf(state, agentStateNames);
    QStringList names{own};
    if (hasTiers(state)) {
        names.prepend(nameOf(tier, tierNames) + '-' + own);
    }
    if (state == AgentState::Talking) {
        names.append("running");
    }
    return state == AgentState::Idle ? names : names << "idle";
}

std::optional<int> runtimeClip(const Skin& skin, const QString& name) {
    // A declared animation replaces the row of its name, and a package's action goes by its row's name.
    const auto declared = std::ranges::find_if(
        skin.clips, [&](const Clip& clip) { return clip.isDeclared && clip.id == name; });
    return declared != skin.clips.end() ? static_cast<int>(declared - skin.clips.begin())
                                        : skin.findClip(name);
}

FrameRef talkingBaseOf(const Skin& skin) {
    return {runtimeClip(skin, "idle").value_or(0), 0};
}

Resolution resolveState(const Skin& skin, AgentState state, Tier tier) {
    Resolution resolution;
    for (const QString& name : candidatesFor(state, tier)) {
        if (const std::optional<int> clip = runtimeClip(skin, name)) {
            resolution.clip = *clip;
            break;
        }
        resolution.missing.append(name);
    }
    const QString plays = skin.clips.at(resolution.clip).name();
    const QString missing = resolution.missing.join(Tr::tr(" and "));
    if (resolution.missing.isEmpty()) {
        resolution.reason = formatText(Tr::tr("%1 plays."), plays);
    } else {
        const bool isOne = resolution.missing.size() == 1;
        resolution.reason =
            formatText(isOne ? Tr::tr("%1 is missing, so %2 plays.") : Tr::tr("%1 are missing, so %2 plays."),
                       missing, plays);
    }
    return resolution;
}

} // namespace skinsmith
