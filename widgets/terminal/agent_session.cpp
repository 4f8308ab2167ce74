#include "widgets/terminal/agent_session.h"

#include "core/base/text.h"
#include "core/formats/skin_format.h"
#include "core/playback/cue.h"

namespace skinsmith {

AgentSession::AgentSession(DocumentManager& documents, QObject* parent)
    : QObject(parent), m_documents(documents) {
    connect(&options, &ChangeNotifier::changed, this, &AgentSession::restartIfMoved);
    connect(&options, &ChangeNotifier::changed, this, &AgentSession::changed);
    connect(&sound, &SoundPlayer::changed, this, &AgentSession::restartIfMoved);
    connect(&sound, &SoundPlayer::scrubbed, this, &AgentSession::showSoundsInstant);
    connect(&sound, &SoundPlayer::failed, this, &AgentSession::failed);
    connect(&documents, &DocumentManager::changed, this, &AgentSession::changed);
    connect(&documents.player(), &Player::frameChanged, this, &AgentSession::changed);
}

void AgentSession::choose(AgentState state) {
    m_chosen = state;
    restart();
}

AgentState AgentSession::state() const {
    if (sound.isPlaying() || m_chosen == AgentState::Talking) {
        return AgentState::Talking;
    }
    return options.value().planMode ? AgentState::Planning : m_chosen;
}

QString AgentSession::explanation() const {
    if (!m_documents.hasSkin()) {
        return {};
    }
    const Skin& skin = m_documents.skin();
    if (formatOf(skin).contract().atlas.takesHalfBlock && !passes(m_documents.findings())) {
        return tr("The runtime would refuse this avatar, and play none of it. See the findings.");
    }
    const Resolution resolution = resolveState(skin, state(), tier());
    const Clip& resolved = skin.clips[resolution.clip];
    const int shown = m_documents.player().frame().clip;
    if (shown != resolution.clip) {
        const bool fellBack =
            resolved.playback == Playback::Once && runtimeClip(skin, resolved.fallback).value_or(0) == shown;
        if (fellBack) {
            return formatText(tr("%1 is a one-shot and has ended, so %2 plays."), resolved.name(),
                              skin.clips[shown].name());
        }
        return formatText(tr("Showing %1 from the timeline. Pick a state to follow the runtime."),
                          skin.clips[shown].name());
    }
    if (state() == m_chosen) {
        return resolution.reason;
    }
    const QString pattern = sound.isPlaying() ? tr("Sound takes priority over %1: %2")
                                              : tr("Plan mode takes priority over %1: %2");
    return formatText(pattern, nameOf(m_chosen, agentStateNames), resolution.reason);
}

void AgentSession::markMouth(const std::optional<QRect>& mouth) {
    m_documents.edit(tr("Mark the mouth"), [&](Project& project) { project.mouth = mouth; });
}

void AgentSession::restartIfMoved() {
    if (m_started != std::pair(state(), tier())) {
        restart();
    }
}

void AgentSession::restart() {
    m_started = {state(), tier()};
    if (m_documents.hasSkin()) {
        m_documents.player().selectClip(resolveState(m_documents.skin(), state(), tier()).clip);
        m_documents.player().setPlaying(true);
    }
    emit changed();
}

void AgentSession::showSoundsInstant() {
    if (m_documents.hasSkin()) {
        const Skin& skin = m_documents.skin();
        m_documents.player().selectFrame(
            cueAt(skin, resolveState(skin, AgentState::Talking, tier()).clip, {}, sound.positionMs()).frame);
    }
}

} // namespace skinsmith
