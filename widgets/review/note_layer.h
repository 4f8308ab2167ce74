#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/review/review_session.h"

namespace skinsmith {

/// Shows a frame's notes on the canvas, and takes the click or drag that pins a new one.
class NoteLayer : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    /// The canvas owns it.
    NoteLayer(ReviewSession& session, Canvas& canvas);

    bool needsClearView() const override { return m_session.isPinning.value(); }
    void paintOver(QPainter& painter, const CanvasScene& scene) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeMouse(const QMouseEvent& event);
    bool takeKey(QKeyEvent& event);
    void finish(const QRect& area);

    ReviewSession& m_session;
    Canvas& m_canvas;
    std::optional<QPoint> m_start;
    /// Shown until its words have been typed.
    QRect m_area;
    QCursor m_usualCursor;
};

} // namespace skinsmith
