#pragma once

#include "core/documents/document_manager.h"
#include "core/playback/state_wheel.h"
#include "widgets/common/observable.h"
#include "widgets/sound/sound_player.h"

namespace skinsmith {

struct TerminalOptions {
    int contextPercent = 0;
    bool planMode = false;
    bool light = false;
    bool enlarged = false;
    bool mouthCheck = false;

    bool operator==(const TerminalOptions&) const = default;
};

/// A pretend agent. It puts the player on the animation that the runtime would play, restarting the
/// clock when the runtime would.
class AgentSession : public QObject {
    Q_OBJECT

public:
    explicit AgentSession(DocumentManager& documents, QObject* parent = nullptr);

    /// Like a new notification, it restarts the clock even if the state is the same.
    void choose(AgentState state);
    AgentState chosenState() const { return m_chosen; }
    /// Talking outranks planning, which outranks the rest.
    AgentState state() const;
    Tier tier() const { return tierAt(options.value().contextPercent); }
    /// Which animation plays, and why.
    QString explanation() const;

    /// Revalidates, and keeps the rectangle in the sidecar.
    void markMouth(const std::optional<QRect>& mouth);

    Observable<TerminalOptions> options;
    SoundPlayer sound;

signals:
    void changed();
    void failed(const QString& message);

private:
    void restartIfMoved();
    void restart();
    void showSoundsInstant();

    DocumentManager& m_documents;
    AgentState m_chosen = AgentState::Idle;
    std::pair<AgentState, Tier> m_started{AgentState::Idle, Tier::Fresh};
};

} // namespace skinsmith
