#pragma once

#include "widgets/sound/sound_player.h"

#include <QWidget>

namespace skinsmith {

/// The sound's waveform, with a playhead that can be dragged.
class Waveform : public QWidget {
    Q_OBJECT

public:
    explicit Waveform(SoundPlayer& player, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    SoundPlayer& m_player;
    /// The loudest sample in each column, and the samples that they were found in.
    QList<int> m_peaks;
    QList<qint16> m_peaksOf;
};

/// The waveform, with buttons to play the sound and to load another.
class SoundTrack : public QWidget {
    Q_OBJECT

public:
    explicit SoundTrack(SoundPlayer& player, QWidget* parent = nullptr);

signals:
    void fileRequested();
};

} // namespace skinsmith
