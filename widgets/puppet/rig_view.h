#pragma once

#include "widgets/canvas/viewport.h"
#include "widgets/common/zoomable.h"
#include "widgets/puppet/rig_session.h"

#include <QWidget>

namespace skinsmith {

/// A puppet's drawing with its parts and their joints. Page Down chooses the next joint, the arrows move it,
/// and Delete removes its part.
class RigView : public QWidget, public Zoomable {
    Q_OBJECT

public:
    explicit RigView(RigSession& session, QWidget* parent = nullptr);

    /// From the drawing's pixels.
    QPointF toView(QPointF point) const { return m_viewport.toView(point * m_fit); }

    double zoom() const override { return m_viewport.zoom() * m_fit; }
    void setZoom(double zoom) override;
    void zoomBy(int steps) override;
    void zoomToFit() override;

signals:
    void viewChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    using Handle = std::pair<int, Joint>;

    QPointF toDrawing(QPointF point) const { return m_viewport.toArt(point) / m_fit; }
    double brushRadius() const;
    QList<Handle> handles() const;
    /// Where it is being moved to, if it is.
    QPointF placeOf(Handle handle) const;
    void choose(Handle handle);
    void chooseOwnerOf(QPointF point);
    void finishMove();
    void fitDrawing();
    void paintRegions(QPainter& painter) const;
    void paintBone(QPainter& painter, int index) const;

    RigSession& m_session;
    Viewport m_viewport;
    /// The viewport zooms by whole steps, from a size at which the drawing fills the view.
    double m_fit = 1;
    QSize m_fitted;
    WheelSteps m_wheel;
    /// Of the chosen part.
    Joint m_joint = Joint::Tip;
    std::optional<QPointF> m_movedTo;
    bool m_isDragging = false;
    QPolygonF m_stroke;
    std::optional<QPointF> m_pannedFrom;
    /// The drawing at about the size that it is shown at, and the key of the one that it was made from.
    QImage m_shown;
    qint64 m_shownKey = 0;
};

} // namespace skinsmith
