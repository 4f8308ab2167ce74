#include "widgets/sound/sound_track.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/observable.h"
#include "widgets/common/painting.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace skinsmith {
namespace {

QList<int> peaksOf(const QList<qint16>& samples, int columns) {
    QList<int> peaks(columns);
    for (qsizetype index = 0; index < samples.size(); ++index) {
        int& peak = peaks[index * columns / samples.size()];
        peak = std::max(peak, std::abs(samples[index]));
    }
    return peaks;
}

} // namespace

Waveform::Waveform(SoundPlayer& player, QWidget* parent) : QWidget(parent), m_player(player) {
    setAccessibleName(tr("Waveform"));
    setMinimumSize(80, 30);
    connect(&player, &SoundPlayer::changed, this, qOverload<>(&QWidget::update));
}

void Waveform::paintEvent(QPaintEvent* /*event*/) {
    const Sound& sound = m_player.sound();
    if (m_peaks.size() != width() || !m_peaksOf.isSharedWith(sound.samples)) {
        m_peaksOf = sound.samples;
        m_peaks = peaksOf(sound.samples, width());
    }
    const ThemeColours& colours = themeColours();
    const int playhead = qRound(width() * m_player.positionMs() / sound.durationMs());
    const int loudest = std::max(1, std::ranges::max(m_peaks));
    QPainter painter(this);
    drawCard(painter, rect(), colours.raised);
    for (int x = 0; x < width(); ++x) {
        const int reach = m_peaks[x] * ((height() / 2) - 3) / loudest;
        painter.fillRect(x, (height() / 2) - reach, 1, (2 * reach) + 1,
                         x < playhead ? colours.accent : colours.quietText);
    }
    painter.fillRect(std::clamp(playhead - 1, 0, width() - 2), 0, 2, height(), colours.accent);
}

void Waveform::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_player.scrubTo(m_player.sound().durationMs() * event->position().x() / width());
    }
}

SoundTrack::SoundTrack(SoundPlayer& player, QWidget* parent) : QWidget(parent) {
    QAction* speak = makeAction(this, "speak", tr("Speak"), Glyph::Play);
    speak->setToolTip(tr("Play the sound. “talking” takes over until it ends."));
    QAction* load = makeAction(this, "load-sound", tr("Load a sound…"), Glyph::Open);
    QLabel* name = makeLabel({}, LabelLook::Quiet);
    name->setFixedWidth(200);
    connect(speak, &QAction::triggered, &player, [&player] { player.setPlaying(!player.isPlaying()); });
    connect(load, &QAction::triggered, this, &SoundTrack::fileRequested);
    follow(player, &SoundPlayer::changed, this, [=, &player] {
        speak->setIcon(iconOf(player.isPlaying() ? Glyph::Pause : Glyph::Play));
        const QString seconds = QString::number(player.sound().durationMs() / 1000, 'f', 1);
        name->setText(player.isSilent() && player.isPlaying()
                          ? tr("Silent: no audio device")
                          : formatText(tr("%1 s, %2"), seconds, player.sound().name));
    });
    auto* waveform = new Waveform(player);
    QHBoxLayout* row = makeRow(
        {makeToolButton(speak, Qt::ToolButtonTextBesideIcon), waveform, makeToolButton(load), name}, 6);
    row->setStretchFactor(waveform, 1);
    row->setContentsMargins(8, 0, 8, 5);
    setLayout(row);
}

} // namespace skinsmith
