#pragma once

#include "app/studio/main_window.h"
#include "tests/support/input.h"
#include "widgets/common/banner.h"
#include "widgets/packaging/outcome_dialog.h"
#include "widgets/packaging/output_dialog.h"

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
        documents.open(path);
        waitUntilOpen();
    }

    void waitUntilOpen() {
        QTRY_VERIFY_WITH_TIMEOUT(!documents.isBusy() && workspace.stage.pack() != nullptr, patienceMs);
        waitUntilChecked();
        // How far it has played by now depends on the machine.
        if (Player& player = documents.player(); player.isPlaying()) {
            player.selectFrame({player.frame().clip, 0});
        }
    }

    void waitForWorkers() const {
        QTRY_VERIFY_WITH_TIMEOUT(window.findChild<QThreadPool*>() == nullptr && !documents.isBusy(),
                                 patienceMs);
        waitUntilChecked();
    }

    void waitUntilChecked() const {
        QVERIFY(QTest::qWaitFor([this] { return !documents.current().isChecking(); }, patienceMs));
    }

    /// A change of layout moves the panels, and then the canvas.
    static void waitForLayout() {
        for (int turn = 0; turn < 4; ++turn) {
            QCoreApplication::processEvents();
        }
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window, key, modifiers);
        waitUntilChecked();
    }

    /// Triggers a menu entry, and types each path into the next dialog that comes up.
    void choose(const QString& entry, QStringList paths = {}) {
        QTimer typist;
        QObject::connect(&typist, &QTimer::timeout, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (dialog != nullptr && !paths.isEmpty()) {
                auto* field = qobject_cast<OutputDialog*>(dialog) != nullptr
                                  ? childNamed<QLineEdit>(*dialog, "Write to")
                                  : dialog->findChild<QLineEdit*>("fileNameEdit");
                field->setText(paths.takeFirst());
                QTest::keyClick(field, Qt::Key_Return);
            }
        });
        typist.start(20);
        const QList<QAction*> actions =
            workspace.findChildren<QAction*>() + workspace.playback.findChildren<QAction*>() +
            workspace.tools.findChildren<QAction*>() + workspace.carrying.findChildren<QAction*>() +
            window.findChildren<QAction*>();
        const auto found = std::ranges::find(
            actions, entry, [](const QAction* action) { return action->text().remove('&'); });
        QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(entry));
        (*found)->trigger();
        waitUntilChecked();
    }

    /// Waits for a command's report, and closes it with `button`.
    Outcome takeOutcome(const QString& button = "Close") {
        OutcomeDialog* dialog = nullptr;
        const auto isShown = [&] {
            dialog = window.findChild<OutcomeDialog*>();
            return dialog != nullptr;
        };
        if (!QTest::qWaitFor(isShown, patienceMs)) {
            qFatal("No command reported");
        }
        Outcome outcome = dialog->outcome();
        clickNamed(*dialog, button);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return outcome;
    }

    /// Empty while the banner is hidden.
    QString banner() const {
        const auto* widget = window.findChild<Banner*>();
        return widget->isVisible() ? widget->message() : QString();
    }

    Workspace workspace;
    DocumentManager& documents = workspace.documents;
    MainWindow window;

private:
    static Workspace& restored(Workspace& fresh) {
        fresh.restoreContract(QSettings());
        fresh.restore(QSettings());
        return fresh;
    }
};

} // namespace skinsmith::test
