#include "widgets/puppet/pose_layer.h"

#include "core/layers/skeleton.h"
#include "widgets/puppet/bone_looks.h"

#include <QMouseEvent>
#include <QPainter>

namespace skinsmith {

PoseLayer::PoseLayer(PoseSession& session, Canvas& canvas)
    : QObject(&canvas), m_session(session), m_canvas(canvas) {
    canvas.addLayer(this);
    canvas.installEventFilter(this);
    connect(&session.isPosing, &ChangeNotifier::changed, &canvas, qOverload<>(&QWidget::update));
    connect(&session.bone, &ChangeNotifier::changed, &canvas, qOverload<>(&QWidget::update));
    connect(&session.documents.player(), &Player::settingsChanged, &canvas, qOverload<>(&QWidget::update));
    connect(&session.documents.player(), &Player::frameChanged, this, &PoseLayer::endDrag);
    connect(&session.documents.history(), &QUndoGroup::indexChanged, this, &PoseLayer::endDrag);
}

QPointF PoseLayer::placeOf(int bone, Grip grip) const {
    return toView(bone, gripPointOf(m_session.puppet()->bones[bone], grip));
}

void PoseLayer::paintOver(QPainter& painter, const CanvasScene& /*scene*/) {
    // Handles would only flicker while it plays.
    if (!isActive() || m_session.documents.player().isPlaying()) {
        return;
    }
    const Puppet& puppet = *m_session.puppet();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [index, grip] : handles()) {
        const Bone& bone = puppet.bones[index];
        const QPointF place = placeOf(index, grip);
        const QPointF from = grip == Grip::Reach && gripPointOf(bone, grip) != bone.joint
                                 ? placeOf(index, Grip::Turn)
                                 : toView(index, bone.joint);
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 3), QPen(colourOf(bone.role), 1.2)}) {
            painter.setPen(pen);
            painter.drawLine(from, place);
        }
        painter.setPen(index == m_session.boneIndex() ? QPen(Qt::white, 2) : QPen(Qt::black, 1));
        painter.setBrush(colourOf(bone.role));
        grip == Grip::Reach ? painter.drawRect(QRectF(place - QPointF(4, 4), QSizeF(8, 8)))
                            : painter.drawEllipse(place, 4, 4);
    }
    painter.restore();
}

bool PoseLayer::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr || !isActive()) {
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        m_session.documents.player().setPlaying(false);
        const auto distanceTo = [&](Handle handle) {
            return QLineF(placeOf(handle.first, handle.second), mouse->position()).length();
        };
        if (const Handle nearest = std::ranges::min(handles(), {}, distanceTo); distanceTo(nearest) < 11) {
            m_held = nearest;
            m_session.bone.set(m_session.puppet()->bones[nearest.first].name);
        }
        m_canvas.update();
    } else if (m_held && event->type() == QEvent::MouseMove) {
        m_dragged = draggedPose(*m_session.puppet(), m_dragged.value_or(m_session.pose()), m_held->first,
                                m_held->second,
                                placement().inverted().map(m_canvas.viewport().toArt(mouse->position())));
        m_session.drawing.showLive(m_session.withPose(*m_dragged));
    } else if (m_held && event->type() == QEvent::MouseButtonRelease) {
        const std::optional<Pose> dragged = m_dragged;
        endDrag();
        if (dragged) {
            m_session.changePose(tr("Pose"), [&](Pose& pose) { pose = *dragged; });
        }
        return true;
    }
    return m_held.has_value();
}

QList<PoseLayer::Handle> PoseLayer::handles() const {
    QList<Handle> all{{0, Grip::Reach}};
    const QList<Bone>& bones = m_session.puppet()->bones;
    for (int index = 1; index < bones.size(); ++index) {
        const BoneRole role = bones[index].role;
        // A face has many small pieces, whose handles would hide it.
        const bool isSmall = bones[index].isMark() || role == BoneRole::Prop;
        if (isSmall && index != m_session.boneIndex()) {
            continue;
        }
        if (!bones[index].isMark()) {
            all += QList<Handle>{{index, Grip::Turn}};
        }
        if (isSmall || role == BoneRole::Arm || role == BoneRole::Leg ||
            (index == 1 && bones[1].joint != bones[0].joint)) {
            all += QList<Handle>{{index, Grip::Reach}};
        }
    }
    return all;
}

QPointF PoseLayer::toView(int bone, QPointF point) const {
    return m_canvas.viewport().toView(placement().map(
        PosedSkeleton(*m_session.puppet(), m_dragged.value_or(m_session.pose())).map(bone, point)));
}

void PoseLayer::endDrag() {
    m_dragged.reset();
    if (std::exchange(m_held, std::nullopt)) {
        m_session.drawing.endLive();
    }
}

} // namespace skinsmith
