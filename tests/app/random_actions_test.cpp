#include "core/formats/project/project_draft.h"
#include "core/formats/saving.h"
#include "tests/app/studio_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/input.h"
#include "tests/support/suite.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QRandomGenerator>

namespace skinsmith::test {

/// Commands, drags and keys in an order that nobody planned. SKINSMITH_RANDOM_ROUNDS asks for more rounds.
class RandomActionsTest : public QObject {
    Q_OBJECT

    static constexpr int stepsInARound = 60;
    static constexpr int stepsBetweenSaves = 10;

    static QList<QAction*> commandsOf(const MainWindow& window) {
        // These leave the window, or are meant to change the files.
        const QStringList leftOut{
            "quit",  "close",      "save",       "reload", "install-for-codex", "edit-in-another-program",
            "build", "export-all", "save-motion"};
        QList<QAction*> commands;
        for (const QMenu* menu : window.findChildren<QMenu*>()) {
            for (QAction* action : menu->actions()) {
                const QString id = action->objectName();
                if (action->isEnabled() && !id.isEmpty() && !leftOut.contains(id) &&
                    !id.startsWith("language-") && !id.startsWith("open-")) {
                    commands.append(action);
                }
            }
        }
        return commands;
    }

    /// Accepts some dialogs, and cancels the rest and all that would write a file.
    static void answerDialog(QRandomGenerator& random) {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            if (dialog->inherits("QFileDialog") || dialog->inherits("QMessageBox") ||
                qobject_cast<OutputDialog*>(dialog) != nullptr || random.bounded(3) == 0) {
                // A dialog that holds work asks before it closes.
                if (auto* box = qobject_cast<QMessageBox*>(dialog);
                    box != nullptr && box->parent()->inherits("QDialog")) {
                    clickNamed(*box, "Discard");
                } else {
                    dialog->close();
                }
            } else {
                QTest::keyClick(dialog, Qt::Key_Return);
            }
        }
    }

    static void act(StudioDriver& studio, QRandomGenerator& random) {
        const int kind = random.bounded(10);
        if (kind < 6) {
            const QList<QAction*> commands = commandsOf(studio.window);
            QAction* command = commands[random.bounded(commands.size())];
            qDebug() << command->objectName();
            command->trigger();
            return;
        }
        // Below the tabs and the tool bars, whose buttons are commands too.
        const QPoint at = kind < 9 ? QPoint(random.bounded(450, 850), random.bounded(200, 480))
                                   : QPoint(random.bounded(1280), random.bounded(560, 690));
        if (QWidget* widget = studio.window.childAt(at)) {
            const QPoint from = widget->mapFrom(&studio.window, at);
            const QPoint to = from + QPoint(random.bounded(-60, 60), random.bounded(-60, 60));
            qDebug() << widget->metaObject()->className() << from << to;
            drag(widget, from, to);
        }
    }

    static QList<QImage> picturesOf(const Skin& skin) {
        QList<QImage> pictures;
        QList<Clip> clips = skin.clips;
        std::ranges::sort(clips, {}, &Clip::name);
        for (const Clip& clip : std::as_const(clips)) {
            for (const Step& step : clip.steps) {
                pictures.append(skin.frames[step.frame].pixels());
            }
        }
        return pictures;
    }

    static void verifySavedCopyOpens(const BakedProject& open) {
        if (!open.skin.hasFrames()) {
            return;
        }
        const Scratch scratch;
        const auto verify = [&](const Result<QString>& entry, const Skin& wanted) {
            QVERIFY2(entry, qPrintable(entry ? QString() : entry.error().message));
            QVERIFY(picturesOf(inspectPath(*entry, open.contract).skin) == picturesOf(wanted));
        };
        if (open.hasOwnFile() || !lostByFlattening(open).isEmpty()) {
            verify(saveProjectCopy(open.stored, detached(open.project), scratch.path("a.skinsmith")),
                   bake(open.project).skin);
        }
        if (!open.hasOwnFile()) {
            const Skin flat = flattened(open).skin;
            const bool isOneFile = formatOf(flat).has(Capability::OneFile);
            verify(saveCopy(flat, scratch.path(isOneFile ? QFileInfo(flat.entryPath).fileName() : "copy")),
                   flat);
        }
    }

private slots:
    void undoLeadsBackToTheSkinAsItWasOpened_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<int>("seed");
        int seed = 0;
        for (int round = 0; round < std::max(1, qEnvironmentVariableIntValue("SKINSMITH_RANDOM_ROUNDS"));
             ++round) {
            for (const char* sample : {"thunder-smith-flawed", "thunder-smith.skinsmith",
                                       "thunder-smith-package", "ember", "meadow/sprites/npc.goblin.yaml"}) {
                ++seed;
                QTest::addRow("%d", seed) << sample << seed;
            }
        }
    }

    void undoLeadsBackToTheSkinAsItWasOpened() {
        QFETCH(QString, sample);
        QFETCH(int, seed);
        QSettings().clear();
        const Scratch scratch;
        QVERIFY(writeTree(scratch.path("samples"), treeOf(sourcePath("resources/samples"))));
        const QString path = scratch.path("samples/" + sample);
        StudioDriver studio;
        studio.open(path);
        const QPointer document(&studio.documents.current());
        const QList<QImage> opened = picturesOf(document->skin());

        QRandomGenerator random(seed);
        QRandomGenerator answers(seed);
        QTimer answering;
        connect(&answering, &QTimer::timeout, [&] { answerDialog(answers); });
        answering.start(30);
        for (int step = 0; step < stepsInARound; ++step) {
            act(studio, random);
            QTRY_VERIFY_WITH_TIMEOUT(QApplication::activeModalWidget() == nullptr &&
                                         !studio.documents.isBusy(),
                                     StudioDriver::patienceMs);
            QCoreApplication::processEvents();
            if (step % stepsBetweenSaves == 0) {
                verifySavedCopyOpens(studio.documents.baked());
            }
        }
        studio.waitForWorkers();

        QVERIFY(document != nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(!document->isChecking(), StudioDriver::patienceMs);
        // Findings follow the order of the clips, and a new variant comes last until it is read again.
        QStringList shown = linesOf(document->inspection());
        QStringList fresh = linesOf(inspect(document->skin(), document->inspection().contract));
        shown.sort();
        fresh.sort();
        QCOMPARE(shown, fresh);
        document->history().setIndex(0);
        QVERIFY(picturesOf(document->skin()) == opened);
        QVERIFY(picturesOf(inspectPath(path).skin) == opened);
    }
};

SKINSMITH_TEST(RandomActionsTest)

} // namespace skinsmith::test

#include "random_actions_test.moc"
