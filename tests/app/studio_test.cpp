#include "core/image/image_writer.h"
#include "tests/app/studio_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "widgets/findings/findings_tree.h"
#include "widgets/skin/contract_picker.h"

#include <QClipboard>
#include <QDockWidget>
#include <QDropEvent>
#include <QListView>
#include <QMenu>
#include <QMimeData>

namespace skinsmith::test {

class StudioTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void init() { QSettings().clear(); }

    void itFitsASmallScreenAndOffersTheSample() {
        StudioDriver studio;
        clickNamed(studio.window, "A clean skin");
        studio.waitUntilOpen();
        QCOMPARE(studio.window.windowTitle(), "Thunder Smith");
        QCOMPARE(studio.documents.contract().id, "smolforge");
        QCOMPARE(studio.window.size(), QSize(1280, 720));
    }

    void aSkinOpensByDialogDropAndRecentList() {
        StudioDriver studio;
        studio.choose("Open…", {m_scratch.writePet("R&D") + "/pet.json"});
        studio.waitUntilOpen();
        QCOMPARE(studio.documents.skin().identity.id, "R&D");

        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_scratch.writePet("dropped"))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                              Qt::ShiftModifier);
        QDropEvent drop({300, 300}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                        Qt::ShiftModifier);
        QApplication::sendEvent(&studio.window, &enter);
        QApplication::sendEvent(&studio.window, &drop);
        studio.waitUntilOpen();
        QCOMPARE(studio.documents.skin().identity.id, "dropped");
        QCOMPARE(drop.dropAction(), Qt::CopyAction);

        const QList<QMenu*> menus = studio.window.findChildren<QMenu*>();
        QMenu* recent = *std::ranges::find(menus, "Open &Recent", &QMenu::title);
        recent->popup({0, 0});
        VERIFY_CONTAINS(recent->actions().at(1)->text(), "R&&D");
        QTest::mouseClick(recent, Qt::LeftButton, {},
                          recent->actionGeometry(recent->actions().at(1)).center());
        studio.waitUntilOpen();
        QCOMPARE(studio.documents.skin().identity.id, "R&D");
    }

    void badInputRaisesTheBannerAndKeepsTheSkin() {
        StudioDriver studio;
        studio.open(samplePath());
        studio.documents.player().selectFrame({Waving, 2});
        studio.open(m_scratch.write("<b>cut.png", encodePng(TestAtlas().image()).left(999)));
        VERIFY_CONTAINS(studio.banner(), "<b>cut.png: The PNG file is truncated");
        QCOMPARE(studio.documents.skin().identity.id, "thunder-smith");
        QCOMPARE(studio.documents.player().frame(), FrameRef({Waving, 2}));

        studio.open(m_scratch.writePet("broken", "{,"));
        QCOMPARE(studio.banner(), "");
        QCOMPARE(linesOf(studio.documents.findings()), {"manifest.syntax error"});
    }

    void aPausedPoseIsKeptForTheNextSkin() {
        StudioDriver studio;
        studio.open(samplePath());
        studio.documents.player().selectFrame({Waving, 2});
        studio.documents.open(flawedSamplePath());
        studio.waitForWorkers();
        QVERIFY(!studio.documents.player().isPlaying());
        QCOMPARE(studio.documents.player().frame(), FrameRef({Waving, 2}));
    }

    void theLastOfTwoQuickOpensWins() {
        StudioDriver studio;
        studio.documents.open(samplePath());
        studio.open(m_scratch.write("dot.png", TestAtlas().image().copy(60, 30, 9, 9)));
        studio.waitForWorkers();
        QCOMPARE(studio.documents.skin().identity.id, "dot");
    }

    void theKeysFollowAseprite() {
        StudioDriver studio;
        studio.open(flawedSamplePath());
        const Player& player = studio.documents.player();
        studio.press(Qt::Key_Home);
        studio.press(Qt::Key_Period);
        studio.press(Qt::Key_Period);
        studio.press(Qt::Key_Comma);
        QCOMPARE(player.frame(), FrameRef({Idle, 1}));
        studio.press(Qt::Key_F3);
        QVERIFY(studio.workspace.canvas.value().onion.enabled);
        studio.press(Qt::Key_Return);
        QVERIFY(player.isPlaying());

        studio.press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(studio.workspace.view.value(), View::Stage);
        studio.press(Qt::Key_F8);
        QCOMPARE(studio.workspace.view.value(), View::Frame);
        QCOMPARE(studio.documents.spotlight(), groupFindings(studio.documents.findings()).first().rule);
        studio.press(Qt::Key_Escape);
        QVERIFY(!studio.documents.spotlight());
    }

    void typingInAFieldIsNotAShortcut() {
        StudioDriver studio;
        studio.open(samplePath());
        studio.press(Qt::Key_3, Qt::ControlModifier);
        auto* title = childNamed<QLineEdit>(studio.window, "Title");
        title->setFocus();
        title->selectAll();
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_Period, Qt::Key_Minus, Qt::Key_Return}) {
            studio.press(key);
        }
        QCOMPARE(studio.workspace.stage.setup().texts.title, "1.-");
        QVERIFY(!studio.documents.player().isPlaying());
    }

    void theWindowAndTheCommandLineExportTheSamePixels() {
        StudioDriver studio;
        studio.open(samplePath());
        studio.workspace.stage.apply({.scene = "sites", .texts = {.status = "Déjà vu, 米粉"}});
        studio.documents.player().selectFrame({Jumping, 2});
        studio.choose("Export the Stage…", {m_scratch.path("window")});
        studio.choose("Save the Set-up as a Preset…", {m_scratch.path("preset.json")});
        studio.choose("Export the Contact Sheet…", {m_scratch.path("window-sheet.png")});
        studio.choose("Copy the Stage");
        studio.waitForWorkers();

        QCOMPARE(runCli({"stage", samplePath(), "--preset", m_scratch.path("preset.json"), "-o",
                         m_scratch.path("cli.png")})
                     .status,
                 0);
        QCOMPARE(runCli({"contact-sheet", samplePath(), "-o", m_scratch.path("cli-sheet.png")}).status, 0);
        const QImage fromCli = pixelsOf(m_scratch.path("cli.png"));
        QCOMPARE(fromCli.size(), QSize(960, 600));
        QCOMPARE(pixelsOf(m_scratch.path("window.png")), fromCli);
        QCOMPARE(straight(QApplication::clipboard()->image()), fromCli);
        QCOMPARE(bytesOf(m_scratch.path("window-sheet.png")), bytesOf(m_scratch.path("cli-sheet.png")));
    }

    void manySkinsExportOnOneStage() {
        const Scratch out;
        m_scratch.writePet("many/a");
        m_scratch.writePet("many/b");
        m_scratch.write("many/c.png", QByteArray("x"));
        StudioDriver studio;
        studio.open(samplePath());
        studio.choose("Export Many Skins on This Stage…", {m_scratch.path("many"), out.path()});
        const Outcome outcome = studio.takeOutcome();
        VERIFY_CONTAINS(outcome.summary, "Wrote 2 pictures");
        VERIFY_CONTAINS(outcome.details.value(0), "c.png: This is not an image");
        QCOMPARE(QDir(out.path()).entryList(QDir::Files), QStringList({"a.png", "b.png"}));
    }

    void aContractFileIsLoadedAndRemembered() {
        StudioDriver studio;
        const QString pet = m_scratch.writePet("judged");
        studio.open(pet);
        studio.choose("Load a Contract…", {m_scratch.write("bad.yaml", QByteArray("version: 1"))});
        VERIFY_CONTAINS(studio.banner(), "bad.yaml");
        studio.choose(
            "Load a Contract…",
            {m_scratch.write(
                "tall.yaml",
                QByteArray("{version: 1, id: tall, extends: smolforge, geometry: {height: [170, 176]}}"))});
        QCOMPARE(studio.window.findChild<ContractPicker*>()->currentText(), "tall (tall.yaml)");
        QVERIFY(!QFile::exists(pet + "/pet.skinsmith.json"));
        studio.choose("Remember the Contract for This Skin");
        QCOMPARE(linesOf(inspectPath(pet)), {"geometry.height warning idle"});
    }

    void layoutAndSettingsPersist() {
        const CanvasOptions canvas{.backdrop = Backdrop::Custom,
                                   .customBackdrop = QColor(1, 2, 3),
                                   .showsExportedPixels = true,
                                   .guides = {.anchor = false},
                                   .onion = {.before = 4, .opacity = 0.25}};
        const StageSetup setup{.scene = "sites", .layers = StageLayer::Ui, .texts = {.title = "a, \"b\""}};
        {
            StudioDriver studio;
            studio.open(samplePath());
            studio.workspace.canvas.set(canvas);
            studio.workspace.stage.apply(setup);
            studio.documents.player().setSpeed(2);
            for (const char* entry : {"Light Theme", "Identity", "Reduced Motion", "Clips"}) {
                studio.choose(entry);
            }
            studio.window.close();
        }
        StudioDriver studio;
        studio.open(samplePath());
        QVERIFY(studio.workspace.canvas.value() == canvas);
        QVERIFY(studio.workspace.stage.setup() == setup);
        QVERIFY(!themeColours().dark && studio.documents.player().reducedMotion());
        QCOMPARE(studio.workspace.view.value(), View::Identity);
        QCOMPARE(studio.documents.player().speed(), 2.0);
        QVERIFY(studio.window.findChild<QDockWidget*>("clips")->isHidden());
        studio.choose("Reset the Layout");
        QVERIFY(studio.window.findChild<QDockWidget*>("clips")->isVisible());
    }
};

SKINSMITH_TEST(StudioTest)

} // namespace skinsmith::test

#include "studio_test.moc"
