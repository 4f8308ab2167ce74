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
    /// From the stage's pixels to the view's.
    QTransform toView() const;

signals:
    /// A picture that may be meant for a backdrop or a prop.
    void pictureDropped(const QString& path);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void compose();
    /// From one frame to the next most of the stage stays as it is, and is not repainted.
    void showFrame();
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
