#include "widgets/sound/sound_player.h"

#include "widgets/media/media_loader.h"

namespace skinsmith {

SoundPlayer::SoundPlayer(QObject* parent) : QObject(parent) {
    m_timer.setInterval(std::chrono::milliseconds(16));
    connect(&m_timer, &QTimer::timeout, this, &SoundPlayer::tick);
}

const Sound& SoundPlayer::sound() const {
    if (!m_sound) {
        m_sound = babble();
    }
    return *m_sound;
}

void SoundPlayer::load(const QString& path) {
    decodeSound(path, this, [this](const Result<Sound>& sound) {
        if (!sound) {
            emit failed(sound.error().message);
            return;
        }
        setPlaying(false);
        m_sound = *sound;
        m_positionMs = 0;
        emit changed();
    });
}

void SoundPlayer::setPlaying(bool playing) {
    if (playing == isPlaying()) {
        return;
    }
    m_sink.reset();
    m_timer.stop();
    if (playing) {
        m_startMs = m_positionMs = m_positionMs < sound().durationMs() ? m_positionMs : 0;
        startOutput();
        m_clock.start();
        m_timer.start();
    }
    emit changed();
}

void SoundPlayer::scrubTo(double ms) {
    setPlaying(false);
    m_positionMs = std::clamp(ms, 0.0, sound().durationMs());
    emit changed();
    emit scrubbed();
}

void SoundPlayer::startOutput() {
    const Result<Media*> media = loadMedia();
    m_sink = media ? (*media)->playSound(sound().samples.mid(sound().sampleAt(m_startMs)), sound().sampleRate)
                   : nullptr;
    m_isSilent = !m_sink;
}

void SoundPlayer::tick() {
    m_positionMs = m_startMs + static_cast<double>(m_clock.elapsed());
    if (m_positionMs >= sound().durationMs()) {
        m_positionMs = 0;
        setPlaying(false);
    } else {
        emit changed();
    }
}

} // namespace skinsmith
