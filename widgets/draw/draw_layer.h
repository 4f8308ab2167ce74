#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/draw/draw_input.h"

namespace skinsmith {

/// What drawing adds to the canvas: the tile's neighbours, the selection and the nib.
class DrawLayer : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    /// The canvas owns it.
    DrawLayer(DrawSession& session, Canvas& canvas);

    const Frame* replacement() const override { return m_session.live(); }
    const MasterPicture* master() const override { return &m_session.master(); }
    bool isLive() const override { return m_session.isLive(); }
    bool needsClearView() const override;
    void paintUnder(QPainter& painter, const CanvasScene& scene) override;
    void paintOver(QPainter& painter, const CanvasScene& scene) override;

private:
    void paintAids(QPainter& painter, const CanvasScene& scene) const;
    void paintSelection(QPainter& painter, const Viewport& viewport) const;
    /// In the view; null when no nib shows.
    QRectF nibBox() const;
    void paintNib(QPainter& painter) const;
    void paintPivot(QPainter& painter, const Viewport& viewport) const;

    DrawSession& m_session;
    Canvas& m_canvas;
    DrawInput* m_input;
    /// The selection's edges, in the drawing area's pixels.
    QList<QLineF> m_edges;
    /// What has to be repainted when the nib moves on.
    QRectF m_shownNib;
};

} // namespace skinsmith
