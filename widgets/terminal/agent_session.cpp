#include "widgets/terminal/agent_session.h"

#include "core/playback/cue.h"
#include "core/support/text.h"

namespace skinsmith {

AgentSession::AgentSession(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&options, &ChangeNotifier::changed, this, &AgentSession::restartIfMoved);
    connect(&options, &ChangeNotifier::changed, this, &AgentSession::changed);
    connect(&sound, &SoundPlayer::changed, this, &AgentSession::restartIfMoved);
    connect(&sound, &SoundPlayer::scrubbed, this, &AgentSession::showSoundsInstant);
    connect(&sound, &SoundPlayer::failed, this, &AgentSession::failed);
    connect(&document, &Document::changed, this, &AgentSession::changed);
    connect(&document.player(), &Player::frameChanged, this, &AgentSession::changed);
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
    if (!m_document.hasSkin()) {
        return {};
    }
    const Skin& skin = m_document.skin();
    if (skin.format == SkinFormat::Avatar && !passes(m_document.findings())) {
        return tr("The runtime would refuse this avatar, and play none of it. See the findings.");
    }
    const Resolution resolution = resolveState(skin, state(), tier());
    const Clip& resolved = skin.clips[resolution.clip];
    const int shown = m_document.player().frame().clip;
    if (shown != resolution.clip) {
        const bool fellBack =
            resolved.playback == Playback::Once && runtimeClip(skin, resolved.fallback).value_or(0) == shown;
        return fellBack ? fill(tr("%1 is a one-shot and has ended, so %2 plays."), resolved.name(),
                               skin.clips[shown].name())
                        : fill(tr("Showing %1 from the timeline. Pick a state to follow the runtime."),
                               skin.clips[shown].name());
    }
    if (state() == m_chosen) {
        return resolution.reason;
    }
    const QString pattern = sound.isPlaying() ? tr("Sound outranks %1: %2") : tr("Plan mode outranks %1: %2");
    return fill(pattern, nameOf(m_chosen, agentStateNames), resolution.reason);
}

void AgentSession::markMouth(const std::optional<QRect>& mouth) {
    m_document.copy().markMouth(mouth);
}

void AgentSession::restartIfMoved() {
    if (m_started != std::pair(state(), tier())) {
        restart();
    }
}

void AgentSession::restart() {
    m_started = {state(), tier()};
    if (m_document.hasSkin()) {
        m_document.player().selectClip(resolveState(m_document.skin(), state(), tier()).clip);
        m_document.player().setPlaying(true);
    }
    emit changed();
}

void AgentSession::showSoundsInstant() {
    if (m_document.hasSkin()) {
        const Skin& skin = m_document.skin();
        m_document.player().selectFrame(
            cueAt(skin, resolveState(skin, AgentState::Talking, tier()).clip, {}, sound.positionMs()).frame);
    }
}

} // namespace skinsmith
