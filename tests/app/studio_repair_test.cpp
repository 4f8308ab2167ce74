#include "core/formats/project/project_file.h"
#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/import/project_import.h"
#include "core/repair/repair.h"
#include "tests/app/studio_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/spoilers.h"
#include "tests/support/suite.h"
#include "widgets/findings/findings_tree.h"
#include "widgets/import/cut_out_dialog.h"
#include "widgets/import/import_dialog.h"
#include "widgets/import/strip_cuts_view.h"
#include "widgets/import/video_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QSpinBox>
#include <QStandardPaths>

namespace skinsmith::test {

class StudioRepairTest : public QObject {
    Q_OBJECT

    /// Calls `use` on the next dialog of that kind that comes up, for as long as the timer lives.
    template <typename Dialog>
    static std::unique_ptr<QTimer> whenShown(const std::function<void(Dialog&)>& use) {
        auto timer = std::make_unique<QTimer>();
        QObject::connect(timer.get(), &QTimer::timeout, [use, self = timer.get()] {
            if (const QPointer dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                self->stop();
                use(*dialog);
                // A failed check must not leave it waiting.
                if (dialog && dialog->isVisible()) {
                    dialog->reject();
                }
            }
        });
        timer->start(10);
        return timer;
    }

    static void pressWhenReady(QDialog& dialog, const QString& button) {
        QTRY_VERIFY_WITH_TIMEOUT(childNamed<QPushButton>(dialog, button)->isEnabled(),
                                 StudioDriver::patienceMs);
        clickNamed(dialog, button);
    }

private slots:
    void init() { QSettings().clear(); }

    void aFixIsOfferedOnItsFindingAndIsOneUndoStep() {
        const Scratch scratch;
        const TestAtlas atlas = TestAtlas()
                                    .paint(Idle, 1, {30, 30, 3, 3}, 0xff3c645a)
                                    .paint(Idle, 1, {140, 40, 12, 12}, 0xff3c645a);
        StudioDriver studio;
        studio.open(scratch.write("a.png", atlas.image()));
        studio.press(Qt::Key_F8);
        const auto user = whenShown<RepairDialog>([&](RepairDialog& dialog) {
            auto* specks = childNamed<QListWidget>(dialog, "Erase");
            specks->setCurrentRow(1);
            QTest::keyClick(specks, Qt::Key_Space);
            QVERIFY(!studio.documents.current().isModified());
            pressWhenReady(dialog, "Fix");
        });
        clickNamed(studio.window, "Fix…");
        QCOMPARE(studio.documents.skin().sheet->pixels, TestAtlas().image());
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.documents.skin().sheet->pixels, atlas.image());
    }

    void aRepairedProjectIsShownWithoutItsFringe() {
        StudioDriver studio;
        studio.open(flawedSamplePath());
        const auto user =
            whenShown<RepairDialog>([](RepairDialog& dialog) { pressWhenReady(dialog, "Repair"); });
        studio.press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        studio.waitUntilOpen();

        QVERIFY(studio.workspace.canvas.value().showsExportedPixels);
    }

    void enterAcceptsAFix() {
        const Scratch scratch;
        StudioDriver studio;
        studio.open(scratch.write("a.png", TestAtlas().dot(Idle, 0, {1, 1}, 0x00ff0000).image()));
        studio.press(Qt::Key_F8);
        const auto user = whenShown<RepairDialog>([](RepairDialog& dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(dialog.repair() != nullptr, StudioDriver::patienceMs);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        studio.press(Qt::Key_F, Qt::ShiftModifier);
        QCOMPARE(studio.documents.skin().sheet->pixels, TestAtlas().image());
    }

    void conformingAVersion2SheetCanBeUndoneAndSaved() {
        const Scratch scratch;
        StudioDriver studio;
        studio.open(scratch.writePet("pet", json("{'spriteVersionNumber': 2}"), 2));
        const auto user =
            whenShown<RepairDialog>([](RepairDialog& dialog) { pressWhenReady(dialog, "Conform"); });
        studio.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(studio.documents.contract().id, "smolforge");
        QCOMPARE(studio.documents.skin().clipCount(), 9);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.documents.contract().id, "codex-pet");
        QVERIFY(!studio.documents.chosenContract());
        QCOMPARE(studio.documents.skin().clipCount(), 10);
        QVERIFY(!studio.documents.current().isModified());
        studio.press(Qt::Key_Y, Qt::ControlModifier);
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(!studio.documents.current().isModified(), StudioDriver::patienceMs);
        QCOMPARE(linesOf(inspectPath(scratch.path("pet"))), QStringList());
    }

    void aStripIsRecutByHandAndMatchedToTheOpenSkin() {
        const Scratch scratch;
        const BakedProject sample = inspectPath(samplePath(), smolForge());
        // The first two poses run into each other.
        const Result<RawArt> art = readRawArt(
            scratch.write("waving.png", rawStripOf(sample.skin, Idle, 2, 0xfff00ce6, {0, 70, 400, 600})));
        ImportDialog dialog({}, *art, sample);
        showAt(dialog, {860, 700});
        QCOMPARE(dialog.focusWidget(), childNamed<QComboBox>(dialog, "Into"));
        auto* cuts = dialog.findChild<StripCutsView*>();
        QTRY_VERIFY_WITH_TIMEOUT(dialog.repair() != nullptr && dialog.findChild<QThreadPool*>() == nullptr,
                                 StudioDriver::patienceMs);
        VERIFY_CONTAINS(dialog.repair()->undone.join(' '), "found 3 poses, and its row takes 4");

        QTest::mouseDClick(cuts, Qt::LeftButton, {}, {cuts->xOf(200), 40});
        drag(cuts, {cuts->xOf(200), 40}, {cuts->xOf(266), 40});
        QVERIFY(std::abs(dialog.request().art.clips[0].cuts->first() - 266) < 12);
        QTRY_VERIFY_WITH_TIMEOUT(dialog.repair() != nullptr, StudioDriver::patienceMs);
        const Skin& skin = dialog.repair()->after.skin;
        QVERIFY(std::abs(skin.frameAt({Waving, 3}).metrics().solid.bounds.height() -
                         sample.skin.frameAt({Idle, 3}).metrics().solid.bounds.height()) <= 4);
        QCOMPARE(skin.frameAt({Idle, 0}).pixels(), sample.skin.frameAt({Idle, 0}).pixels());
    }

    void aStrokeCorrectsAnImportsCutOutAndIsRemembered() {
        const Scratch scratch;
        const QRgb blot = 0xff20c040;
        QImage strip = rawStripOf(inspectPath(samplePath()).skin, Idle, 2, 0xfff00ce6, {0, 400, 800, 1200});
        const QPoint spot(192, strip.height() / 2);
        QPainter(&strip).fillRect(QRect(spot, QSize(30, 30)), blot);
        ImportDialog dialog({}, *readRawArt(scratch.write("waving.png", strip)), std::nullopt);
        showAt(dialog, {860, 700});
        const auto blotArea = [&] {
            std::ignore =
                QTest::qWaitFor([&] { return dialog.repair() != nullptr; }, StudioDriver::patienceMs);
            const QImage frame = dialog.repair()->after.skin.frameAt({Waving, 0}).pixels();
            return areaOf(
                {frame.size(), [&](QPoint point) { return colourGap(frame.pixel(point), blot) < 10; }});
        };
        QCOMPARE_GT(blotArea(), 50);
        QTimer::singleShot(0, [&] {
            auto* cutOut = dialog.findChild<CutOutDialog*>();
            auto* view = cutOut->findChild<CutOutView*>();
            QTest::keyClick(childNamed<QComboBox>(*cutOut, "Stroke"), Qt::Key_Down);
            drag(view, view->toView(spot + QPoint(12, 15)), view->toView(spot + QPoint(18, 15)));
            clickNamed(*cutOut, "Use It");
        });
        clickNamed(dialog, "Cut-out…");
        QCOMPARE(blotArea(), 0);
        const Project saved = *decodeProject(*encodeProject(dialog.repair()->after.project, {}), {});
        QCOMPARE(rememberedArtOf(saved, Waving)->clips.first().strokes,
                 dialog.request().art.clips.first().strokes);
    }

    void aLinkedSourceIsImportedWheneverItIsSaved() {
        const Scratch scratch;
        const QString source = scratch.write("a.aseprite", asepriteFile({0xffff0000}, "idle"));
        QCOMPARE(
            runCli({"import", source, "--contract", "clanker", "--link", "-o", scratch.path("a")}).status, 0);
        StudioDriver studio;
        studio.open(scratch.path("a"));
        const auto colour = [&] { return studio.documents.skin().frameAt({}).pixels().pixel(11, 23); };
        for (const QRgb saved : {0xff00ff00, 0xff0000ff}) {
            scratch.write("a.aseprite", asepriteFile({saved}, "idle"));
            QTRY_COMPARE_WITH_TIMEOUT(colour(), saved, StudioDriver::patienceMs);
        }
        scratch.write("a.aseprite", asepriteFile({0xffffffff}, "move"));
        QTRY_VERIFY_WITH_TIMEOUT(studio.banner().contains("were left out: move"), StudioDriver::patienceMs);
        scratch.write("a.aseprite", QByteArray("half"));
        QTRY_VERIFY_WITH_TIMEOUT(!studio.banner().contains("were left out") &&
                                     studio.banner().contains("a.aseprite"),
                                 StudioDriver::patienceMs);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(colour(), 0xff00ff00);
        studio.choose("Unlink the Source");
        QVERIFY(!bytesOf(scratch.path("a/avatar.skinsmith.json")).contains("a.aseprite"));
    }

    void framesOfAVideoAreKeyedLikeAnyOthers_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("WebM") << "run.webm";
        QTest::newRow("MP4") << "run.mp4";
    }

    void framesOfAVideoAreKeyedLikeAnyOthers() {
        QFETCH(QString, file);
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
            QSKIP("ffmpeg is not installed.");
        }
        StudioDriver studio;
        studio.open(sourcePath("resources/samples/thunder-smith-package"));
        VideoDialog dialog(sourcePath("tests/data/" + file));
        showAt(dialog, {860, 640});
        pressWhenReady(dialog, "Whole video");
        childNamed<QListWidget>(dialog, "Frames")->setCurrentRow(3);
        clickNamed(dialog, "End here");
        RawArt art = dialog.art();
        QCOMPARE(art.clips[0].pictures.size(), 4);

        art.clips[0].target = "running-right";
        const Repair repair = *importInto(studio.documents.baked(), art, {});
        QCOMPARE(repair.after.skin.clips[RunRight].stepCount(), 4);
        QCOMPARE(linesOf(repair.after).filter(QRegularExpression("error|fringe|scale")), QStringList());
        for (int step = 0; step < 4; ++step) {
            const QImage& pixels = repair.after.skin.frameAt({RunRight, step}).pixels();
            for (int y = 0; y < pixels.height(); ++y) {
                QVERIFY(std::ranges::none_of(rowOf(pixels, y), [](QRgb pixel) {
                    return qAlpha(pixel) > 128 && qGreen(pixel) > std::max(qRed(pixel), qBlue(pixel)) + 140;
                }));
            }
        }
    }

    void aFileThatIsNoVideoIsNamed() {
        const Scratch scratch;
        const StudioDriver studio;
        const VideoDialog dialog(scratch.write("a.mp4", QByteArray("no")));
        QTRY_VERIFY_WITH_TIMEOUT(childNamed<QLabel>(dialog, "Chosen")->text().contains("a.mp4"),
                                 StudioDriver::patienceMs);
    }
};

SKINSMITH_TEST(StudioRepairTest)

} // namespace skinsmith::test

#include "studio_repair_test.moc"
