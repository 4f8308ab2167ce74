#pragma once

#include "core/image/frame.h"
#include "core/image/pixels.h"
#include "widgets/common/zoomable.h"
#include <QTransform>
#include <QWidget>

namespace skinsmith {

/// One frame, large, with pins that are dragged or moved by the arrow keys. The wheel zooms, and a drag with
/// the middle button pans.
class PinView : public QWidget {
    Q_OBJECT

public:
    explicit PinView(const QString& accessibleName, QWidget* parent = nullptr);

    void setFrame(const Frame& frame, const QString& caption);
    /// In the frame's pixels.
    void setPins(const QList<QPointF>& pins);
    const QList<QPointF>& pins() const { return m_pins; }
    QPointF toView(QPointF point) const { return m_toView.map(point); }
    /// Takes hold of that pin, for the rest of the drag.
    void hold(int pin);
    QSize sizeHint() const override { return {300, 340}; }

signals:
    /// The button went down where there is no pin.
    void pressed(QPointF point);
    void pinMoved(int pin, QPointF point);
    void pinDropped(int pin, QPointF point);
    void removalAsked(int pin);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void moveChosenTo(QPointF point);
    void drop();
    void fit();
    QRectF artRect() const { return m_toView.mapRect(QRectF(m_frame.pixels().rect())); }
    QPointF toArt(QPointF point) const { return m_toView.inverted().map(point); }

    Frame m_frame{blankImage({1, 1})};
    QString m_caption;
    QList<QPointF> m_pins;
    int m_chosen = 0;
    bool m_isDragging = false;
    bool m_hasMoved = false;
    QTransform m_toView;
    WheelSteps m_wheel;
    QPointF m_pointer;
};

} // namespace skinsmith
