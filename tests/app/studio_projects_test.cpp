#include "core/base/text.h"
#include "core/documents/recovery.h"
#include "core/edit/cel_edits.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_format.h"
#include "core/import/importer.h"
#include "core/import/new_from_art.h"
#include "core/import/project_import.h"
#include "tests/app/artist.h"
#include "tests/support/programs.h"
#include "tests/support/source_files.h"
#include "tests/support/suite.h"
#include "widgets/repair/before_after_view.h"
#include "widgets/skin/verdict_badge.h"
#include "widgets/timeline/layer_rows.h"

#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QTreeWidget>

namespace skinsmith::test {
namespace {

/// At 2×, with the pencil 8 px wide.
struct ProjectArtist : Artist {
    ProjectArtist() {
        withDialog([this] { press(Qt::Key_N, Qt::ControlModifier); },
                   [](QWidget& dialog) { clickNamed(dialog, "Start Drawing"); });
        press(Qt::Key_B);
        workspace.drawing.options.edit([](ToolOptions& options) { options.size = 8; });
    }

    const Project& project() const { return documents.project(); }
    QImage layer(int id, int frame = 1) const { return layerPixels(project(), frame, id); }
};

QStringList shownMenus(const QMainWindow& window) {
    QStringList titles;
    for (const QMenu* menu : window.findChildren<QMenu*>()) {
        if (menu->menuAction()->isVisible()) {
            titles.append(menu->title().remove('&'));
        }
    }
    return titles;
}

void compareWithRepaint(const Artist& artist) {
    QCoreApplication::processEvents();
    const QRect box(artist.canvas()->mapTo(&artist.window, QPoint()), artist.canvas()->size());
    const QImage shown = artist.window.screen()->grabWindow(artist.window.winId()).toImage().copy(box);
    QCOMPARE(shown.convertToFormat(QImage::Format_RGB32),
             artist.canvas()->grab().toImage().convertToFormat(QImage::Format_RGB32));
}

} // namespace

class StudioProjectsTest : public QObject {
    Q_OBJECT

private slots:
    void theScreenKeepsUpWithAStroke_data() {
        QTest::addColumn<Qt::Key>("tool");
        QTest::addColumn<bool>("mirrors");
        QTest::addColumn<int>("smoothing");
        QTest::newRow("pencil") << Qt::Key_B << false << 0;
        QTest::newRow("mirrored pencil") << Qt::Key_B << true << 0;
        QTest::newRow("pencil that catches up") << Qt::Key_B << false << 4;
        QTest::newRow("rectangle that shrinks") << Qt::Key_U << false << 0;
    }

    void theScreenKeepsUpWithAStroke() {
        QFETCH(const Qt::Key, tool);
        QFETCH(const bool, mirrors);
        QFETCH(const int, smoothing);
        ProjectArtist artist;
        artist.press(tool);
        artist.workspace.drawing.options.edit([=](ToolOptions& options) {
            options.mirrorsAcross = mirrors;
            options.smoothing = smoothing;
            options.showsPreview = false;
        });
        artist.canvas()->setZoom(2);
        QTest::mousePress(artist.canvas(), Qt::LeftButton, {}, artist.onScreen({20, 20}));
        for (const QPoint pixel : {QPoint(150, 180), QPoint(60, 90), QPoint(30, 40)}) {
            QTest::mouseMove(artist.canvas(), artist.onScreen(pixel));
            compareWithRepaint(artist);
        }
        QTest::mouseRelease(artist.canvas(), Qt::LeftButton, {}, artist.onScreen({30, 40}));
        compareWithRepaint(artist);
        QCOMPARE(artist.steps(), 1);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        compareWithRepaint(artist);
    }

    void aLayeredFileOpensAsAnUntitledProjectOrOffersItsMergedPicture() {
        const Scratch scratch;
        StudioDriver studio;
        const QImage red = filledImage({8, 8}, 0xffff0000);
        studio.open(scratch.write("a.psd", photoshopFile({{"a", red}, {"b", red}}, red)));
        QVERIFY(isUntitled(studio.documents.skin()));
        QCOMPARE(studio.documents.project().layers.size(), 2);

        studio.open(scratch.write("b.psd", photoshopFile({{"a", red}, {.name = "Curves", .block = "curv"}},
                                                         filledImage({8, 8}, 0xff800000))));
        const auto* offer = studio.window.findChild<QMessageBox*>();
        QVERIFY(offer != nullptr);
        VERIFY_CONTAINS(offer->text(), "“Curves” is an adjustment layer");
        clickNamed(*offer, "Open the Merged Picture");
        QCOMPARE(studio.documents.project().cels.first().image.pixels().pixel(0, 0), 0xff800000);
    }

    void init() { QSettings().clear(); }

    void aNewProjectSaysWhatToDrawAndGivesTheCanvasHalfTheWindow() {
        ProjectArtist artist;
        QVERIFY(isUntitled(artist.documents.skin()) && !artist.documents.current().isModified());
        QCOMPARE(artist.window.findChild<VerdictBadge*>()->text(), "Draw idle");
        const QPoint corner = artist.onScreen({0, 0});
        const QSize canvas = artist.canvas()->size();
        QCOMPARE(artist.window.size(), QSize(1280, 720));
        QVERIFY2(2 * canvas.width() * canvas.height() >= 1280 * 720, qPrintable(toText(canvas)));
        QVERIFY(childNamed<QTreeWidget>(artist.window, "Layers")->isVisible() &&
                childNamed<QLineEdit>(artist.window, "Hex")->isVisible());
        for (const Qt::Key tool : {Qt::Key_H, Qt::Key_G, Qt::Key_V}) {
            artist.press(tool);
            QCOMPARE(artist.onScreen({0, 0}), corner);
            QCOMPARE(artist.canvas()->size(), canvas);
        }
    }

    void linesAndColourStayOnTheirOwnLayersThroughASave() {
        const Scratch scratch;
        ProjectArtist artist;
        artist.useColour("#000000");
        artist.stroke({{60, 60}, {120, 60}, {120, 120}, {60, 120}, {60, 60}});
        artist.press(Qt::Key_N, Qt::ShiftModifier);
        artist.press(Qt::Key_BracketLeft, Qt::ControlModifier);
        artist.press(Qt::Key_G);
        artist.pick("Stop at lines of", "All layers");
        artist.useColour("#ff0000");
        artist.stroke({{90, 90}});
        QCOMPARE(artist.layer(1).size(), QSize(384, 416));
        QCOMPARE(QList({artist.layer(1).pixel(180, 180), artist.layer(2).pixel(180, 180),
                        artist.layer(2).pixel(20, 20)}),
                 QList<QRgb>({0, 0xffff0000, 0}));

        artist.choose("Save", {scratch.path("fox.skinsmith")});
        QVERIFY(!artist.documents.current().isModified());
        const BakedProject saved = inspectPath(scratch.path("fox.skinsmith"));
        QCOMPARE(saved.skin.identity.name, "fox");
        QVERIFY(saved.project == artist.project());
        artist.documents.current().history().setIndex(1);
        QCOMPARE(artist.project().layers.size(), 1);
    }

    void aLockedLayerSaysSoAndAnAlphaLockKeepsTheShape() {
        ProjectArtist artist;
        artist.stroke({{60, 60}, {80, 60}});
        const QRect shape = artist.workspace.drawing.frame().metrics().visible.bounds;
        artist.press(Qt::Key_N, Qt::ShiftModifier);
        artist.press(Qt::Key_Down, Qt::AltModifier);
        artist.choose("Lock Its Alpha");
        artist.useColour("#0000ff");
        artist.stroke({{70, 30}, {70, 90}});
        QCOMPARE(artist.workspace.drawing.frame().metrics().visible.bounds, shape);
        QCOMPARE(artist.pixels().pixel(70, 60), 0xff0000ff);
        artist.choose("Lock the Layer");
        const int steps = artist.steps();
        artist.stroke({{62, 60}});
        artist.press(Qt::Key_V);
        artist.stroke({{62, 60}, {90, 90}});
        QCOMPARE(artist.steps(), steps);
        VERIFY_CONTAINS(childNamed<QLabel>(artist.window, "Notice")->text(), "is locked");
    }

    void framesAreCopiedAndPaintedTogether() {
        ProjectArtist artist;
        artist.stroke({{60, 60}});
        artist.choose("Copy the Frames");
        LayerRows* rows = artist.window.findChild<LayerRows*>();
        QTest::mouseClick(rows, Qt::LeftButton, {}, rows->boxOf(1, 1).center());
        QTest::mouseClick(rows, Qt::LeftButton, Qt::ShiftModifier, rows->boxOf(1, 2).center());
        artist.choose("Paste over the Frames");
        artist.choose("Paint on All the Selected Frames");
        artist.stroke({{100, 100}});
        QList<int> alphas;
        for (const int frame : {1, 2, 3, 4}) {
            alphas << qAlpha(artist.layer(1, frame).pixel(120, 120))
                   << qAlpha(artist.layer(1, frame).pixel(200, 200));
        }
        QCOMPARE(alphas, QList({255, 0, 255, 255, 255, 255, 0, 0}));
    }

    void movingALayerLosesNothingAndUndoRestoresTheSelection() {
        ProjectArtist artist;
        artist.stroke({{20, 60}});
        const QImage before = artist.pixels();
        artist.press(Qt::Key_V);
        artist.stroke({{100, 100}, {40, 100}});
        QCOMPARE(artist.workspace.drawing.frame().metrics().visible.count, 0);
        artist.stroke({{40, 100}, {100, 100}});
        QCOMPARE(artist.pixels(), before);

        artist.press(Qt::Key_M);
        artist.stroke({{5, 45}, {35, 75}});
        const QRect selected = artist.workspace.drawing.selectionBox();
        artist.stroke({{20, 60}, {70, 60}});
        artist.press(Qt::Key_D, Qt::ControlModifier);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(artist.workspace.drawing.selectionBox(), selected);
    }

    void aSelectionTurnsAboutItsPivotAndWarps() {
        ProjectArtist artist;
        artist.stroke({{130, 100}});
        artist.choose("Turn and Scale about a Pivot");
        artist.stroke({{96, 104}, {100, 100}});
        artist.choose("Rotate Right");
        QVERIFY(artist.workspace.drawing.frame().metrics().solid.bounds.contains(100, 130));
        artist.choose("Warp");
        artist.stroke({{100, 130}, {106, 130}});
        QVERIFY(artist.workspace.drawing.frame().metrics().solid.bounds.contains(106, 130));
    }

    void theStabiliserEvensOutAShakyStroke() {
        const auto heightWith = [](int smoothing) {
            ProjectArtist artist;
            artist.workspace.drawing.options.edit([=](ToolOptions& options) {
                options.smoothing = smoothing;
                options.size = 2;
            });
            QList<QPoint> path(8, {20, 100});
            for (int step = 0; step < 30; ++step) {
                path.append({20 + (4 * step), step % 2 == 0 ? 94 : 106});
            }
            artist.stroke(path << QPoint(150, 100));
            QVERIFY(artist.workspace.drawing.frame().metrics().visible.bounds.right() >= 149);
            QCOMPARE(artist.workspace.drawing.frame().metrics().solid.bounds.height() < 6, smoothing > 0);
        };
        heightWith(0);
        heightWith(7);
    }

    void theHueOfAWholeSkinChangesInOneStep() {
        Artist artist(samplePath());
        const Skin before = artist.documents.skin();
        Artist::withDialog([&] { artist.press(Qt::Key_U, Qt::ControlModifier); },
                           [](QWidget& dialog) {
                               childNamed<QSpinBox>(dialog, "Hue")->setValue(90);
                               childNamed<QComboBox>(dialog, "Apply to")->setCurrentText("Whole skin");
                               clickNamed(dialog, "Apply");
                           });
        QCOMPARE(artist.steps(), 1);
        QVERIFY(artist.documents.skin().frameAt({Review, 5}).pixels() !=
                before.frameAt({Review, 5}).pixels());
        QCOMPARE(artist.documents.skin().frameAt({Review, 5}).metrics().solid.count,
                 before.frameAt({Review, 5}).metrics().solid.count);
    }

    void aPetThatIsSavedAsAProjectRemembersItsExport() {
        const Scratch scratch;
        const QString pet = copySample(scratch, "thunder-smith", "pet");
        const FileSet files = treeOf(pet);
        Artist artist(pet);
        artist.choose("New Layer");
        QCOMPARE(artist.documents.project().layers.size(), 2);
        artist.choose("Save as a Project…", {scratch.path("a.skinsmith")});
        artist.choose("Export as a Pet…", {scratch.path("out")});
        QVERIFY(artist.takeOutcome().didWork());
        artist.press(Qt::Key_B);
        artist.useColour("#00ff00");
        artist.stroke({{96, 100}});
        artist.press(Qt::Key_E, Qt::ControlModifier | Qt::AltModifier);
        QVERIFY(artist.takeOutcome().didWork());
        QCOMPARE(inspectPath(scratch.path("out")).skin.frames[0].pixels().pixel(96, 100), 0xff00ff00);
        QCOMPARE(treeOf(pet), files);

        artist.save();
        QVERIFY(QDir(scratch.path("out")).removeRecursively());
        QCOMPARE(runCli({"export", scratch.path("a.skinsmith")}).status, 0);
        QCOMPARE(inspectPath(scratch.path("out")).skin.frames[0].pixels(), artist.pixels());
    }

    void anImportIsCutAgainAfterReopening() {
        const Scratch scratch;
        QImage strip(1200, 400, QImage::Format_ARGB32);
        strip.fill(0xffff00ff);
        for (int pose = 0; pose < 4; ++pose) {
            QPainter(&strip).fillRect(100 + (300 * pose), 40, 100 + (4 * pose), 320,
                                      QColor(20, 160, 40 * pose));
        }
        scratch.write("raw/waving.png", strip);
        runCli({"import", scratch.path("raw"), "-o", scratch.path("a.skinsmith")});
        QVERIFY(QDir(scratch.path("raw")).removeRecursively());

        const BakedProject opened = inspectPath(scratch.path("a.skinsmith"));
        const Project& project = opened.project;
        QCOMPARE(project.cels.first().rect().height(), 320);
        RawArt art = *rememberedArtOf(project, Waving);
        art.clips.first().cuts = {300, 600, 750, 900};
        const BakedProject cut = importInto(opened, art, {})->after;
        QCOMPARE(cut.skin.clips[Waving].stepCount(), 5);
        QCOMPARE(cut.skin.frameAt({Waving, 0}).metrics().solid.bounds.height(),
                 opened.skin.frameAt({Waving, 0}).metrics().solid.bounds.height());
    }

    void aRepairGoesOnInAProjectAndCanBeSwitchedOffByKind() {
        Artist artist(flawedSamplePath());
        const QImage original = artist.documents.skin().frameAt({Failed, 0}).pixels();
        Artist::withDialog([&] { artist.press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier); },
                           [](QWidget& dialog) {
                               clickNamed(dialog, "Jump");
                               QPushButton* repair = childNamed<QPushButton>(dialog, "Repair");
                               QTRY_VERIFY_WITH_TIMEOUT(repair->isEnabled(), Artist::patienceMs);
                               repair->click();
                           });
        const QStringList lines = linesOf(artist.documents.inspection());
        QCOMPARE(lines.filter(QRegularExpression(" error|fringe|jitter|no-lift")),
                 QStringList{"motion.no-lift warning jumping"});
        QVERIFY(lostByFlattening(artist.documents.baked()).contains("the art at its original size"));
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(artist.documents.skin().frameAt({Failed, 0}).pixels(), original);
    }

    void anUntitledProjectIsRecovered() {
        const Scratch scratch;
        ProjectArtist artist;
        artist.stroke({{60, 60}});
        RecoveryKeeper keeper(artist.documents.current(), scratch.path());
        QVERIFY(keeper.keepNow());
        const Result<RecoveredWork> work =
            readRecoveryFile(QDir(scratch.path()).entryInfoList({"*.recovery"}).value(0).filePath());
        QVERIFY(work && work->project == artist.project());
    }

    void aFormatsMenuShowsOnlyWhileItIsOpen() {
        Artist artist(samplePath());
        QVERIFY(!shownMenus(artist.window).contains("Package") &&
                !shownMenus(artist.window).contains("Sprites"));
        artist.open(sourcePath("resources/samples/meadow"));
        QVERIFY(shownMenus(artist.window).contains("Sprites"));
        artist.open(sourcePath("resources/samples/thunder-smith-package"));
        QVERIFY(shownMenus(artist.window).contains("Package") &&
                !shownMenus(artist.window).contains("Sprites"));
    }

    void beforeAndAfterZoomsAndPans() {
        BeforeAfterView view;
        const BakedProject skin = TestAtlas().inspected();
        view.setVersions(skin, skin);
        view.setClip("idle", 0);
        showAt(view, {800, 300});
        const QImage fitted = view.grab().toImage();
        turnWheel(&view, {600, 150}, 3);
        QCOMPARE(view.viewport().zoom(), 4);
        const QPointF corner = view.viewport().artRect().topLeft();
        drag(&view, {100, 100}, {130, 120});
        QCOMPARE(view.viewport().artRect().topLeft(), corner + QPointF(30, 20));
        QVERIFY(view.grab().toImage() != fitted);
    }
};

SKINSMITH_TEST(StudioProjectsTest)

} // namespace skinsmith::test

#include "studio_projects_test.moc"
