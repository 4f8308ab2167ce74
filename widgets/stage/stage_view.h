#pragma once

#include "widgets/stage/stage_session.h"

#include <QWidget>

namespace skinsmith {

/// Shows the session's picture as large as fits, and pixel for pixel when that is nearly as large.
class StageView : public QWidget {
    Q_OBJECT

public:
    StageView(DocumentManager& documents, StageSession& session, QWidget* parent = nullptr);

    QRectF pictureBox() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void redraw();
    std::optional<FrameRef> lookPose() const;
    void followPointer(std::optional<QPointF> point);

    StageSession& m_session;
    /// Null when it has to be composed again.
    QImage m_picture;
    /// In the stage's pixels, while it is over the picture.
    std::optional<QPointF> m_pointer;
};

} // namespace skinsmith
