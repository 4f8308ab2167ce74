#pragma once

#include "widgets/stage/stage_session.h"

#include <QWidget>

namespace skinsmith {

/// The story's beats along a line of time. A click or a drag shows that moment, and a beat's right edge is
/// dragged to change its length.
class StoryStrip : public QWidget {
    Q_OBJECT

public:
    explicit StoryStrip(StageSession& session, QWidget* parent = nullptr);

    QRectF boxOf(int beat) const;
    QSize sizeHint() const override { return {300, 28}; }

signals:
    void touched();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Resizing {
        int beat = 0;
        int gesture = 0;
        /// It is held while the story's length changes, so that the edge stays under the pointer.
        double pixelsPerMs = 0;
    };

    double pixelsPerMs() const;
    std::optional<int> edgeAt(double x) const;

    StageSession& m_session;
    std::optional<ActedStory> m_story;
    std::optional<Resizing> m_resizing;
};

} // namespace skinsmith
