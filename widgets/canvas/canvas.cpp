#include "widgets/canvas/canvas.h"

#include "core/base/text.h"
#include "core/image/bands.h"
#include "core/render/evidence.h"
#include "widgets/canvas/contact_readings.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace skinsmith {

Canvas::Canvas(DocumentManager& documents, CanvasSettings& settings, QWidget* parent)
    : QWidget(parent), m_documents(documents), m_settings(settings) {
    setAccessibleName(tr("Frame view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 160);

    connect(&documents, &DocumentManager::changed, this, [this](DocumentManager::Change change) {
        if (change == DocumentManager::Change::Opened) {
            m_settings.edit([](CanvasOptions& options) { options.onion.pinned.reset(); });
            m_viewport.fit();
        }
        // An edit that is live is on the screen already, though not in its ghosts.
        const bool isShown = change == DocumentManager::Change::Painted &&
                             std::ranges::any_of(m_layers, &CanvasLayer::isLive) &&
                             sceneOf(m_documents, m_settings.value(), m_viewport).ghosts.isEmpty();
        if (isShown || change == DocumentManager::Change::Checked) {
            emit viewChanged();
        } else {
            redrawArt();
        }
    });
    connect(&documents, &DocumentManager::spotlightChanged, this, &Canvas::redrawArt);
    connect(&documents.player(), &Player::frameChanged, this, &Canvas::redrawArt);
    connect(&settings, &ChangeNotifier::changed, this, &Canvas::redrawArt);
    redrawArt();
}

std::optional<QPoint> Canvas::hoveredPixel() const {
    if (!m_pointer || !m_documents.hasSkin()) {
        return std::nullopt;
    }
    const QPointF art = m_viewport.toArt(*m_pointer);
    const QPoint pixel(qFloor(art.x()), qFloor(art.y()));
    const bool isOnArt = m_documents.skin().frameAt(m_documents.player().frame()).pixels().valid(pixel);
    return isOnArt ? std::optional(pixel) : std::nullopt;
}

std::optional<QPointF> Canvas::hoveredPoint() const {
    return hoveredPixel() ? std::optional(m_viewport.toArt(*m_pointer)) : std::nullopt;
}

void Canvas::setZoom(double zoom) {
    m_viewport.setZoom(zoom, zoomPivot());
    viewMoved();
}

void Canvas::zoomBy(int steps) {
    m_viewport.zoomBy(steps, zoomPivot());
    viewMoved();
}

void Canvas::zoomToFit() {
    m_viewport.fit();
    viewMoved();
}

void Canvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    m_viewport.setView(size(), devicePixelRatioF());
    const bool coversGround = m_documents.hasSkin() && m_viewport.isUpright();
    const QRect underArt =
        coversGround ? m_viewport.artRect().toAlignedRect().adjusted(1, 1, -1, -1) : QRect();
    for (const QRect& margin : QRegion(rect()) - underArt) {
        painter.fillRect(margin, themeColours().ground);
    }
    painter.setTransform(m_viewport.toWidget());
    const QRect dirty = painter.transform().inverted().mapRect(QRectF(event->rect())).toAlignedRect();
    if (!m_documents.hasSkin()) {
        return;
    }
    CanvasScene scene = sceneOf(m_documents, m_settings.value(), m_viewport);
    // Other channels and findings are about the pixels that are exported.
    const bool showsMaster = !scene.options.showsExportedPixels && scene.options.channel == Channel::Colour &&
                             std::ranges::none_of(scene.lit, marksPixels);
    for (const CanvasLayer* layer : std::as_const(m_layers)) {
        if (scene.master == nullptr && showsMaster) {
            scene.master = layer->master();
        }
        if (scene.replacement == nullptr && scene.master == nullptr) {
            scene.replacement = layer->replacement();
        }
    }
    paintBackdrop(painter, scene, dirty);
    for (CanvasLayer* layer : std::as_const(m_layers)) {
        layer->paintUnder(painter, scene);
    }
    const bool areGhostsUnder = scene.options.onion.style == OnionStyle::Under;
    if (areGhostsUnder) {
        paintGhosts(painter, scene);
    }
    if (scene.master != nullptr) {
        paintMaster(painter, *scene.master, dirty);
    } else {
        painter.drawImage(m_viewport.artRect(), artPicture(scene));
    }
    if (!areGhostsUnder) {
        paintGhosts(painter, scene);
    }
    paintPixelGrid(painter, scene);
    paintGuides(painter, scene);
    paintSpotlight(painter, scene);
    if (std::ranges::none_of(m_layers, &CanvasLayer::needsClearView)) {
        paintContactPoints(painter, scene);
    }
    for (CanvasLayer* layer : std::as_const(m_layers)) {
        layer->paintOver(painter, scene);
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    m_viewport.setView(size(), devicePixelRatioF());
    viewMoved();
}

void Canvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        redrawArt();
    }
    QWidget::changeEvent(event);
}

void Canvas::wheelEvent(QWheelEvent* event) {
    m_pointer = m_viewport.fromWidget(event->position());
    if (const int steps = m_wheel.take(event->angleDelta().y()); steps != 0) {
        zoomBy(steps);
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton) {
        m_pointer = m_viewport.fromWidget(event->position());
        if (!std::exchange(m_panning, true)) {
            m_cursorBeforePan = cursor();
        }
        setCursor(Qt::ClosedHandCursor);
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF to = m_viewport.fromWidget(event->position());
    const QPointF from = std::exchange(m_pointer, to).value_or(to);
    if (m_panning) {
        m_viewport.panBy(to - from);
        update();
    }
    emit viewChanged();
}

void Canvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_panning, false)) {
        setCursor(m_cursorBeforePan);
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    zoomToFit();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    m_pointer.reset();
    emit viewChanged();
}

void Canvas::redrawArt() {
    m_viewport.setOrientation(m_settings.value().isMirrored, m_settings.value().turnDegrees);
    m_art = {};
    if (m_documents.hasSkin()) {
        m_viewport.setArt(m_documents.skin().frameAt(m_documents.player().frame()).size());
    }
    viewMoved();
}

void Canvas::redrawArtIn(const QRect& area) {
    // Resampling spreads a change this far.
    constexpr int reach = 4;
    m_art = {};
    updateView(m_viewport.toView(QRectF(area.adjusted(-reach, -reach, reach, reach))));
}

void Canvas::updateView(const QRectF& box) {
    update(m_viewport.toWidget().mapRect(box.adjusted(-2, -2, 2, 2)).toAlignedRect());
}

void Canvas::viewMoved() {
    update();
    emit viewChanged();
}

QPointF Canvas::zoomPivot() const {
    return m_pointer.value_or(QRectF(rect()).center());
}

const QImage& Canvas::artPicture(const CanvasScene& scene) {
    // The painter would drop pixels when shrinking, so a zoomed-out picture is resampled once.
    const QSize wanted = (scene.frame().size() * std::min(1.0, zoom())).expandedTo({1, 1});
    if (m_art.size() != wanted) {
        m_art = composeArt(scene).scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return m_art;
}

void Canvas::paintMaster(QPainter& painter, const MasterPicture& master, const QRect& dirty) {
    const QRectF box =
        m_viewport.toView(master.toCell().transform().mapRect(QRectF(master.picture().rect())));
    const double pitch = zoom() * master.toCell().scale;
    // Below half size the painter would drop pixels, so the picture is resampled first.
    const bool isReduced = pitch < 0.5;
    if (const QSize wanted = (master.picture().size() * pitch).expandedTo({1, 1});
        isReduced && m_art.size() != wanted) {
        m_art = master.picture().scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.save();
    // Small pixels of uneven widths would make a clean line look ragged.
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          !isReduced && pitch < 3 &&
                              (painter.transform().isRotating() || (pitch != 1 && pitch != 2)));
    for (const QRect& band : m_viewport.isUpright() ? bandsOf(dirty) : QList{dirty}) {
        painter.setClipRect(m_viewport.artRect() & band);
        painter.drawImage(box, isReduced ? m_art : master.picture());
    }
    painter.restore();
}

QString Canvas::caption() const {
    if (!m_documents.hasSkin()) {
        return {};
    }
    const CanvasScene scene = sceneOf(m_documents, m_settings.value(), m_viewport);
    if (scene.options.channel == Channel::HiddenRgb) {
        return tr("%Ln pixel(s) with hidden RGB", nullptr, scene.frame().metrics().hiddenColour.count);
    }
    if (!m_viewport.isUpright()) {
        return tr("The view is mirrored or turned. The art is not changed.");
    }
    if (const std::optional<Rule> rule = m_documents.spotlight()) {
        return formatText(scene.lit.isEmpty() ? tr("%1: not on this frame") : tr("%1 (Esc clears)"),
                          titleOf(*rule));
    }
    const bool showsFeet = scene.options.guides.shown && scene.options.guides.contactPoints &&
                           std::ranges::none_of(m_layers, &CanvasLayer::needsClearView);
    const std::optional<QPointF> offset = showsFeet ? contactReadings(scene).value(0).offset : std::nullopt;
    if (offset) {
        return formatText(tr("Feet from the anchor: %1, %2"), signedText(offset->x()),
                          signedText(offset->y()));
    }
    return QString();
}

} // namespace skinsmith
