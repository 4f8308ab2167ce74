#pragma once

#include "tests/app/studio_driver.h"
#include "tests/support/editing.h"
#include "widgets/canvas/canvas.h"
#include "widgets/timeline/scrubber.h"

#include <QComboBox>
#include <QMessageBox>

namespace skinsmith::test {

/// The studio, worked with the mouse and the keys in the frame's own pixels.
struct Artist : StudioDriver {
    Artist() = default;
    explicit Artist(const QString& path) { open(path); }

    Canvas* canvas() const { return window.findChild<Canvas*>(); }
    Scrubber* strip() const { return window.findChild<Scrubber*>(); }
    const QImage& pixels() const { return workspace.drawing.frame().pixels(); }
    QStringList silhouette(const QRect& area) const { return silhouetteOf(pixels(), area); }
    int steps() const { return documents.current().history().count(); }

    QPoint onScreen(QPoint pixel) const {
        waitForLayout();
        return canvas()->viewport().toView(QPointF(pixel) + QPointF(0.5, 0.5)).toPoint();
    }

    void stroke(const QList<QPoint>& path, Qt::KeyboardModifiers modifiers = {},
                Qt::MouseButton button = Qt::LeftButton) const {
        QList<QPoint> points;
        std::ranges::transform(path, std::back_inserter(points),
                               [this](QPoint pixel) { return onScreen(pixel); });
        dragThrough(canvas(), points, modifiers, button);
        waitUntilChecked();
    }

    void useColour(const QString& hex) const {
        auto* field = childNamed<QLineEdit>(window, "Hex");
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, hex);
        canvas()->setFocus();
    }

    void pick(const QString& box, const QString& entry) const {
        auto* choices = childNamed<QComboBox>(window, box);
        QTest::keyClick(choices, Qt::Key_Up);
        QTest::keyClick(choices, Qt::Key_Up);
        for (int tries = 0; tries < choices->count() && choices->currentText() != entry; ++tries) {
            QTest::keyClick(choices, Qt::Key_Down);
        }
        QCOMPARE(choices->currentText(), entry);
    }

    /// Runs `start`, which waits for a dialog, and has `answer` deal with that.
    template <typename Start, typename Answer>
    static void withDialog(const Start& start, const Answer& answer) {
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, [&] {
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                timer.stop();
                answer(*dialog);
            }
        });
        timer.start(20);
        start();
        QTRY_VERIFY(!timer.isActive());
    }

    void save() {
        press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(!documents.current().isModified(), patienceMs);
    }
};

} // namespace skinsmith::test
