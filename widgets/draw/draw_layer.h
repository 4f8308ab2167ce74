#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/draw/draw_input.h"

namespace skinsmith {

/// What drawing adds to the canvas: the reference, the tile's neighbours, the selection and the nib.
class DrawLayer : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    /// The canvas owns it.
    DrawLayer(DrawSession& session, Canvas& canvas);

    const Frame* replacement() const override { return m_session.live() ? &*m_session.live() : nullptr; }
    bool needsClearView() const override;
    void paintUnder(QPainter& painter, const CanvasScene& scene) override;
    void paintOver(QPainter& painter, const CanvasScene& scene) override;

private:
    void paintAids(QPainter& painter, const CanvasScene& scene) const;
    void paintSelection(QPainter& painter, const Viewport& viewport) const;
    void paintNib(QPainter& painter, const Viewport& viewport) const;
    void paintWords(QPainter& painter) const;

    DrawSession& m_session;
    Canvas& m_canvas;
    DrawInput* m_input;
    /// The selection's edges, in the frame's pixels.
    QList<QLineF> m_edges;
};

} // namespace skinsmith
