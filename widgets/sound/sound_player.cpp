#include "widgets/sound/sound_player.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace skinsmith {

SoundPlayer::SoundPlayer(QObject* parent) : QObject(parent) {
    // Older Qt prefers GStreamer, which decodes nothing without further packages.
    if (!qEnvironmentVariableIsSet("QT_MEDIA_BACKEND")) {
        qputenv("QT_MEDIA_BACKEND", "ffmpeg");
    }
    m_timer.setInterval(std::chrono::milliseconds(16));
    connect(&m_timer, &QTimer::timeout, this, &SoundPlayer::tick);
}

SoundPlayer::~SoundPlayer() = default;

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
        m_startMs = m_positionMs = m_positionMs < m_sound.durationMs() ? m_positionMs : 0;
        startOutput();
        m_clock.start();
        m_timer.start();
    }
    emit changed();
}

void SoundPlayer::scrubTo(double ms) {
    setPlaying(false);
    m_positionMs = std::clamp(ms, 0.0, m_sound.durationMs());
    emit changed();
    emit scrubbed();
}

void SoundPlayer::startOutput() {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    m_isSilent = device.isNull();
    if (m_isSilent) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(m_sound.sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    const QList<qint16> rest = m_sound.samples.mid(m_sound.sampleAt(m_startMs));
    m_output.close();
    m_output.setData(
        QByteArray(reinterpret_cast<const char*>(rest.constData()), rest.size() * format.bytesPerSample()));
    m_output.open(QIODevice::ReadOnly);
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->start(&m_output);
    m_isSilent = m_sink->error() == QAudio::OpenError;
}

void SoundPlayer::tick() {
    m_positionMs = m_startMs + static_cast<double>(m_clock.elapsed());
    if (m_positionMs >= m_sound.durationMs()) {
        m_positionMs = 0;
        setPlaying(false);
    } else {
        emit changed();
    }
}

} // namespace skinsmith
