#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/common/zoomable.h"

#include <QWidget>

namespace skinsmith {

/// The frame view. It handles input; Viewport has the geometry and CanvasScene's painters draw.
class Canvas : public QWidget, public Zoomable {
    Q_OBJECT

public:
    Canvas(DocumentManager& documents, CanvasSettings& settings, QWidget* parent = nullptr);

    const Viewport& viewport() const { return m_viewport; }
    /// The art pixel under the pointer, if there is one.
    std::optional<QPoint> hoveredPixel() const;

    std::optional<QPointF> hoveredPoint() const;
    /// What is being shown, for the status bar: the channel, the rule in the spotlight, or where the feet
    /// are.
    QString caption() const;
    /// It must outlive the canvas's painting.
    void addLayer(CanvasLayer* layer) { m_layers.append(layer); }
    void redrawArt();
    /// `box` is in the upright view.
    void updateView(const QRectF& box);
    /// For when only this part of the cell has changed.
    void redrawArtIn(const QRect& area);

    double zoom() const override { return m_viewport.zoom(); }
    void setZoom(double zoom) override;
    void zoomBy(int steps) override;
    void zoomToFit() override;

signals:
    /// The zoom, or the pixel under the pointer.
    void viewChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void viewMoved();
    QPointF zoomPivot() const;
    const QImage& artPicture(const CanvasScene& scene);
    void paintMaster(QPainter& painter, const MasterPicture& master, const QRect& dirty);

    DocumentManager& m_documents;
    CanvasSettings& m_settings;
    QList<CanvasLayer*> m_layers;
    Viewport m_viewport;
    /// Null when it has to be composed again.
    QImage m_art;
    WheelSteps m_wheel;
    std::optional<QPointF> m_pointer;
    bool m_panning = false;
    QCursor m_cursorBeforePan;
};

} // namespace skinsmith
