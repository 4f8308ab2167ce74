#pragma once

#include "widgets/canvas/canvas.h"

#include <QAction>
#include <QEvent>

namespace skinsmith {

/// While it is on, the keyboard stands in for the mouse on the canvas, so that every tool works without one.
class KeyboardPointer : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    /// Make it after the canvas's other event filters, so that it sees keys first.
    explicit KeyboardPointer(Canvas& canvas);

    QAction* const toggle;

    bool needsClearView() const override { return toggle->isChecked(); }
    void paintOver(QPainter& painter, const CanvasScene& scene) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeKey(const QKeyEvent& key);
    void moveBy(QPoint pixels);
    void setDown(bool isDown);
    void send(QEvent::Type type, Qt::MouseButton button);

    Canvas& m_canvas;
    QPointF m_position;
    bool m_isDown = false;
};

} // namespace skinsmith
