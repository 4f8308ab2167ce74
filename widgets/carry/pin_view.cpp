#include "widgets/carry/pin_view.h"

#include "core/base/text.h"
#include "core/render/frame_pictures.h"
#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"
#include <QKeyEvent>
#include <QPainter>

namespace skinsmith {

namespace {

constexpr double pinRadius = 7;
constexpr int titleRoom = 24;
/// From here on, pixels of uneven width no longer show.
constexpr double crispScale = 3;

} // namespace

PinView::PinView(const QString& accessibleName, QWidget* parent) : QWidget(parent) {
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(150, 170);
}

void PinView::setFrame(const Frame& frame, const QString& caption) {
    m_caption = caption;
    if (std::exchange(m_frame, frame).size() != frame.size()) {
        fit();
    }
    update();
}

void PinView::setPins(const QList<QPointF>& pins) {
    m_pins = pins;
    m_chosen = std::clamp(m_chosen, 0, std::max(0, static_cast<int>(pins.size()) - 1));
    update();
}

void PinView::hold(int pin) {
    m_chosen = pin;
    m_isDragging = pin < m_pins.size();
    if (m_isDragging) {
        moveChosenTo(toArt(m_pointer));
    }
}

void PinView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const ThemeColours& colours = themeColours();
    painter.fillRect(rect(), colours.ground);
    painter.fillRect(artRect(), checkerboard(8, colours.dark));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_toView.m11() < crispScale);
    painter.drawImage(artRect(), pictureOf(m_frame));
    drawElided(painter, {8, 0, width() - 16, titleRoom}, m_caption, bolder(font()), colours.text);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int pin = 0; pin < m_pins.size(); ++pin) {
        const QPointF centre = toView(m_pins[pin]);
        // A ring, so that what it points at can be seen.
        for (const QPen& pen :
             {QPen(Qt::black, 4), QPen(pin == m_chosen ? colours.accent : QColor(Qt::white), 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(centre, pinRadius, pinRadius);
            painter.drawPoint(centre);
        }
        if (m_pins.size() > 1) {
            const QRectF label(centre + QPointF(pinRadius, -3 * pinRadius), QSizeF(18, 16));
            drawCard(painter, label, Qt::black);
            drawElided(painter, label.toRect(), toText(pin + 1), smaller(font()), Qt::white,
                       Qt::AlignHCenter);
        }
    }
}

void PinView::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void PinView::fit() {
    const QSizeF room(width() - 8, height() - titleRoom - 4);
    const QSizeF art = m_frame.size();
    const double scale = std::min(room.width() / art.width(), room.height() / art.height());
    const QSizeF slack = (room - (scale * art)) / 2;
    m_toView = {scale, 0, 0, scale, 4 + slack.width(), titleRoom + slack.height()};
}

void PinView::wheelEvent(QWheelEvent* event) {
    constexpr double largestScale = 32;
    const QPointF pivot = toArt(event->position());
    const double factor =
        std::min(std::pow(1.5, m_wheel.take(event->angleDelta().y())), largestScale / m_toView.m11());
    m_toView.translate(pivot.x(), pivot.y()).scale(factor, factor).translate(-pivot.x(), -pivot.y());
    if (artRect().width() < width() && artRect().height() < height()) {
        fit();
    }
    update();
}

void PinView::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    const auto held = std::ranges::find_if(
        m_pins, [&](QPointF pin) { return QLineF(toView(pin), m_pointer).length() <= pinRadius + 3; });
    if (held == m_pins.end()) {
        if (event->button() == Qt::LeftButton && artRect().contains(m_pointer)) {
            emit pressed(toArt(m_pointer));
        }
        return;
    }
    m_chosen = static_cast<int>(held - m_pins.begin());
    m_isDragging = event->button() == Qt::LeftButton;
    if (event->button() == Qt::RightButton) {
        emit removalAsked(m_chosen);
    }
    update();
}

void PinView::mouseMoveEvent(QMouseEvent* event) {
    if (m_isDragging) {
        moveChosenTo(toArt(event->position()));
    } else if (event->buttons().testFlag(Qt::MiddleButton)) {
        const QPointF distance = event->position() - m_pointer;
        m_toView *= QTransform::fromTranslate(distance.x(), distance.y());
        update();
    }
    m_pointer = event->position();
}

void PinView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    // A click on a pin says that it is right where it is.
    m_hasMoved = m_hasMoved || m_isDragging;
    drop();
}

void PinView::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    constexpr int stride = 8;
    if (event->key() == Qt::Key_Insert) {
        m_pointer = artRect().center();
        emit pressed(toArt(m_pointer));
        drop();
        return;
    }
    if (m_pins.isEmpty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (arrows.contains(event->key())) {
        moveChosenTo(m_pins[m_chosen] +
                     (arrows[event->key()] * (event->modifiers().testFlag(Qt::ShiftModifier) ? stride : 1)));
    } else if (event->key() == Qt::Key_Delete) {
        emit removalAsked(m_chosen);
    } else if (event->key() == Qt::Key_Space) {
        m_chosen = (m_chosen + 1) % static_cast<int>(m_pins.size());
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PinView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && !m_isDragging) {
        drop();
    }
}

void PinView::moveChosenTo(QPointF point) {
    if (m_chosen >= m_pins.size()) {
        return;
    }
    m_pins[m_chosen] = {std::clamp<double>(point.x(), 0, m_frame.size().width()),
                        std::clamp<double>(point.y(), 0, m_frame.size().height())};
    m_hasMoved = true;
    update();
    emit pinMoved(m_chosen, m_pins[m_chosen]);
}

void PinView::drop() {
    m_isDragging = false;
    if (std::exchange(m_hasMoved, false) && m_chosen < m_pins.size()) {
        emit pinDropped(m_chosen, m_pins[m_chosen]);
    }
}

} // namespace skinsmith
