#pragma once

#include "widgets/canvas/viewport.h"
#include "widgets/common/zoomable.h"
#include "widgets/compare/compare_session.h"

#include <QWidget>

namespace skinsmith {

/// Two versions of a frame under one zoom, in the session's mode.
class CompareView : public QWidget, public Zoomable {
    Q_OBJECT

public:
    explicit CompareView(CompareSession& session, QWidget* parent = nullptr);

    double zoom() const override { return m_viewport.zoom(); }
    void setZoom(double zoom) override;
    void zoomBy(int steps) override;
    void zoomToFit() override;

signals:
    void viewChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// Half of the view while the two are side by side.
    QSize paneSize() const;
    double dividerX() const;
    void paintGround(QPainter& painter) const;
    void paintPicture(QPainter& painter, const QImage& picture) const;
    void paintOverlaid(QPainter& painter, const Frame* before, const Frame* after) const;
    void paintTag(QPainter& painter, const QString& text, Qt::Alignment side) const;

    CompareSession& m_session;
    Viewport m_viewport;
    WheelSteps m_wheel;
    std::pair<const Frame*, const Frame*> m_shown;
    double m_lastZoom = 0;
    QPointF m_pointer;
    bool m_movesDivider = false;
};

} // namespace skinsmith
