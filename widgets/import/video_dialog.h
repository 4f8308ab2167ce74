#pragma once

#include "core/import/raw_art.h"
#include "widgets/common/form_dialog.h"
#include "widgets/import/video_reader.h"

class QLabel;
class QListWidget;

namespace skinsmith {

/// Marks a range of a video and picks frames from it.
class VideoDialog : public FormDialog {
    Q_OBJECT

public:
    explicit VideoDialog(const QString& path, QWidget* parent = nullptr);

    /// The ticked pictures, as one clip.
    RawArt art() const;

private:
    QLayout* makeRangeBar();
    void start();
    void addPicture();
    void finishReading(const QString& failure);
    void setRange(Range range);
    QList<int> picks() const;
    void showPicks();
    void advance();

    QString m_path;
    VideoReader m_reader;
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
