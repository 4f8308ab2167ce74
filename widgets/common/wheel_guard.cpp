#include "widgets/common/wheel_guard.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QSlider>

namespace skinsmith {

WheelGuard::WheelGuard(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool WheelGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Wheel && event->type() != QEvent::Show) {
        return false;
    }
    if (qobject_cast<QComboBox*>(watched) == nullptr && qobject_cast<QAbstractSpinBox*>(watched) == nullptr &&
        qobject_cast<QSlider*>(watched) == nullptr) {
        return false;
    }
    auto* control = qobject_cast<QWidget*>(watched);
    // Qt would give it the focus for the very turn of the wheel.
    if (control->focusPolicy() == Qt::WheelFocus) {
        control->setFocusPolicy(Qt::StrongFocus);
    }
    if (event->type() == QEvent::Wheel && !control->hasFocus()) {
        event->ignore();
        return true;
    }
    return false;
}

} // namespace skinsmith
