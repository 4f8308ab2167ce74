#include "widgets/repair/before_after_view.h"

#include "core/base/text.h"
#include "core/render/frame_pictures.h"
#include "core/rules/named_rules.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace skinsmith {

BeforeAfterView::BeforeAfterView(QWidget* parent) : QWidget(parent) {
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
    if (!m_before.skin.hasFrames()) {
        paintVersion(painter, rect(), m_after, tr("Result"));
        return;
    }
    const QRect half(0, 0, (width() / 2) - 2, height());
    paintVersion(painter, half, m_before, tr("Before"));
    paintVersion(painter, half.translated(width() - half.width(), 0), m_after, tr("After"));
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
        const double room =
            std::min(1.0 * pane.width() / frame.size().width(), 1.0 * pane.height() / frame.size().height());
        const double zoom = room >= 1 ? std::floor(room) : room;
        QRect box({}, frame.size() * zoom);
        box.moveCenter(pane.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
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
    const QRect tag(pane.x() + 4, 4,
                    std::min(pane.width() - 8, QFontMetrics(small).horizontalAdvance(caption) + 16), 20);
    drawCard(painter, tag, withAlpha(themeColours().window, 220));
    drawElided(painter, tag, caption, small, themeColours().text, Qt::AlignHCenter);
}

} // namespace skinsmith
