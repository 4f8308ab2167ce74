#include "widgets/common/focus_ring.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFocusEvent>
#include <QFrame>
#include <QLineEdit>
#include <QSlider>
#include <QTabBar>

namespace skinsmith {

namespace {

bool showsOwnFocus(const QWidget* widget) {
    return qobject_cast<const QAbstractButton*>(widget) != nullptr ||
           qobject_cast<const QComboBox*>(widget) != nullptr ||
           qobject_cast<const QLineEdit*>(widget) != nullptr ||
           qobject_cast<const QAbstractSpinBox*>(widget) != nullptr ||
           qobject_cast<const QSlider*>(widget) != nullptr || qobject_cast<const QTabBar*>(widget) != nullptr;
}

} // namespace

FocusRing::FocusRing(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool FocusRing::eventFilter(QObject* watched, QEvent* event) {
    if (m_ring != nullptr && watched == m_ring->parent() && event->type() == QEvent::Resize) {
        m_ring->setGeometry(m_ring->parentWidget()->rect());
    } else if (m_ring != nullptr && watched == m_ring->parent() && event->type() == QEvent::FocusOut) {
        m_ring->hide();
        std::exchange(m_ring, nullptr)->deleteLater();
    } else if (event->type() == QEvent::FocusIn && watched->isWidgetType() && m_ring == nullptr) {
        auto* widget = qobject_cast<QWidget*>(watched);
        const Qt::FocusReason reason = dynamic_cast<QFocusEvent*>(event)->reason();
        if ((reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) && !widget->isWindow() &&
            !showsOwnFocus(widget)) {
            m_ring = new QFrame(widget);
            m_ring->setObjectName("focusRing");
            m_ring->setAttribute(Qt::WA_TransparentForMouseEvents);
            m_ring->setGeometry(widget->rect());
            m_ring->show();
        }
    }
    return false;
}

} // namespace skinsmith
