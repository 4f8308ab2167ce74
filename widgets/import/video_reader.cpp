#include "widgets/import/video_reader.h"

#include "core/base/read_failure.h"
#include "core/base/text.h"
#include "widgets/media/media_loader.h"

#include <QFileInfo>

namespace skinsmith {

VideoReader::VideoReader(QObject* parent) : QObject(parent) {
    // Qt 6.4 says nothing at all about some files that it cannot open, so silence has to count as the end.
    connect(&m_watchdog, &QTimer::timeout, this, &VideoReader::finish);
}

void VideoReader::read(const QString& path, int startMs) {
    m_player.reset();
    m_path = path;
    m_startMs = startMs;
    m_pictures.clear();
    m_timesMs.clear();
    m_watchdog.start(std::chrono::seconds(6));
    const Result<Media*> media = loadMedia();
    if (!media) {
        m_watchdog.stop();
        QMetaObject::invokeMethod(
            this, [this, failure = media.error().message] { emit finished(failure); }, Qt::QueuedConnection);
        return;
    }
    // At the end, the last pictures may still be on their way.
    const auto end = [this](bool failed) {
        if (m_watchdog.isActive()) {
            m_watchdog.start(failed ? 0 : 300);
        }
    };
    m_player = (*media)->playVideo(path, startMs, {std::bind_front(&VideoReader::take, this), end});
}

void VideoReader::take(double timeMs, const std::function<QImage()>& convert) {
    if (!m_watchdog.isActive() || m_pictures.size() >= mostPictures) {
        return;
    }
    m_watchdog.start();
    const QImage picture =
        timeMs < m_startMs || (!m_timesMs.isEmpty() && timeMs <= m_timesMs.last()) ? QImage() : convert();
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
        // Not from here, where the player is still at work.
        m_watchdog.start(0);
    }
}

void VideoReader::finish() {
    if (m_watchdog.isActive()) {
        m_watchdog.stop();
        m_player.reset();
        emit finished(
            m_pictures.isEmpty()
                ? errorIn(m_path, tr("No picture could be read from it there. Use an MP4 or WebM file."))
                      .message
                : QString());
    }
}

} // namespace skinsmith
