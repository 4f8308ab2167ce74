#pragma once

#include <QRectF>
#include <QTransform>

namespace skinsmith {

/// Maps art pixels to a widget. An art pixel is always a whole number of device pixels (or the
/// other way round) and starts on one, so that none is wider than its neighbour at any display scale.
class Viewport {
public:
    void setView(QSizeF size, double devicePixelRatio);
    void setArt(QSize size);

    /// Device pixels to one art pixel.
    double zoom() const { return m_zoom; }
    /// Widget units to one art pixel.
    double scale() const { return m_zoom / m_ratio; }
    /// As much of the view as the widget shows.
    QRectF viewRect() const { return toWidget().inverted().mapRect(QRectF(QPointF(), m_view)); }
    QRectF artRect() const { return toView(QRectF(QPointF(), m_art)); }

    QPointF toView(QPointF art) const;
    QRectF toView(const QRectF& art) const;
    QPointF toArt(QPointF view) const;

    /// The view is upright. The widget may show it mirrored, and then turned clockwise about its middle.
    void setOrientation(bool isMirrored, int degrees);
    bool isUpright() const { return m_orientation.isIdentity(); }
    QTransform toWidget() const;
    QPointF fromWidget(QPointF point) const { return toWidget().inverted().map(point); }

    /// Fits now and after every resize, until the next zoom or pan.
    void fit();
    /// What lies under `pivot` stays there.
    void setZoom(double zoom, QPointF pivot);
    void zoomBy(int steps, QPointF pivot);
    void panBy(QPointF distance);

private:
    void keepArtInReach();

    QSizeF m_view;
    QSizeF m_art;
    double m_ratio = 1;
    double m_zoom = 1;
    /// Unrounded, so that zooming in and out again comes back to the same place.
    QPointF m_origin;
    QTransform m_orientation;
    bool m_fitted = true;
};

} // namespace skinsmith
