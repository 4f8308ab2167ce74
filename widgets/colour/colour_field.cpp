#include "widgets/colour/colour_field.h"

#include "core/render/frame_pictures.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace skinsmith {

ColourField::ColourField(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Colour picker"));
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(84);
    setMaximumHeight(150);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ColourField::setColour(QRgb colour) {
    if (colour == this->colour().rgba()) {
        return;
    }
    const QColor wanted = QColor::fromRgba(colour);
    if (wanted.hsvHueF() >= 0) {
        m_hue = wanted.hsvHueF();
    }
    if (wanted.value() != 0) {
        m_saturation = wanted.hsvSaturationF();
    }
    m_value = wanted.valueF();
    m_alpha = wanted.alphaF();
    update();
}

QRect ColourField::boxOf(Part part) const {
    constexpr int bar = 18;
    constexpr int pitch = bar + 6;
    const int barsAfter = static_cast<int>(Part::Alpha) - static_cast<int>(part);
    return part == Part::Square ? rect().adjusted(0, 0, -2 * pitch, 0)
                                : QRect(width() - bar - (barsAfter * pitch), 0, bar, height());
}

void ColourField::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const auto shade = [&](const QRect& box, QPoint end, const QGradientStops& stops) {
        QLinearGradient gradient(box.topLeft(), end);
        gradient.setStops(stops);
        painter.fillRect(box, gradient);
    };
    const QRect square = boxOf(Part::Square);
    shade(square, square.topRight(), {{0, Qt::white}, {1, QColor::fromHsvF(m_hue, 1, 1)}});
    shade(square, square.bottomLeft(), {{0, QColor(0, 0, 0, 0)}, {1, Qt::black}});
    QGradientStops hues;
    for (int sixth = 0; sixth <= 6; ++sixth) {
        hues.append({sixth / 6.0, QColor::fromHsv(sixth * 60 % 360, 255, 255)});
    }
    shade(boxOf(Part::Hue), boxOf(Part::Hue).bottomLeft(), hues);
    painter.fillRect(boxOf(Part::Alpha), checkerboard(6, themeColours().dark));
    shade(boxOf(Part::Alpha), boxOf(Part::Alpha).bottomLeft(),
          {{0, QColor::fromHsvF(m_hue, m_saturation, m_value)},
           {1, QColor::fromHsvF(m_hue, m_saturation, m_value, 0)}});

    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(hasFocus() ? themeColours().accent : Qt::white, 1.4)}) {
        painter.setPen(pen);
        painter.drawEllipse(QPointF(m_saturation * square.width(), (1 - m_value) * square.height()), 5, 5);
        for (const auto& [part, share] : {std::pair(Part::Hue, m_hue), std::pair(Part::Alpha, 1 - m_alpha)}) {
            painter.drawRoundedRect(
                QRectF(boxOf(part).x() + 1, 1 + (share * (height() - 7.0)), boxOf(part).width() - 2, 5), 2,
                2);
        }
    }
}

void ColourField::mousePressEvent(QMouseEvent* event) {
    const double x = event->position().x();
    m_held = x >= boxOf(Part::Alpha).x() - 3 ? Part::Alpha
             : x >= boxOf(Part::Hue).x() - 3 ? Part::Hue
                                             : Part::Square;
    mouseMoveEvent(event);
}

void ColourField::mouseMoveEvent(QMouseEvent* event) {
    const QRect box = boxOf(m_held);
    const auto down = static_cast<float>(event->position().y() / (box.height() - 1));
    switch (m_held) {
    case Part::Hue: m_hue = down; break;
    case Part::Alpha: m_alpha = 1 - down; break;
    case Part::Square:
        m_saturation = static_cast<float>(event->position().x() / (box.width() - 1));
        m_value = 1 - down;
        break;
    }
    // Choosing a colour while it is clear can only mean that it is to show.
    if (m_held != Part::Alpha && m_alpha == 0) {
        m_alpha = 1;
    }
    announce();
}

void ColourField::keyPressEvent(QKeyEvent* event) {
    constexpr float step = 0.02F;
    const bool isShifted = event->modifiers().testFlag(Qt::ShiftModifier);
    switch (event->key()) {
    case Qt::Key_Left: (isShifted ? m_hue : m_saturation) -= step; break;
    case Qt::Key_Right: (isShifted ? m_hue : m_saturation) += step; break;
    case Qt::Key_Up: (isShifted ? m_alpha : m_value) += step; break;
    case Qt::Key_Down: (isShifted ? m_alpha : m_value) -= step; break;
    default: QWidget::keyPressEvent(event); return;
    }
    announce();
}

void ColourField::announce() {
    for (float* share : {&m_hue, &m_saturation, &m_value, &m_alpha}) {
        *share = std::clamp(*share, 0.0F, 1.0F);
    }
    update();
    emit picked(colour().rgba());
}

} // namespace skinsmith
