#pragma once

#include "core/model/puppet.h"

#include <QWidget>

namespace skinsmith {

/// A drawing with its joints. Each end of a bone is dragged, and Delete removes the chosen bone. Space
/// chooses the next end, and the arrows move it.
class JointsView : public QWidget {
    Q_OBJECT

public:
    explicit JointsView(QImage figure, QWidget* parent = nullptr);

    /// The root is left out, and the body has only its lasso, since they follow from the rest.
    QList<Bone> bones() const { return m_bones + QList<Bone>{{.lasso = m_bodyLasso}}; }
    void setBones(const QList<Bone>& bones);
    /// It starts in the middle of the drawing, and the next drag from a place with no handle draws it anew.
    void addBone(BoneRole role);
    void removeChosenBone();
    /// While it is on, the parts are shown, and a drag that starts on no handle draws round some of the
    /// picture.
    void setLassoing(bool isOn);
    /// It covers the drawing, at any size.
    void showParts(const QImage& parts);
    QPointF toView(QPointF point) const { return placement().map(point); }
    QSize sizeHint() const override { return {420, 460}; }

signals:
    void bonesChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTransform placement() const;
    void moveHandleTo(QPointF point);
    void closeLasso();
    void paintBone(QPainter& painter, qsizetype index) const;
    void paintHint(QPainter& painter) const;

    QImage m_figure;
    QImage m_shown;
    QImage m_parts;
    QList<Bone> m_bones;
    QPolygonF m_bodyLasso;
    /// The one being drawn.
    QPolygonF m_lasso;
    bool m_isLassoing = false;
    /// Twice a bone's index for its joint, and one more for its tip; −1 for none.
    qsizetype m_handle = -1;
    bool m_isDragging = false;
    bool m_isNew = false;
};

QString titleOf(BoneRole role);
QColor colourOf(BoneRole role);

} // namespace skinsmith
