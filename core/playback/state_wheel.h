#pragma once

#include "core/model/skin.h"

/// Which animation Clanker Code plays for what its agent is doing.
namespace skinsmith {

enum class AgentState { Idle, Running, Waiting, Review, Failed, Planning, Talking };

constexpr Names<AgentState, 7> agentStateNames{{{AgentState::Idle, "idle"},
                                                {AgentState::Running, "running"},
                                                {AgentState::Waiting, "waiting"},
                                                {AgentState::Review, "review"},
                                                {AgentState::Failed, "failed"},
                                                {AgentState::Planning, "planning"},
                                                {AgentState::Talking, "talking"}}};

/// A quarter of the context each.
enum class Tier { Fresh, Focused, Tired, Exhausted };

constexpr Names<Tier, 4> tierNames{{{Tier::Fresh, "fresh"},
                                    {Tier::Focused, "focused"},
                                    {Tier::Tired, "tired"},
                                    {Tier::Exhausted, "exhausted"}}};

Tier tierAt(int percentUsed);

/// Only idle and running have a variant for each tier.
bool hasTiers(AgentState state);

/// The names that the runtime tries, in order. The last is always "idle".
QStringList candidatesFor(AgentState state, Tier tier);

/// The clip that the runtime knows by exactly this name: a declared one before a row of the atlas.
std::optional<int> runtimeClip(const Skin& skin, const QString& name);

/// Idle's first frame, from which talking should change only the mouth.
FrameRef talkingBaseOf(const Skin& skin);

struct Resolution {
    int clip = 0;
    /// The names that were tried first.
    QStringList missing;
    /// "exhausted-idle is missing, so idle plays."
    QString reason;
};

Resolution resolveState(const Skin& skin, AgentState state, Tier tier);

} // namespace skinsmith
