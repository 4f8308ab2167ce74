#pragma once

#include "core/base/result.h"
#include "core/image/frame.h"
#include "widgets/media/media.h"

#include <QTimer>

namespace skinsmith {

/// Plays part of a video through, without sound, and keeps its pictures.
class VideoReader : public QObject {
    Q_OBJECT

public:
    /// These bound its memory.
    static constexpr int mostPictures = 300;
    static constexpr int longestSide = 640;

    explicit VideoReader(QObject* parent = nullptr);

    void read(const QString& path, int startMs);

    const QList<Frame>& pictures() const { return m_pictures; }
    /// For each picture.
    const QList<double>& timesMs() const { return m_timesMs; }

signals:
    void pictureAdded();
    /// With a reason, if no picture came.
    void finished(const QString& failure);

private:
    void take(double timeMs, const std::function<QImage()>& convert);
    void finish();

    QString m_path;
    int m_startMs = 0;
    QList<Frame> m_pictures;
    QList<double> m_timesMs;
    QTimer m_watchdog;
    Media::Job m_player;
};

} // namespace skinsmith
