#pragma once

#include "app/studio/main_window.h"
#include "tests/support/input.h"
#include "widgets/common/banner.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QThreadPool>
#include <QTimer>

namespace skinsmith::test {

/// The real window, started as main() starts it.
struct StudioDriver {
    static constexpr int patienceMs = 120'000;

    StudioDriver() : window(restored(workspace)) { showAt(window, {1280, 720}); }

    void open(const QString& path) {
        document.open(path);
        settle();
    }

    void settle() {
        QTRY_VERIFY_WITH_TIMEOUT(!document.isBusy() && workspace.stage.pack() != nullptr, patienceMs);
        document.player().setPlaying(false);
    }

    void waitForWorkers() const {
        QTRY_VERIFY_WITH_TIMEOUT(window.findChild<QThreadPool*>() == nullptr &&
                                     document.findChild<QThreadPool*>() == nullptr,
                                 patienceMs);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window, key, modifiers);
    }

    /// Triggers a menu entry, and types each path into the next file dialog that comes up.
    void choose(const QString& entry, QStringList paths = {}) {
        QTimer typist;
        QObject::connect(&typist, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            if (dialog != nullptr && !paths.isEmpty()) {
                auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
                field->setText(paths.takeFirst());
                QTest::keyClick(field, Qt::Key_Return);
            }
        });
        typist.start(20);
        const QList<QAction*> actions = workspace.findChildren<QAction*>() +
                                        workspace.playback.findChildren<QAction*>() +
                                        window.findChildren<QAction*>();
        const auto found = std::ranges::find(
            actions, entry, [](const QAction* action) { return action->text().remove('&'); });
        QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(entry));
        (*found)->trigger();
    }

    /// Empty while the banner is hidden.
    QString banner() const {
        const auto* widget = window.findChild<Banner*>();
        return widget->isVisible() ? widget->message() : QString();
    }

    Workspace workspace;
    Document& document = workspace.document;
    MainWindow window;

private:
    static Workspace& restored(Workspace& fresh) {
        fresh.restore(QSettings());
        return fresh;
    }
};

} // namespace skinsmith::test
