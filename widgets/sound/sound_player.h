#pragma once

#include "widgets/media/media.h"
#include "widgets/sound/sound.h"

#include <QElapsedTimer>
#include <QTimer>

#include <memory>
#include <optional>

namespace skinsmith {

/// Plays one sound. Its own clock keeps the time, so with no audio device it only falls silent.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    explicit SoundPlayer(QObject* parent = nullptr);

    /// Sample speech, until another is loaded.
    const Sound& sound() const;
    /// On failure it keeps the sound that it had.
    void load(const QString& path);

    bool isPlaying() const { return m_timer.isActive(); }
    /// Whether the last attempt to play found nothing to play on.
    bool isSilent() const { return m_isSilent; }
    double positionMs() const { return m_positionMs; }
    void setPlaying(bool playing);
    /// Stops, and goes there.
    void scrubTo(double ms);

signals:
    void changed();
    void scrubbed();
    void failed(const QString& message);

private:
    void startOutput();
    void tick();

    /// The sample is made when it is first asked for, which is not while the studio starts.
    mutable std::optional<Sound> m_sound;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_startMs = 0;
    double m_positionMs = 0;
    bool m_isSilent = false;
    Media::Job m_sink;
};

} // namespace skinsmith
