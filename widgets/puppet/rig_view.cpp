#include "widgets/puppet/rig_view.h"

#include "core/image/pixels.h"
#include "widgets/puppet/bone_looks.h"

#include <QMouseEvent>
#include <QPainter>

namespace skinsmith {

namespace {

const QHash<int, QPointF>& nudges() {
    static const QHash<int, QPointF> ways{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    return ways;
}

} // namespace

RigView::RigView(RigSession& session, QWidget* parent) : QWidget(parent), m_session(session) {
    setAccessibleName(tr("Parts and joints"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(180, 160);
    connect(&session, &RigSession::changed, this, [this] {
        if (isVisible()) {
            fitDrawing();
            setCursor(m_session.editor() != nullptr &&
                              (m_session.wanted() || m_session.tool.value() != RigTool::Joints)
                          ? Qt::CrossCursor
                          : Qt::ArrowCursor);
            update();
        }
    });
    connect(&session.documents.history(), &QUndoGroup::indexChanged, this, [this] {
        m_movedTo.reset();
        m_isDragging = false;
        m_stroke.clear();
    });
    connect(this, &RigView::viewChanged, this, qOverload<>(&QWidget::update));
}

void RigView::fitDrawing() {
    const QSize art =
        m_session.editor() != nullptr ? m_session.editor()->puppet().drawing.pixels().size() : QSize();
    if (!art.isEmpty() && std::exchange(m_fitted, art) != art) {
        zoomToFit();
    }
}

void RigView::zoomToFit() {
    constexpr double margin = 40;
    m_viewport.setView(size(), 1);
    if (!m_fitted.isEmpty()) {
        m_fit = std::min((width() - margin) / m_fitted.width(), (height() - margin) / m_fitted.height());
        m_viewport.setArt(m_fitted * m_fit);
        m_viewport.fit();
    }
    emit viewChanged();
}

void RigView::setZoom(double zoom) {
    m_viewport.setZoom(zoom / m_fit, rect().center());
    emit viewChanged();
}

void RigView::zoomBy(int steps) {
    m_viewport.zoomBy(steps, rect().center());
    emit viewChanged();
}

void RigView::resizeEvent(QResizeEvent* /*event*/) {
    fitDrawing();
    zoomToFit();
}

void RigView::wheelEvent(QWheelEvent* event) {
    m_viewport.zoomBy(m_wheel.take(event->angleDelta().y()), event->position());
    emit viewChanged();
}

double RigView::brushRadius() const {
    constexpr double onScreen = 9;
    return std::max(onScreen / zoom(), m_session.editor()->map().pitch);
}

QList<RigView::Handle> RigView::handles() const {
    QList<Handle> all;
    const QList<Bone>& bones = m_session.editor()->puppet().bones;
    for (int index = 0; index < bones.size(); ++index) {
        for (const Joint joint : jointsOf(bones[index])) {
            all += QList<Handle>{{index, joint}};
        }
    }
    return all;
}

QPointF RigView::placeOf(Handle handle) const {
    if (m_movedTo && handle == Handle(m_session.chosen(), m_joint)) {
        return *m_movedTo;
    }
    return placeOfJoint(m_session.editor()->puppet().bones[handle.first], handle.second);
}

void RigView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x55, 0x54, 0x60));
    if (m_session.editor() == nullptr) {
        return;
    }
    const Puppet& puppet = m_session.editor()->puppet();
    const QImage& drawing = puppet.drawing.pixels();
    const QRectF box(toView({}), toView(QPointF(drawing.width(), drawing.height())));
    const QSize wanted =
        (box.size() * devicePixelRatioF()).toSize().boundedTo(drawing.size()).expandedTo({1, 1});
    if (std::exchange(m_shownKey, drawing.cacheKey()) != drawing.cacheKey() || m_shown.size() != wanted) {
        m_shown = drawing.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                      .scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(box, m_shown);
    paintRegions(painter);
    for (int index = 2; index < puppet.bones.size(); ++index) {
        paintBone(painter, index);
    }
    QPolygonF stroke;
    std::ranges::transform(m_stroke, std::back_inserter(stroke),
                           [this](QPointF point) { return toView(point); });
    painter.setOpacity(0.6);
    painter.setPen(QPen(colourOf(puppet.bones[m_session.chosen()].role), 2 * brushRadius() * zoom(),
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(stroke);
}

void RigView::paintRegions(QPainter& painter) const {
    const FigureMap& map = m_session.editor()->map();
    const QList<Bone>& bones = m_session.editor()->puppet().bones;
    QImage tints = blankImage(map.shape.size());
    for (int index = 0; index < bones.size(); ++index) {
        const QRgb tint = (colourOf(bones[index].role).rgb() & RGB_MASK) |
                          (index == m_session.chosen() ? 0x90000000 : 0x50000000);
        bones[index].region.cells.forEach([&](QPoint cell) {
            if (bones[index].region.cells[cell] && map.shape.at(cell)) {
                tints.setPixel(cell, tint);
            }
        });
    }
    painter.drawImage(QRectF(toView({}), toView(map.toDrawing(QPointF(tints.width(), tints.height())))),
                      tints);
}

void RigView::paintBone(QPainter& painter, int index) const {
    const Bone& bone = m_session.editor()->puppet().bones[index];
    QPolygonF chain;
    for (const Joint joint : jointsOf(bone)) {
        chain.append(toView(placeOf({index, joint})));
    }
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen :
         {QPen(Qt::black, bone.isMark() ? 2.5 : 4), QPen(colourOf(bone.role), bone.isMark() ? 1 : 2)}) {
        painter.setPen(pen);
        if (bone.isMark()) {
            const QPointF corner = m_movedTo && m_joint == Joint::Tip ? chain.last() - chain.first()
                                                                      : (bone.tip - bone.joint) * zoom();
            painter.drawEllipse(chain.first(), std::abs(corner.x()), std::abs(corner.y()));
        } else {
            painter.drawPolyline(chain);
        }
    }
    painter.setBrush(colourOf(bone.role));
    for (const Joint joint : jointsOf(bone)) {
        const bool isChosen = index == m_session.chosen() && joint == m_joint;
        const double radius = bone.isMark() ? 3 : 5;
        painter.setPen(isChosen ? QPen(Qt::white, 2.5) : QPen(Qt::black, 1));
        painter.drawEllipse(toView(placeOf({index, joint})), radius, radius);
    }
}

void RigView::choose(Handle handle) {
    m_joint = handle.second;
    m_session.posing.bone.set(m_session.editor()->puppet().bones[handle.first].name);
    update();
}

void RigView::chooseOwnerOf(QPointF point) {
    const QList<Bone>& bones = m_session.editor()->puppet().bones;
    const auto owner =
        std::ranges::find_if(bones, [&](const Bone& bone) { return bone.region.contains(point); });
    choose({owner == bones.end() ? 1 : static_cast<int>(owner - bones.begin()), Joint::Tip});
}

void RigView::mousePressEvent(QMouseEvent* event) {
    constexpr double grip = 10;
    const RigEditor* editor = m_session.editor();
    if (editor == nullptr || event->button() != Qt::LeftButton) {
        m_pannedFrom = event->position();
        return;
    }
    const QPointF point = toDrawing(event->position());
    const bool isOnDrawing = editor->map().shape.contains(editor->map().cellAt(point));
    const auto distanceTo = [&](Handle handle) {
        return distanceBetween(toView(placeOf(handle)), event->position());
    };
    const QList<Handle> all = handles();
    const auto nearest = std::ranges::min_element(all, {}, distanceTo);
    const RigTool tool = m_session.adding.value() ? RigTool::Joints : m_session.tool.value();
    if (tool == RigTool::Brush) {
        m_stroke = {point, point};
    } else if (tool == RigTool::Region) {
        m_session.change(tr("Move a region to another part"),
                         editor->withPatchGiven(m_session.chosen(), point));
    } else if (!m_session.adding.value() && nearest != all.end() && distanceTo(*nearest) < grip) {
        m_isDragging = true;
        choose(*nearest);
    } else if (m_session.wanted() && isOnDrawing) {
        m_session.addPartAt(point);
    } else {
        chooseOwnerOf(point);
    }
    update();
}

void RigView::mouseMoveEvent(QMouseEvent* event) {
    if (m_pannedFrom) {
        m_viewport.panBy(event->position() - *std::exchange(m_pannedFrom, event->position()));
    } else if (m_isDragging) {
        m_movedTo = toDrawing(event->position());
    } else if (!m_stroke.isEmpty()) {
        m_stroke.append(toDrawing(event->position()));
    }
    update();
}

void RigView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_pannedFrom.reset();
    m_isDragging = false;
    finishMove();
    if (const QPolygonF stroke = std::exchange(m_stroke, {});
        !stroke.isEmpty() && m_session.editor() != nullptr) {
        m_session.change(tr("Brush a part"),
                         m_session.editor()->withStrokeGiven(m_session.chosen(), stroke, brushRadius()));
    }
    update();
}

void RigView::finishMove() {
    if (const std::optional<QPointF> place = std::exchange(m_movedTo, std::nullopt);
        place && m_session.editor() != nullptr) {
        m_session.change(tr("Move a joint"),
                         m_session.editor()->withJointAt(m_session.chosen(), m_joint, *place));
    }
}

bool RigView::event(QEvent* event) {
    // These keys are the window's shortcuts elsewhere.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key != nullptr && event->type() == QEvent::ShortcutOverride &&
        (nudges().contains(key->key()) ||
         QList<int>{Qt::Key_Delete, Qt::Key_PageDown, Qt::Key_Escape}.contains(key->key()))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void RigView::keyPressEvent(QKeyEvent* event) {
    const QList<Handle> all = m_session.editor() == nullptr || m_isDragging ? QList<Handle>() : handles();
    if (event->key() == Qt::Key_Escape) {
        m_session.adding.set({});
    }
    if (all.isEmpty()) {
        return;
    }
    const Handle chosen(m_session.chosen(), m_joint);
    if (event->key() == Qt::Key_Delete) {
        m_session.removeChosen();
    } else if (event->key() == Qt::Key_PageDown) {
        choose(all[(all.indexOf(chosen) + 1) % all.size()]);
    } else if (nudges().contains(event->key()) && all.contains(chosen)) {
        m_movedTo = placeOf(chosen) + (nudges()[event->key()] * m_session.editor()->puppet().height() / 100);
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void RigView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && !m_isDragging) {
        finishMove();
    }
}

} // namespace skinsmith
