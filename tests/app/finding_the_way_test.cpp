#include "app/studio/manual_window.h"
#include "tests/app/artist.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "widgets/draw/gesture.h"
#include "widgets/packaging/export_dialog.h"
#include "widgets/timeline/layer_rows.h"

#include <QDockWidget>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

namespace skinsmith::test {

class FindingTheWayTest : public QObject {
    Q_OBJECT

    static QStringList panelsOf(const StudioDriver& studio) {
        QStringList names;
        for (const QDockWidget* dock : studio.window.findChildren<QDockWidget*>()) {
            if (dock->isVisible()) {
                names.append(dock->objectName());
            }
        }
        names.sort();
        return names;
    }

    static void clickRow(QListWidget* list, const QString& text) {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->findItems(text, Qt::MatchExactly).first()).center());
    }

private slots:
    void init() { QSettings().clear(); }

    void everyMenuFitsASmallScreenInOneColumn() {
        const StudioDriver studio;
        QCOMPARE(std::ranges::count_if(studio.window.menuBar()->actions(), &QAction::isVisible), 8);
        for (const QMenu* menu : studio.window.findChildren<QMenu*>()) {
            if (menu->menuAction()->isVisible()) {
                QVERIFY2(menu->sizeHint().height() < 660 && menu->actions().size() < 26,
                         qPrintable(menu->title()));
            }
        }
    }

    void aLayoutHasOnlyItsOwnPanelsAndTools() {
        StudioDriver studio;
        QCOMPARE(panelsOf(studio), QStringList());
        studio.open(samplePath());
        studio.workspace.layout.set(WindowLayout::Draw);
        const auto* pencil = childNamed<QToolButton>(studio.window, "Pencil");
        studio.workspace.layout.set(WindowLayout::Review);
        QCOMPARE(panelsOf(studio),
                 QStringList({"clips", "findings", "history", "inspector", "notes", "timeline"}));
        QVERIFY(!pencil->isVisible());
        studio.press(Qt::Key_B);
        QCOMPARE(panelsOf(studio), QStringList({"colour", "layers", "timeline"}));
        QVERIFY(pencil->isVisible());
        studio.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(panelsOf(studio), QStringList());
        QCOMPARE(studio.workspace.drawing.options.value().tool, Tool::Hand);
        studio.press(Qt::Key_1, Qt::AltModifier);
        QCOMPARE(studio.workspace.drawing.options.value().tool, Tool::Pencil);
    }

    void noPartOfTheWindowFlashesUpAsAWindowOfItsOwn() {
        struct Watcher : QObject {
            bool eventFilter(QObject* watched, QEvent* event) override {
                const auto* widget = qobject_cast<QWidget*>(watched);
                if (event->type() == QEvent::Show && widget != nullptr && widget->isWindow()) {
                    shown.append(widget->metaObject()->className());
                }
                return false;
            }
            QStringList shown;
        } watcher;
        qApp->installEventFilter(&watcher);
        StudioDriver studio;
        for (const QString& path : {samplePath(), QString(":/samples/ember"), QString(":/samples/meadow")}) {
            studio.open(path);
            for (const Named<WindowLayout>& layout : windowLayoutNames) {
                studio.workspace.layout.set(layout.value);
            }
            for (const Named<View>& view : viewNames) {
                studio.workspace.view.set(view.value);
            }
        }
        QCOMPARE(watcher.shown, QStringList{"skinsmith::MainWindow"});
    }

    void noLayoutEnlargesTheWindow() {
        StudioDriver studio;
        studio.open(samplePath());
        studio.open(sourcePath("resources/samples/thunder-smith.skinsmith"));
        for (const Qt::Key layout :
             {Qt::Key_5, Qt::Key_1, Qt::Key_5, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_1}) {
            studio.press(layout, Qt::AltModifier);
            QCoreApplication::processEvents();
            QCOMPARE(studio.window.size(), QSize(1280, 720));
        }
        studio.press(Qt::Key_B);
        QVERIFY(studio.window.findChild<Canvas*>()->hasFocus());
        QTRY_COMPARE_GE(studio.window.findChild<LayerRows*>()->visibleRegion().boundingRect().height(),
                        4 * LayerRows::rowHeight);
    }

    void aSampleOpensUnmodifiedAndOnIdle() {
        StudioDriver studio;
        studio.open(samplePath());
        studio.documents.player().selectFrame({Failed, 2});
        studio.choose("Open the Sample Puppet");
        QTRY_VERIFY_WITH_TIMEOUT(studio.documents.project().puppet.has_value(), StudioDriver::patienceMs);
        QCOMPARE(studio.documents.player().frame().clip, Idle);
        QVERIFY(!studio.documents.current().isModified());
    }

    void theChosenContractsAreRemembered() {
        {
            StudioDriver studio;
            studio.open(samplePath());
            studio.documents.chooseContract(codexPet());
            Artist::withDialog([&] { studio.choose("New…"); },
                               [](QWidget& dialog) {
                                   QTest::keyClicks(childNamed<QComboBox>(dialog, "Contract"), "Cl");
                                   clickNamed(dialog, "Start Drawing");
                               });
            studio.window.close();
        }
        const Scratch scratch;
        StudioDriver studio;
        studio.open(scratch.write("atlas.png", pixelsOf(samplePath() + "/spritesheet.webp")));
        QCOMPARE(studio.documents.contract().title(), "Codex pet");
        Artist::withDialog([&] { studio.choose("New…"); },
                           [](QWidget& dialog) { clickNamed(dialog, "Start Drawing"); });
        QCOMPARE(studio.documents.project().cell, QSize(24, 24));

        scratch.write(".skinsmith.yaml", QByteArray("version: 1\ncontract: openpets\n"));
        studio.open(scratch.writePet("a"));
        QCOMPARE(studio.documents.contract().id, "openpets");
    }

    void exportSaysWhatWouldBeLostAndRemembersTheChoice() {
        const Scratch scratch;
        StudioDriver studio;
        studio.open(sourcePath("resources/samples/thunder-smith-flawed"));
        Artist::withDialog(
            [&] { studio.press(Qt::Key_E, Qt::ControlModifier); },
            [&](QWidget& dialog) {
                clickRow(dialog.findChild<QListWidget*>(), "SmolForge package");
                QTRY_VERIFY_WITH_TIMEOUT(
                    dialog.findChild<QPlainTextEdit*>()->toPlainText().contains("the art in waving"),
                    StudioDriver::patienceMs);
                QTimer::singleShot(0, [&] {
                    QTRY_VERIFY(studio.window.findChild<OutputDialog*>() != nullptr);
                    studio.window.findChild<OutputDialog*>()->setPath(scratch.path("package"));
                    clickNamed(*studio.window.findChild<OutputDialog*>(), "Write");
                });
                clickNamed(dialog, "Export…");
            });
        QVERIFY(studio.takeOutcome().didWork());
        QVERIFY(QFile::exists(scratch.path("package/source/skin.json")));
        Artist::withDialog([&] { studio.press(Qt::Key_E, Qt::ControlModifier); },
                           [](QWidget& dialog) {
                               QCOMPARE(dialog.findChild<QListWidget*>()->currentItem()->text(),
                                        "SmolForge package");
                               clickNamed(dialog, "Cancel");
                           });
    }

    void helpOpensAtWhatIsOnTheScreen() {
        StudioDriver studio;
        studio.open(sourcePath("resources/samples/thunder-smith-flawed"));
        const auto text = [&] {
            return studio.window.findChild<ManualWindow*>()->findChild<QTextBrowser*>();
        };
        const auto checkHelp = [&] {
            studio.press(Qt::Key_F1);
            // At the top of a page, or at the heading that was asked for.
            QCOMPARE_GT(text()->textCursor().blockFormat().headingLevel(),
                        text()->source().hasFragment() ? 1 : 0);
        };
        for (const auto& [view, name] : viewNames) {
            studio.workspace.view.set(view);
            checkHelp();
        }
        for (const auto& [layout, name] : windowLayoutNames) {
            studio.workspace.layout.set(layout);
            checkHelp();
        }
        QCOMPARE(text()->source().fileName(), "puppets.md");
        studio.workspace.layout.set(WindowLayout::Review);
        studio.press(Qt::Key_F8);
        studio.press(Qt::Key_F1, Qt::ShiftModifier);
        QCOMPARE(text()->textCursor().selectedText(), idOf(*studio.documents.spotlight()));
    }

    void helpOpensOverADialogAtItsOwnPage() {
        StudioDriver studio;
        studio.open(samplePath());
        Artist::withDialog([&] { studio.press(Qt::Key_E, Qt::ControlModifier); },
                           [](QWidget& dialog) {
                               const auto close = qScopeGuard([&] { dialog.close(); });
                               QTRY_COMPARE_WITH_TIMEOUT(QApplication::activeWindow(), &dialog,
                                                         StudioDriver::patienceMs);
                               QTest::keyClick(dialog.focusWidget(), Qt::Key_F1);
                               const auto* text = dialog.findChild<QTextBrowser*>();
                               QVERIFY(text != nullptr && text->isVisible());
                               QCOMPARE(text->source().fragment(), "export");
                           });
    }

    void theManualHasWhatItLinksToAndEveryRule() {
        const QRegularExpression link(R"(\]\(([^)#:]+)[)#])");
        for (const QFileInfo& page :
             QDir(":/manual/docs").entryInfoList({"*.md"}) + QList{QFileInfo(":/manual/README.md")}) {
            for (const QRegularExpressionMatch& match : link.globalMatch(QString(bytesOf(page.filePath())))) {
                QVERIFY2(QFile::exists(QDir::cleanPath(page.dir().filePath(match.captured(1)))),
                         qPrintable(match.captured(1)));
            }
        }
        const QString fires = QString(bytesOf(":/manual/docs/rules.md")).section("## When each fires", 1);
        for (const Rule rule : allRules()) {
            QVERIFY2(fires.contains('`' + idOf(rule) + '`'), qPrintable(idOf(rule)));
        }
    }

    void aMirroredAndTurnedViewPaintsUnderThePointer() {
        Artist artist(samplePath());
        artist.useColour("#010203");
        artist.press(Qt::Key_B);
        artist.workspace.drawing.options.edit([](ToolOptions& options) { options.size = 4; });
        artist.press(Qt::Key_M, Qt::AltModifier);
        artist.press(Qt::Key_Period, Qt::AltModifier);
        const QPoint place = artist.onScreen({66, 120});
        QTest::mouseClick(artist.canvas(), Qt::LeftButton, {}, place);
        artist.press(Qt::Key_H);
        const QImage shown = artist.canvas()->grab(QRect(place - QPoint(2, 2), QSize(5, 5))).toImage();
        QCOMPARE_GT(areaOf({shown.size(), [&](QPoint point) { return shown.pixel(point) == 0xff010203; }}),
                    0);
        const QImage art = artist.pixels();
        QCOMPARE_GT(boundsOf({art.size(), [&](QPoint point) { return art.pixel(point) == 0xff010203; }}).x(),
                    110);
        artist.press(Qt::Key_3, Qt::AltModifier);
        QVERIFY(artist.canvas()->viewport().isUpright());
    }

    void aDrawingIsDraggedToAnotherFrame() {
        StudioDriver studio;
        Artist::withDialog([&] { studio.choose("New…"); },
                           [](QWidget& dialog) { clickNamed(dialog, "Start Drawing"); });
        studio.choose("New Layer");
        auto* canvas = studio.window.findChild<Canvas*>();
        drag(canvas, canvas->rect().center(), canvas->rect().center() + QPoint(30, 0));
        auto* rows = studio.window.findChild<LayerRows*>();
        QTRY_VERIFY(rows->isVisible());
        const auto slot = [&](int step) {
            return rows->boxOf(studio.documents.activeLayer(), step).center();
        };
        const auto pixelsAt = [&](int step) {
            return studio.documents.skin().frameAt({Idle, step}).pixels();
        };
        const QImage drawn = pixelsAt(0);
        const QImage blank = pixelsAt(2);
        QVERIFY(drawn != blank);
        drag(rows, slot(0), slot(2));
        QCOMPARE(QList({pixelsAt(0), pixelsAt(2)}), QList({blank, drawn}));
        dragThrough(rows, {slot(2), slot(3), slot(4)}, Qt::ControlModifier);
        QCOMPARE(QList({pixelsAt(2), pixelsAt(3), pixelsAt(4)}), QList({drawn, blank, drawn}));
    }

    void aTurnedSelectionIsStretchedAlongItsOwnSide() {
        Artist artist(samplePath());
        DrawSession& session = artist.workspace.drawing;
        artist.press(Qt::Key_M);
        drag(artist.canvas(), artist.onScreen({70, 80}), artist.onScreen({109, 99}));
        session.transform("Turn", session.aboutPivot(QTransform().rotate(30)));
        const QList<BoxHandle> handles = handlesOf(session, 1 / artist.canvas()->viewport().scale());
        const QPointF edge = std::ranges::find(handles, QPoint(1, 0), &BoxHandle::way)->place;
        const auto inView = [&](QPointF point) {
            return artist.canvas()->viewport().toView(point).toPoint();
        };
        drag(artist.canvas(), inView(edge), inView(edge + QLineF::fromPolar(20, -30).p2()));
        const TurnedBox box = session.turnedBox();
        QCOMPARE(box.upright.size().toSize(), QSize(60, 20));
        QCOMPARE(qRound(QLineF(box.corners()[0], box.corners()[1]).angle()), 330);

        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(session.turnedBox().upright.size().toSize(), QSize(40, 20));
        QVERIFY(qFuzzyCompare(session.turnedBox().turn, box.turn));
        session.transform("Turn", session.aboutPivot(QTransform().rotate(10)));
        const QPolygonF corners = session.turnedBox().corners();
        QCOMPARE(qRound(QLineF(corners[0], corners[1]).angle()), 320);
        QCOMPARE(qRound(QLineF(corners[0], corners[1]).length()), 40);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(session.turnedBox().turn.isIdentity());
    }
};

SKINSMITH_TEST(FindingTheWayTest)

} // namespace skinsmith::test

#include "finding_the_way_test.moc"
