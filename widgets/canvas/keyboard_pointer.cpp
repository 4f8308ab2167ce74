#include "widgets/canvas/keyboard_pointer.h"

#include "widgets/common/controls.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace skinsmith {

KeyboardPointer::KeyboardPointer(Canvas& canvas)
    : QObject(&canvas),
      toggle(makeAction(this, "keyboard-pointer", tr("&Keyboard Pointer"), std::nullopt, Qt::Key_F9)),
      m_canvas(canvas) {
    toggle->setCheckable(true);
    toggle->setStatusTip(
        tr("The arrows move it, by eight pixels with Shift. Enter clicks; Space presses and lets go."));
    canvas.installEventFilter(this);
    canvas.addLayer(this);
    connect(toggle, &QAction::toggled, this, [this](bool isOn) {
        setDown(false);
        if (isOn) {
            m_canvas.setFocus();
            m_position = QRectF(m_canvas.rect()).center();
            moveBy({});
            toggle->showStatusText(m_canvas.window());
        }
        m_canvas.update();
    });
}

void KeyboardPointer::paintOver(QPainter& painter, const CanvasScene& /*scene*/) {
    if (!toggle->isChecked()) {
        return;
    }
    const double gap = (m_canvas.zoom() / 2) + 3;
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(m_isDown ? QColor(0xf2a54a) : QColor(Qt::white), 2)}) {
        painter.setPen(pen);
        for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
            painter.drawLine(m_position + (way * gap), m_position + (way * (gap + 9)));
        }
    }
}

bool KeyboardPointer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        setDown(false);
    }
    const auto* key = toggle->isChecked() ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    constexpr std::array own{Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,   Qt::Key_Down,
                             Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter};
    if (key == nullptr || std::ranges::count(own, key->key()) == 0 ||
        key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        takeKey(*key);
    }
    event->accept();
    return true;
}

void KeyboardPointer::takeKey(const QKeyEvent& key) {
    const int stride = key.modifiers().testFlag(Qt::ShiftModifier) ? 8 : 1;
    switch (key.key()) {
    case Qt::Key_Left: return moveBy({-stride, 0});
    case Qt::Key_Right: return moveBy({stride, 0});
    case Qt::Key_Up: return moveBy({0, -stride});
    case Qt::Key_Down: return moveBy({0, stride});
    case Qt::Key_Space: return setDown(key.isAutoRepeat() ? m_isDown : !m_isDown);
    default: setDown(true); setDown(false);
    }
}

void KeyboardPointer::moveBy(QPoint pixels) {
    const QPointF art = m_canvas.viewport().toArt(m_position);
    // An arrow goes its own way on the screen, however the view is turned.
    const QPoint step =
        (m_canvas.viewport().fromWidget(pixels) - m_canvas.viewport().fromWidget({})).toPoint();
    const QPointF moved =
        m_canvas.viewport().toView(QPointF(qFloor(art.x()) + 0.5, qFloor(art.y()) + 0.5) + step);
    if (m_canvas.viewport().viewRect().contains(moved)) {
        m_position = moved;
    }
    send(QEvent::MouseMove, Qt::NoButton);
}

void KeyboardPointer::setDown(bool isDown) {
    if (std::exchange(m_isDown, isDown) != isDown) {
        send(isDown ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, Qt::LeftButton);
    }
}

void KeyboardPointer::send(QEvent::Type type, Qt::MouseButton button) {
    const QPointF place = m_canvas.viewport().toWidget().map(m_position);
    QMouseEvent event(type, place, m_canvas.mapToGlobal(place), button,
                      m_isDown ? Qt::LeftButton : Qt::NoButton, {});
    QCoreApplication::sendEvent(&m_canvas, &event);
    m_canvas.update();
}

} // namespace skinsmith
