#include "widgets/compare/compare_view.h"

#include "core/base/text.h"
#include "core/compare/difference_picture.h"
#include "core/image/pixels.h"
#include "core/render/frame_pictures.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace skinsmith {

namespace {

QImage pictureOrNothing(const Frame* frame) {
    return frame != nullptr ? pictureOf(*frame) : QImage();
}

/// A true mix: where both are solid it is solid, which drawing one over the other is not.
QImage crossFade(const Frame* before, const Frame* after, double earlierShare) {
    const QImage one = pictureOrNothing(before);
    const QImage other = pictureOrNothing(after);
    QImage mix(one.size().expandedTo(other.size()).expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    mix.fill(0);
    QPainter painter(&mix);
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.setOpacity(earlierShare);
    painter.drawImage(bottomCentreOffset(one.size(), mix.size()), one);
    painter.setOpacity(1 - earlierShare);
    painter.drawImage(bottomCentreOffset(other.size(), mix.size()), other);
    return mix;
}

} // namespace

CompareView::CompareView(CompareSession& session, QWidget* parent) : QWidget(parent), m_session(session) {
    setAccessibleName(tr("Comparison"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 160);
    connect(&session, &CompareSession::changed, this, qOverload<>(&QWidget::update));
    connect(&session.options, &ChangeNotifier::changed, this, qOverload<>(&QWidget::update));
    connect(&session, &CompareSession::framesChanged, this, [this] {
        if (isVisible() && m_session.frames() != m_shown) {
            update();
        }
    });
}

void CompareView::setZoom(double zoom) {
    m_viewport.setZoom(zoom, m_viewport.viewRect().center());
    update();
}

void CompareView::zoomBy(int steps) {
    m_viewport.zoomBy(steps, m_viewport.viewRect().center());
    update();
}

void CompareView::zoomToFit() {
    m_viewport.fit();
    update();
}

void CompareView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColours().ground);
    if (m_session.earlier() == nullptr) {
        return;
    }
    m_shown = m_session.frames();
    const auto [before, after] = m_shown;
    m_viewport.setView(paneSize(), devicePixelRatioF());
    m_viewport.setArt(
        (before != nullptr ? before->size() : m_session.earlier()->skin.frameSize)
            .expandedTo(after != nullptr ? after->size() : m_session.documents.skin().frameSize));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() < 1);

    const CompareOptions& options = m_session.options.value();
    if (options.mode == CompareMode::SideBySide) {
        for (const bool isLater : {false, true}) {
            painter.save();
            painter.translate(isLater ? width() - paneSize().width() : 0, 0);
            painter.setClipRect(m_viewport.viewRect());
            paintGround(painter);
            paintPicture(painter, pictureOrNothing(isLater ? after : before));
            painter.restore();
        }
    } else {
        paintGround(painter);
        paintOverlaid(painter, before, after);
    }

    const bool isFlip = options.mode == CompareMode::Flip;
    if (!isFlip || options.showsEarlier()) {
        paintTag(painter,
                 formatText(before != nullptr ? tr("Before: %1") : tr("Before: no such frame in %1"),
                            printable(m_session.earlierName())),
                 Qt::AlignLeft | Qt::AlignTop);
    }
    if (!isFlip || !options.showsEarlier()) {
        paintTag(painter, after != nullptr ? tr("Now") : tr("Now: removed"), Qt::AlignRight | Qt::AlignTop);
    }
    if (options.mode == CompareMode::Difference) {
        paintTag(painter, tr("Blue was added, orange removed, pink changed"),
                 Qt::AlignLeft | Qt::AlignBottom);
    }
    if (zoom() != std::exchange(m_lastZoom, zoom())) {
        emit viewChanged();
    }
}

void CompareView::wheelEvent(QWheelEvent* event) {
    const QPointF pointer = event->position();
    m_viewport.zoomBy(m_wheel.take(event->angleDelta().y()),
                      {std::fmod(pointer.x(), paneSize().width()), pointer.y()});
    update();
}

void CompareView::mousePressEvent(QMouseEvent* event) {
    constexpr int reach = 14;
    m_pointer = event->position();
    m_movesDivider =
        m_session.options.value().mode == CompareMode::Swipe && std::abs(m_pointer.x() - dividerX()) <= reach;
}

void CompareView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF from = std::exchange(m_pointer, event->position());
    if (m_movesDivider) {
        const QRectF shown = m_viewport.artRect() & m_viewport.viewRect();
        m_session.options.edit([&](CompareOptions& now) {
            now.earlierShare =
                std::clamp(qRound(100 * (m_pointer.x() - shown.left()) / shown.width()), 0, 100);
        });
    } else {
        m_viewport.panBy(m_pointer - from);
        update();
    }
}

void CompareView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    zoomToFit();
}

QSize CompareView::paneSize() const {
    return m_session.options.value().mode == CompareMode::SideBySide ? QSize((width() / 2) - 1, height())
                                                                     : size();
}

double CompareView::dividerX() const {
    const QRectF shown = m_viewport.artRect() & m_viewport.viewRect();
    return shown.left() + (shown.width() * m_session.options.value().earlierShare / 100);
}

void CompareView::paintGround(QPainter& painter) const {
    painter.setBrushOrigin(m_viewport.artRect().topLeft());
    painter.fillRect(m_viewport.artRect() & m_viewport.viewRect(), checkerboard(12, themeColours().dark));
}

void CompareView::paintPicture(QPainter& painter, const QImage& picture) const {
    const QSize art = (m_viewport.artRect().size() / m_viewport.scale()).toSize();
    painter.drawImage(m_viewport.toView(QRectF(bottomCentreOffset(picture.size(), art), picture.size())),
                      picture);
}

void CompareView::paintOverlaid(QPainter& painter, const Frame* before, const Frame* after) const {
    const CompareOptions& options = m_session.options.value();
    switch (options.mode) {
    case CompareMode::Flip:
        paintPicture(painter, pictureOrNothing(options.showsEarlier() ? before : after));
        break;
    case CompareMode::Onion:
        paintPicture(painter, crossFade(before, after, options.earlierShare / 100.0));
        break;
    case CompareMode::Difference: paintPicture(painter, differencePictureOf(before, after)); break;
    case CompareMode::SideBySide:
    case CompareMode::Swipe:
        const int x = qRound(dividerX());
        painter.setClipRect(0, 0, x, height());
        paintPicture(painter, pictureOrNothing(before));
        painter.setClipRect(x, 0, width(), height());
        paintPicture(painter, pictureOrNothing(after));
        painter.setClipping(false);
        painter.fillRect(x - 1, 0, 2, height(), themeColours().accent);
        drawCard(painter, QRect(x - 6, height() - 40, 12, 32), themeColours().accent);
    }
}

void CompareView::paintTag(QPainter& painter, const QString& text, Qt::Alignment side) const {
    const QFont small = smaller(font());
    const QSize size(std::min(QFontMetrics(small).horizontalAdvance(text) + 18, width() * 3 / 4), 24);
    const QRect card = QStyle::alignedRect(Qt::LeftToRight, side, size, rect().adjusted(6, 6, -6, -6));
    drawCard(painter, card, withAlpha(themeColours().window, 235), themeColours().border);
    drawElided(painter, card.adjusted(8, 0, -8, 0), text, small, themeColours().text);
}

} // namespace skinsmith
