#pragma once

#include <QTest>
#include <QWidget>

namespace skinsmith::test {

/// Shows a widget at a size, with the keyboard's focus.
void showAt(QWidget& widget, QSize size);

void drag(QWidget* widget, QPoint from, QPoint to);
void dragThrough(QWidget* widget, const QList<QPoint>& points, Qt::KeyboardModifiers modifiers = {},
                 Qt::MouseButton button = Qt::LeftButton);
void turnWheel(QWidget* widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers = {});

/// The child whose accessible name or text is `name`.
template <typename Widget>
Widget* childNamed(const QWidget& parent, const QString& name) {
    for (Widget* child : parent.findChildren<Widget*>()) {
        if (child->accessibleName() == name || child->property("text").toString().remove('&') == name) {
            return child;
        }
    }
    qFatal("There is no widget named %s", qUtf8Printable(name));
    return nullptr;
}

/// Clicks a button or a check box where a user would.
void clickNamed(const QWidget& parent, const QString& name);

} // namespace skinsmith::test
