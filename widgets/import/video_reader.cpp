#include "widgets/import/video_reader.h"

#include "core/support/read_failure.h"
#include "core/support/text.h"

#include <QFileInfo>
#include <QUrl>
#include <QVideoFrame>

namespace skinsmith {

VideoReader::VideoReader(QObject* parent) : QObject(parent) {
    // Qt 6.4 says nothing at all about some files that it cannot open, so silence has to count as the end.
    m_watchdog.setInterval(std::chrono::seconds(6));
    m_player.setVideoSink(&m_sink);
    connect(&m_watchdog, &QTimer::timeout, this, &VideoReader::finish);
    connect(&m_sink, &QVideoSink::videoFrameChanged, this, &VideoReader::take);
    connect(&m_player, &QMediaPlayer::errorOccurred, this, &VideoReader::finish, Qt::QueuedConnection);
    connect(&m_player, &QMediaPlayer::mediaStatusChanged, this, [this](QMediaPlayer::MediaStatus status) {
        if (status == QMediaPlayer::EndOfMedia) {
            // The last pictures may still be on their way.
            m_watchdog.start(std::chrono::milliseconds(300));
        }
    });
}

void VideoReader::read(const QString& path, int startMs) {
    m_player.setSource({});
    m_path = path;
    m_startMs = startMs;
    m_pictures.clear();
    m_timesMs.clear();
    m_watchdog.start(std::chrono::seconds(6));
    m_player.setSource(QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()));
    m_player.play();
    if (startMs > 0) {
        m_player.setPosition(startMs);
    }
}

void VideoReader::take(const QVideoFrame& frame) {
    if (!m_watchdog.isActive() || !frame.isValid()) {
        return;
    }
    m_watchdog.start();
    const double timeMs = frame.startTime() / 1000.0;
    const QImage picture = timeMs < m_startMs || (!m_timesMs.isEmpty() && timeMs <= m_timesMs.last())
                               ? QImage()
                               : frame.toImage();
    if (!picture.isNull()) {
        m_pictures.append(Frame(picture
                                    .scaled(picture.size().boundedTo({longestSide, longestSide}),
                                            Qt::KeepAspectRatio, Qt::SmoothTransformation)
                                    .convertToFormat(QImage::Format_RGB32)
                                    .convertToFormat(QImage::Format_ARGB32)));
        m_timesMs.append(timeMs);
        emit pictureAdded();
    }
    if (m_pictures.size() >= mostPictures) {
        finish();
    }
}

void VideoReader::finish() {
    if (m_watchdog.isActive()) {
        m_watchdog.stop();
        m_player.stop();
        emit finished(
            m_pictures.isEmpty()
                ? errorIn(m_path, tr("No picture could be read from it there. Use an MP4 or WebM file."))
                      .message
                : QString());
    }
}

} // namespace skinsmith
