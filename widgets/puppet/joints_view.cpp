#include "widgets/puppet/joints_view.h"

#include "core/base/text.h"
#include "widgets/common/painting.h"

#include <QMouseEvent>
#include <QPainter>

namespace skinsmith {

QString titleOf(BoneRole role) {
    // In the order of BoneRole.
    return QStringList{Tr::tr("Whole figure"), Tr::tr("Body"),  Tr::tr("Head"),        Tr::tr("Arm"),
                       Tr::tr("Leg"),          Tr::tr("Tail"),  Tr::tr("Ear or hair"), Tr::tr("Hard prop"),
                       Tr::tr("Eye"),          Tr::tr("Mouth"), Tr::tr("Badge")}
        .at(static_cast<int>(role));
}

QColor colourOf(BoneRole role) {
    return QColor::fromHsv((static_cast<int>(role) * 137) % 360, 150, 255);
}

JointsView::JointsView(QImage figure, QWidget* parent) : QWidget(parent), m_figure(std::move(figure)) {
    setAccessibleName(tr("Joints"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(260, 260);
}

void JointsView::setBones(const QList<Bone>& bones) {
    m_bones = bones;
    if (const auto body = std::ranges::find(bones, BoneRole::Body, &Bone::role); body != bones.end()) {
        m_bodyLasso = body->lasso;
    }
    m_bones.removeIf(
        [](const Bone& bone) { return bone.role == BoneRole::Root || bone.role == BoneRole::Body; });
    m_handle = -1;
    m_isNew = false;
    update();
    emit bonesChanged();
}

void JointsView::addBone(BoneRole role) {
    // There is only one head.
    m_bones.removeIf([=](const Bone& bone) { return role == BoneRole::Head && bone.role == role; });
    const QPointF middle = QRectF(m_figure.rect()).center();
    Bone bone{.role = role, .joint = middle};
    bone.tip =
        middle + (m_figure.height() *
                  (bone.isMark() ? QPointF(0.04, 0.04)
                                 : QPointF(0, role == BoneRole::Head || role == BoneRole::Ear ? -0.2 : 0.2)));
    m_bones.append(bone);
    m_handle = 2 * (m_bones.size() - 1);
    m_isNew = true;
    setFocus();
    update();
}

void JointsView::removeChosenBone() {
    if (m_handle >= 0) {
        m_bones.removeAt(m_handle / 2);
        setBones(m_bones);
    }
}

void JointsView::setLassoing(bool isOn) {
    m_isLassoing = isOn;
    setCursor(isOn ? Qt::CrossCursor : Qt::ArrowCursor);
    setFocus();
    update();
}

void JointsView::showParts(const QImage& parts) {
    m_parts = parts;
    update();
}

void JointsView::closeLasso() {
    const QPolygonF drawn = std::exchange(m_lasso, {});
    // A click on no handle chooses the body.
    if (drawn.size() < 3) {
        m_handle = -1;
    } else {
        m_bodyLasso = m_bodyLasso.subtracted(drawn);
        for (Bone& bone : m_bones) {
            bone.lasso = bone.lasso.subtracted(drawn);
        }
        QPolygonF& own =
            m_handle < 0 || m_bones[m_handle / 2].isMark() ? m_bodyLasso : m_bones[m_handle / 2].lasso;
        own = own.united(drawn);
        emit bonesChanged();
    }
    update();
}

QTransform JointsView::placement() const {
    const double scale = std::min((width() - 24.0) / m_figure.width(), (height() - 24.0) / m_figure.height());
    return {scale,
            0,
            0,
            scale,
            (width() - (scale * m_figure.width())) / 2,
            (height() - (scale * m_figure.height())) / 2};
}

void JointsView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x55, 0x54, 0x60));
    const QRectF box = placement().mapRect(QRectF(m_figure.rect()));
    if (const QSize wanted = (box.size() * devicePixelRatioF()).toSize(); m_shown.size() != wanted) {
        m_shown = m_figure.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                      .scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.drawImage(box, m_shown);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (m_isLassoing) {
        painter.setOpacity(0.6);
        painter.drawImage(box, m_parts);
        painter.setOpacity(1);
        painter.setPen(QPen(Qt::white, 1.5, Qt::DashLine));
        painter.drawPolygon(placement().map(m_lasso));
    }
    for (qsizetype index = 0; index < m_bones.size(); ++index) {
        paintBone(painter, index);
    }
    paintHint(painter);
}

void JointsView::paintBone(QPainter& painter, qsizetype index) const {
    const Bone& bone = m_bones[index];
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen :
         {QPen(Qt::black, bone.isMark() ? 2.5 : 4), QPen(colourOf(bone.role), bone.isMark() ? 1 : 2)}) {
        painter.setPen(pen);
        bone.isMark() ? painter.drawEllipse(placement().mapRect(bone.box()))
                      : painter.drawLine(toView(bone.joint), toView(bone.tip));
    }
    for (const qsizetype handle : {2 * index, (2 * index) + 1}) {
        const double radius = bone.isMark() ? 3 : handle % 2 == 0 ? 6 : 4.5;
        painter.setPen(QPen(handle == m_handle ? Qt::white : Qt::black, handle == m_handle ? 2.5 : 1));
        painter.setBrush(colourOf(bone.role));
        painter.drawEllipse(toView(handle % 2 == 0 ? bone.joint : bone.tip), radius, radius);
    }
}

void JointsView::paintHint(QPainter& painter) const {
    const Bone bone = m_handle >= 0 ? m_bones[m_handle / 2] : Bone();
    QString hint = m_handle >= 0 ? titleOf(bone.role) : QString();
    if (m_isNew) {
        hint = formatText(bone.isMark() ? tr("%1: drag from its middle to a corner")
                                        : tr("%1: drag from the joint to the tip"),
                          hint);
    } else if (m_isLassoing) {
        hint = formatText(tr("%1: draw round what belongs to it"),
                          titleOf(bone.isMark() ? BoneRole::Body : bone.role));
    }
    drawElided(painter, QRect(6, 0, width() - 12, 22), hint, bolder(font()), Qt::white);
}

void JointsView::mousePressEvent(QMouseEvent* event) {
    double nearest = 12;
    m_isDragging = std::exchange(m_isNew, false);
    if (m_isDragging) {
        m_bones.last().joint = m_bones.last().tip = placement().inverted().map(event->position());
        m_handle = (2 * m_bones.size()) - 1;
        return;
    }
    if (!m_isLassoing) {
        m_handle = -1;
    }
    for (qsizetype handle = 0; handle < 2 * m_bones.size(); ++handle) {
        const Bone& bone = m_bones[handle / 2];
        if (const double distance =
                QLineF(toView(handle % 2 == 0 ? bone.joint : bone.tip), event->position()).length();
            distance < nearest) {
            nearest = distance;
            m_handle = handle;
            m_isDragging = true;
        }
    }
    m_lasso = m_isLassoing && !m_isDragging ? QPolygonF({placement().inverted().map(event->position())})
                                            : QPolygonF();
    update();
}

void JointsView::mouseMoveEvent(QMouseEvent* event) {
    if (m_isDragging) {
        moveHandleTo(placement().inverted().map(event->position()));
    } else if (!m_lasso.isEmpty() && QLineF(toView(m_lasso.last()), event->position()).length() >= 3) {
        m_lasso.append(placement().inverted().map(event->position()).toPoint());
        update();
    }
}

void JointsView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (!m_lasso.isEmpty()) {
        closeLasso();
    }
    // A click alone makes a bone with no length, which could do nothing.
    if (std::exchange(m_isDragging, false) && m_bones[m_handle / 2].length() < 3) {
        removeChosenBone();
    }
}

void JointsView::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (m_isDragging) {
        return;
    }
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        removeChosenBone();
    } else if (event->key() == Qt::Key_Space && !m_bones.isEmpty()) {
        m_handle = (m_handle + 1) % (2 * m_bones.size());
        update();
    } else if (arrows.contains(event->key()) && m_handle >= 0) {
        const Bone& bone = m_bones[m_handle / 2];
        m_isNew = false;
        moveHandleTo((m_handle % 2 == 0 ? bone.joint : bone.tip) +
                     (arrows[event->key()] * m_figure.height() / 100));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void JointsView::moveHandleTo(QPointF point) {
    point = {std::clamp<double>(point.x(), 0, m_figure.width()),
             std::clamp<double>(point.y(), 0, m_figure.height())};
    Bone& bone = m_bones[m_handle / 2];
    // A mark keeps its size when its middle is moved.
    bone.tip = m_handle % 2 == 1 ? point : bone.isMark() ? bone.tip + point - bone.joint : bone.tip;
    if (m_handle % 2 == 0) {
        bone.joint = point;
    }
    update();
    emit bonesChanged();
}

} // namespace skinsmith
