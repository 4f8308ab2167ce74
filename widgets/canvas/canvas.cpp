#include "widgets/canvas/canvas.h"

#include "core/base/text.h"
#include "core/render/glyphs.h"
#include "widgets/common/painting.h"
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
        redrawArt();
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

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColours().ground);
    if (!m_documents.hasSkin()) {
        return;
    }
    m_viewport.setView(size(), devicePixelRatioF());
    CanvasScene scene = sceneOf(m_documents, m_settings.value(), m_viewport);
    for (const CanvasLayer* layer : std::as_const(m_layers)) {
        scene.replacement = scene.replacement != nullptr ? scene.replacement : layer->replacement();
    }
    paintBackdrop(painter, scene);
    for (CanvasLayer* layer : std::as_const(m_layers)) {
        layer->paintUnder(painter, scene);
    }
    painter.drawImage(m_viewport.artRect(), artPicture(scene));
    paintPixelGrid(painter, scene);
    paintGuides(painter, scene);
    paintSpotlight(painter, scene);
    if (std::ranges::none_of(m_layers, &CanvasLayer::needsClearView)) {
        paintContactPoints(painter, scene);
    }
    for (CanvasLayer* layer : std::as_const(m_layers)) {
        layer->paintOver(painter, scene);
    }
    paintCaption(painter, scene);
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
    m_pointer = event->position();
    if (const int steps = m_wheel.take(event->angleDelta().y()); steps != 0) {
        zoomBy(steps);
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton) {
        m_pointer = event->position();
        m_cursorBeforePan = std::exchange(m_panning, true) ? m_cursorBeforePan : cursor();
        setCursor(Qt::ClosedHandCursor);
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF from = std::exchange(m_pointer, event->position()).value_or(event->position());
    if (m_panning) {
        m_viewport.panBy(event->position() - from);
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
    m_art = {};
    if (m_documents.hasSkin()) {
        m_viewport.setArt(m_documents.skin().frameAt(m_documents.player().frame()).size());
    }
    viewMoved();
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

void Canvas::paintCaption(QPainter& painter, const CanvasScene& scene) const {
    const ThemeColours& colours = themeColours();
    const std::optional<Rule> rule = m_documents.spotlight();
    QString text;
    if (scene.options.channel == Channel::HiddenRgb) {
        text = tr("%Ln pixel(s) with hidden RGB", nullptr, scene.frame().metrics().hiddenColour.count);
    } else if (rule) {
        text = formatText(scene.lit.isEmpty() ? tr("%1: not on this frame") : tr("%1 (Esc clears)"),
                          titleOf(*rule));
    } else {
        return;
    }
    const QFont font = smaller(this->font());
    const int markWidth = scene.lit.isEmpty() ? 0 : 20;
    const QRect card(6, height() - 30, QFontMetrics(font).horizontalAdvance(text) + markWidth + 18, 24);
    drawCard(painter, card, withAlpha(colours.window, 235), colours.border);
    if (!scene.lit.isEmpty()) {
        drawSeverityMark(painter, QRect(card.x() + 7, card.y() + 4, 16, 16), scene.lit.first().severity,
                         colours.dark);
    }
    drawElided(painter, card.adjusted(8 + markWidth, 0, 0, 0), text, font, colours.text);
}

} // namespace skinsmith
