#include "widgets/repair/before_after_view.h"

#include "core/base/text.h"
#include "core/render/frame_pictures.h"
#include "core/rules/named_rules.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace skinsmith {

namespace {

constexpr int captionHeight = 20;

} // namespace

BeforeAfterView::BeforeAfterView(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setAccessibleName(tr("Before and after"));
    setMinimumSize(400, 150);
    m_clock.start();
    m_timer.setInterval(20);
    connect(&m_timer, &QTimer::timeout, this,
            [this, last = std::array<std::optional<FrameRef>, 2>()]() mutable {
                if (const std::array now{frameOf(m_before.skin), frameOf(m_after.skin)};
                    std::exchange(last, now) != now) {
                    update();
                }
            });
}

void BeforeAfterView::setVersions(const Inspection& before, const Inspection& after) {
    m_before = before;
    m_after = after;
    update();
}

void BeforeAfterView::setClip(const QString& name, std::optional<int> step) {
    m_clip = name;
    m_step = step;
    update();
}

void BeforeAfterView::setGround(const QColor& ground) {
    m_ground = ground;
    update();
}

void BeforeAfterView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect half = firstPane();
    QSize art(1, 1);
    for (const Skin* skin : {&m_before.skin, &m_after.skin}) {
        const std::optional<FrameRef> shown = frameOf(*skin);
        if (shown) {
            art = art.expandedTo(skin->largestFrameIn(shown->clip));
        }
    }
    m_viewport.setView(half.size(), devicePixelRatioF());
    m_viewport.setArt(art);
    if (!m_before.skin.hasFrames()) {
        paintVersion(painter, half, m_after, tr("Result"));
        return;
    }
    paintVersion(painter, half, m_before, tr("Before"));
    paintVersion(painter, half.translated(width() - half.width(), 0), m_after, tr("After"));
}

QRect BeforeAfterView::firstPane() const {
    return {0, captionHeight, m_before.skin.hasFrames() ? (width() / 2) - 2 : width(),
            height() - captionHeight};
}

void BeforeAfterView::wheelEvent(QWheelEvent* event) {
    const double x = event->position().x();
    if (const int steps = m_wheel.take(event->angleDelta().y()); steps != 0) {
        m_viewport.zoomBy(steps, {x > firstPane().width() ? x - (width() - firstPane().width()) : x,
                                  event->position().y() - captionHeight});
        update();
    }
}

void BeforeAfterView::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
}

void BeforeAfterView::mouseMoveEvent(QMouseEvent* event) {
    m_viewport.panBy(event->position() - std::exchange(m_pointer, event->position()));
    update();
}

void BeforeAfterView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    m_viewport.fit();
    update();
}

void BeforeAfterView::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPointF> pans{
        {Qt::Key_Left, {24, 0}}, {Qt::Key_Right, {-24, 0}}, {Qt::Key_Up, {0, 24}}, {Qt::Key_Down, {0, -24}}};
    if (pans.contains(event->key())) {
        m_viewport.panBy(pans[event->key()]);
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus) {
        m_viewport.zoomBy(event->key() == Qt::Key_Plus ? 1 : -1, m_viewport.viewRect().center());
    } else {
        QWidget::keyPressEvent(event);
    }
    update();
}

void BeforeAfterView::showEvent(QShowEvent* /*event*/) {
    m_timer.start();
}

void BeforeAfterView::hideEvent(QHideEvent* /*event*/) {
    m_timer.stop();
}

std::optional<FrameRef> BeforeAfterView::frameOf(const Skin& skin) const {
    const std::optional<int> index = skin.findClip(m_clip);
    if (!index) {
        return std::nullopt;
    }
    const Clip& clip = skin.clips[*index];
    const FrameRef frame{*index,
                         m_step.value_or(clip.stepAt(std::fmod(m_clock.elapsed(), clip.durationMs())))};
    return skin.contains(frame) ? std::optional(frame) : std::nullopt;
}

void BeforeAfterView::paintVersion(QPainter& painter, const QRect& pane, const Inspection& version,
                                   const QString& title) const {
    painter.fillRect(pane, m_ground);
    const std::optional<FrameRef> shown = frameOf(version.skin);
    if (shown) {
        const Frame& frame = version.skin.frameAt(*shown);
        const double zoom = m_viewport.scale();
        QRectF box({}, QSizeF(frame.size()) * zoom);
        box.moveCenter(m_viewport.artRect().center() + pane.topLeft());
        painter.setClipRect(pane);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, m_viewport.zoom() < 1);
        painter.drawImage(box, pictureOf(frame));
        if (const Geometry& geometry = version.contract.geometry;
            version.fitsGeometry(*shown) && version.contract.enforces(rule::geometrySafeBounds)) {
            painter.setPen(QPen(QColor(128, 128, 128, 150), 1, Qt::DashLine));
            painter.drawRect(QRectF(box.topLeft() + (QPointF(geometry.safeBounds.topLeft()) * zoom),
                                    QSizeF(geometry.safeBounds.size() - QSize(1, 1)) * zoom));
        }
    }
    const QFont small = smaller(font());
    const QString caption =
        shown ? formatText("%1 · %2", title, printable(version.skin.placeOf(*shown))) : title;
    painter.setClipping(false);
    drawElided(painter, QRect(pane.x(), 0, pane.width(), captionHeight), caption, small, themeColours().text);
}

} // namespace skinsmith
