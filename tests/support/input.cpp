#include "tests/support/input.h"

#include <QAbstractButton>
#include <QApplication>
#include <QWheelEvent>

namespace skinsmith::test {

void showAt(QWidget& widget, QSize size) {
    widget.resize(size);
    widget.show();
    widget.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&widget));
}

void drag(QWidget* widget, QPoint from, QPoint to) {
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    QTest::mouseMove(widget, (from + to) / 2);
    QTest::mouseMove(widget, to);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

void dragThrough(QWidget* widget, const QList<QPoint>& points, Qt::KeyboardModifiers modifiers,
                 Qt::MouseButton button) {
    QTest::mousePress(widget, button, modifiers, points.first());
    for (const QPoint point : points) {
        // QTest's own move carries no modifiers.
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, button,
                         modifiers);
        QApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, button, modifiers, points.last());
}

void turnWheel(QWidget* widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers) {
    QWheelEvent event(at, widget->mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton, modifiers,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
}

void clickNamed(const QWidget& parent, const QString& name) {
    auto* button = childNamed<QAbstractButton>(parent, name);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

} // namespace skinsmith::test
