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
