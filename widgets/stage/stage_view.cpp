#include "widgets/stage/stage_view.h"

#include "core/image/changed_area.h"
#include "core/image/pixels.h"
#include "core/render/frame_pictures.h"
#include "widgets/common/controls.h"
#include "widgets/stage/stage_handles.h"
#include "widgets/theme/theme.h"

#include <QFileInfo>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

#include <cmath>

namespace skinsmith {

StageView::StageView(DocumentManager& documents, StageSession& session, QWidget* parent)
    : QWidget(parent), m_session(session) {
    setAccessibleName(tr("Stage"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setAcceptDrops(true);
    makeColumn(this)->addWidget(new StageHandles(documents, session, *this));
    connect(&session, &StageSession::changed, this, &StageView::redraw);
    connect(&session, &StageSession::sceneryMoved, this, &StageView::redraw);
    connect(&documents, &DocumentManager::changed, this, &StageView::redraw);
    connect(&documents.player(), &Player::frameChanged, this, &StageView::showFrame);
}

QRectF StageView::pictureBox() const {
    constexpr double margins = 16;
    const double ratio = devicePixelRatioF();
    const double room =
        ratio * std::min((width() - margins) / stageSize.width(), (height() - margins) / stageSize.height());
    const double zoom = room >= 1 && room - std::floor(room) < 0.25 ? std::floor(room) : std::max(room, 0.05);
    const QSize pixels = stageSize * zoom;
    const QSize slack = ((size() * ratio) - pixels) / 2;
    return {QPointF(slack.width(), slack.height()) / ratio, QSizeF(pixels) / ratio};
}

QTransform StageView::toView() const {
    return Placement{pictureBox().width() / stageSize.width(), pictureBox().topLeft()}.transform();
}

void StageView::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (m_session.isReady() && !m_session.showsMap() && urls.size() == 1 &&
        QStringList{"svg", "png", "webp", "jpg", "jpeg"}.contains(
            QFileInfo(urls.first().toLocalFile()).suffix().toLower())) {
        event->acceptProposedAction();
    }
}

void StageView::dropEvent(QDropEvent* event) {
    // Whoever hears of it may ask a question, which must not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { emit pictureDropped(path); },
        Qt::QueuedConnection);
    event->acceptProposedAction();
}

void StageView::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColours& colours = themeColours();
    QPainter painter(this);
    if (!m_session.isReady()) {
        painter.fillRect(rect(), colours.ground);
        painter.setPen(colours.quietText);
        painter.drawText(rect(), Qt::AlignCenter, tr("Loading the stage…"));
        return;
    }
    if (m_picture.isNull()) {
        compose();
    }
    const QRectF box = pictureBox();
    for (const QRect& margin : QRegion(rect()) - box.toAlignedRect().adjusted(1, 1, -1, -1)) {
        painter.fillRect(margin, colours.ground);
    }
    if (m_picture.hasAlphaChannel()) {
        painter.setBrushOrigin(box.topLeft());
        painter.fillRect(box, checkerboard(12, colours.dark));
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(box, m_picture);
}

void StageView::mouseMoveEvent(QMouseEvent* event) {
    const QRectF box = pictureBox();
    followPointer(box.contains(event->position()) ? std::optional(toView().inverted().map(event->position()))
                                                  : std::nullopt);
}

void StageView::leaveEvent(QEvent* /*event*/) {
    followPointer(std::nullopt);
}

std::optional<FrameRef> StageView::lookPose() const {
    return m_pointer ? m_session.poseLookingAt(*m_pointer) : std::nullopt;
}

void StageView::followPointer(std::optional<QPointF> point) {
    const std::optional<FrameRef> before = lookPose();
    m_pointer = point;
    if (lookPose() != before) {
        redraw();
    }
}

void StageView::compose() {
    m_picture = m_session.snapshot(lookPose())();
    if (!hasTransparency(m_picture)) {
        m_picture.reinterpretAsFormat(QImage::Format_RGB32);
    }
}

void StageView::showFrame() {
    if (!isVisible() || !m_session.isReady() || m_picture.isNull()) {
        redraw();
        return;
    }
    const QImage before = m_picture;
    compose();
    const QRect changed = changeBetween(before, m_picture);
    if (!changed.isNull()) {
        // Smoothing carries a change one pixel further.
        const Placement toBox{pictureBox().width() / m_picture.width(), pictureBox().topLeft()};
        update(toBox.mapRect(changed.adjusted(-1, -1, 1, 1)));
    }
}

void StageView::redraw() {
    m_picture = {};
    update();
}

} // namespace skinsmith
