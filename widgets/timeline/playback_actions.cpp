#include "widgets/timeline/playback_actions.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/theme/icons.h"

#include <QAction>

namespace skinsmith {

namespace {

/// A half-block avatar has only declared animations, which keep their own timing.
std::optional<ClientTiming> clientTimingOf(const DocumentManager& documents) {
    return documents.skin().isHalfBlock() ? std::nullopt : documents.contract().clientTiming;
}

} // namespace

PlaybackActions::PlaybackActions(DocumentManager& documents, QObject* parent)
    : QObject(parent),
      firstFrame(makeAction(this, "first-frame", tr("&First Frame"), Glyph::FirstFrame, Qt::Key_Home)),
      previousFrame(
          makeAction(this, "previous-frame", tr("Pre&vious Frame"), Glyph::PreviousFrame, Qt::Key_Comma)),
      play(makeAction(this, "play-or-pause", tr("&Play or Pause"), Glyph::Play, Qt::Key_Return)),
      nextFrame(makeAction(this, "next-frame", tr("&Next Frame"), Glyph::NextFrame, Qt::Key_Period)),
      lastFrame(makeAction(this, "last-frame", tr("Las&t Frame"), Glyph::LastFrame, Qt::Key_End)),
      previousClip(makeAction(this, "previous-clip", tr("Previous Cl&ip"), std::nullopt, Qt::Key_PageUp)),
      nextClip(makeAction(this, "next-clip", tr("Next &Clip"), std::nullopt, Qt::Key_PageDown)),
      loop(makeAction(this, "loop", tr("&Loop"), Glyph::Loop, Qt::CTRL | Qt::Key_L)),
      asDeclared(makeAction(this, "as-declared", tr("As &Declared"))),
      clientTiming(makeAction(this, "client-timing", {}, Glyph::Clock)),
      reducedMotion(makeAction(this, "reduced-motion", tr("&Reduced Motion"), Glyph::ReducedMotion)),
      m_documents(documents) {
    Player& player = documents.player();
    play->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    reducedMotion->setToolTip(
        tr("Reduced motion: each clip holds its poster frame, as for a viewer who asks for less movement"));
    for (QAction* toggle : {loop, asDeclared, clientTiming, reducedMotion}) {
        toggle->setCheckable(true);
    }
    loop->setChecked(true);
    asDeclared->setChecked(true);
    asDeclared->setToolTip(
        tr("A “once” clip goes on to idle, and a “hold” clip stays on its last frame. Off, they loop."));

    connect(firstFrame, &QAction::triggered, this, [&] { player.selectFrame({player.frame().clip, 0}); });
    connect(lastFrame, &QAction::triggered, this, [&] {
        player.selectFrame(
            {player.frame().clip, documents.skin().clips[player.frame().clip].stepCount() - 1});
    });
    connect(previousFrame, &QAction::triggered, this, [&] { player.stepBy(-1); });
    connect(nextFrame, &QAction::triggered, this, [&] { player.stepBy(1); });
    connect(previousClip, &QAction::triggered, this, [this] { stepClip(-1); });
    connect(nextClip, &QAction::triggered, this, [this] { stepClip(1); });
    connect(play, &QAction::triggered, this, [&] { player.setPlaying(!player.isPlaying()); });
    connect(loop, &QAction::toggled, this, &PlaybackActions::applyRules);
    connect(asDeclared, &QAction::toggled, this, &PlaybackActions::applyRules);
    connect(clientTiming, &QAction::toggled, this, &PlaybackActions::applyRules);
    connect(reducedMotion, &QAction::toggled, &player, &Player::setReducedMotion);
    connect(&documents, &DocumentManager::rearranged, this, &PlaybackActions::applyRules);
    connect(&player, &Player::settingsChanged, this, &PlaybackActions::showState);
    applyRules();
}

void PlaybackActions::setStaysOnClip(bool stays) {
    if (std::exchange(m_staysOnClip, stays) != stays) {
        applyRules();
    }
}

void PlaybackActions::applyRules() {
    const bool isTimed = clientTiming->isChecked() && clientTimingOf(m_documents);
    PlayRules rules{.loops = m_staysOnClip || isTimed || loop->isChecked(),
                    .asDeclared = !m_staysOnClip && (isTimed || asDeclared->isChecked()),
                    .client = isTimed ? clientTimingOf(m_documents) : std::nullopt};
    if (rules.client && m_staysOnClip) {
        rules.client->repeats = std::numeric_limits<int>::max();
    }
    m_documents.player().setRules(rules);
}

void PlaybackActions::showState() {
    const Player& player = m_documents.player();
    const bool moves = m_documents.hasSkin() && !m_documents.skin().isStill();
    for (QAction* action : {firstFrame, previousFrame, nextFrame, lastFrame, previousClip, nextClip}) {
        action->setEnabled(moves);
    }
    play->setEnabled(player.canPlay());
    play->setIcon(iconOf(player.isPlaying() ? Glyph::Pause : Glyph::Play));
    loop->setEnabled(!player.rules().client && !m_staysOnClip);
    asDeclared->setEnabled(loop->isEnabled());
    asDeclared->setVisible(std::ranges::any_of(
        m_documents.skin().clips, [](const Clip& clip) { return clip.playback != Playback::Loop; }));

    const std::optional<ClientTiming> timing = clientTimingOf(m_documents);
    clientTiming->setVisible(timing.has_value());
    if (timing) {
        clientTiming->setText(formatText(tr("%1 Timing"), plainMenuText(timing->name)));
        clientTiming->setToolTip(
            plainToolTip(formatText(tr("Play as the %1 client does: the resting clip %2× "
                                       "slower, and any other %3 times before resting"),
                                    timing->name, timing->restSlowdown, timing->repeats)));
    }
}

void PlaybackActions::stepClip(int step) {
    const int count = m_documents.skin().clipCount();
    m_documents.player().selectClip((m_documents.player().frame().clip + step + count) % count);
}

} // namespace skinsmith
