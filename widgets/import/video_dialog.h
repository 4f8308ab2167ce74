#pragma once

#include "core/formats/video/video.h"
#include "core/image/frame.h"
#include "core/import/raw_art.h"
#include "widgets/common/form_dialog.h"

#include <QTimer>

#include <atomic>
#include <memory>

class QLabel;
class QListWidget;

namespace skinsmith {

/// Marks a range of a video and picks frames from it.
class VideoDialog : public FormDialog {
    Q_OBJECT

public:
    explicit VideoDialog(const QString& path, QWidget* parent = nullptr);
    ~VideoDialog() override { ++*m_latestReading; }
    Q_DISABLE_COPY_MOVE(VideoDialog)

    /// The ticked pictures, as one clip.
    RawArt art() const;

private:
    QLayout* makeRangeBar();
    void start();
    void addPicture(const Animation::Picture& picture);
    void finishReading(const Result<Video>& video);
    void setRange(Range range);
    QList<int> picks() const;
    void showPicks();
    void advance();

    QString m_path;
    /// A reading stops when this is no longer its number.
    std::shared_ptr<std::atomic_int> m_latestReading = std::make_shared<std::atomic_int>();
    QList<Frame> m_pictures;
    /// When each picture starts, and when the last ends.
    QList<double> m_timesMs;
    bool m_goesOn = false;
    Range m_range;
    QSpinBox* m_startAt;
    QSpinBox* m_count;
    QListWidget* m_strip;
    QLabel* m_screen;
    QLabel* m_status;
    QWidget* m_controls;
    QTimer m_timer;
    int m_shownPick = 0;
};

} // namespace skinsmith
