#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/puppet/pose_session.h"

namespace skinsmith {

/// The puppet's bones on the canvas. A square handle is a hand, a foot or the hips, and goes where it is
/// dragged. A round one turns its bone.
class PoseLayer : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    /// The canvas owns it.
    PoseLayer(PoseSession& session, Canvas& canvas);

    /// In the canvas. It needs a puppet.
    QPointF placeOf(int bone, Grip grip) const;
    bool needsClearView() const override { return isActive(); }
    void paintOver(QPainter& painter, const CanvasScene& scene) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Handle = std::pair<int, Grip>;

    bool isActive() const { return m_session.isPosing.value() && m_session.puppet() != nullptr; }
    QList<Handle> handles() const;
    QPointF toView(int bone, QPointF point) const;
    Placement placement() const {
        return m_session.documents.project().frames.value(m_session.frameId()).placement;
    }
    void endDrag();

    PoseSession& m_session;
    Canvas& m_canvas;
    std::optional<Handle> m_held;
    std::optional<Pose> m_dragged;
};

} // namespace skinsmith
