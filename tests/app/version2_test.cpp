#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/model/look.h"
#include "tests/app/artist.h"
#include "tests/support/drawings.h"
#include "tests/support/fixtures.h"
#include "tests/support/input.h"
#include "tests/support/programs.h"
#include "tests/support/spoilers.h"
#include "tests/support/suite.h"
#include "widgets/carry/pin_view.h"
#include "widgets/review/compass_view.h"
#include "widgets/stage/stage_view.h"

namespace skinsmith::test {

class Version2Test : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void initTestCase() {
        QCOMPARE(runCli({"animate", samplePath(), "--look", "-o", m_scratch.path("pet")}).status, 0);
    }

    void newConvertAndBriefOfferIt() {
        QCOMPARE(runCli({"new", "pet", "--pet-version", "2", "-o", m_scratch.path("blank")}).status, 0);
        QCOMPARE(linesOf(inspectPath(m_scratch.path("blank"))).filter("frame.empty").size(), 57 + 16);
        QCOMPARE(runCli({"convert", m_scratch.path("pet"), "--to", "pet", "--pet-version", "1", "-o",
                         m_scratch.path("old")})
                     .status,
                 0);
        QCOMPARE(pixelsOf(m_scratch.path("old/spritesheet.webp")),
                 pixelsOf(samplePath() + "/spritesheet.webp"));
        QCOMPARE(runCli({"convert", m_scratch.path("old"), "--to", "pet", "--pet-version", "2", "-o",
                         m_scratch.path("again")})
                     .status,
                 0);
        QCOMPARE(pixelsOf(m_scratch.path("again/spritesheet.webp")),
                 pixelsOf(m_scratch.path("pet/spritesheet.webp")));
        VERIFY_CONTAINS(runCli({"brief", "pet", "--pet-version", "2"}).out, "look-row-10.png");
        QVERIFY(!runCli({"brief", "pet"}).out.contains("°"));
        QCOMPARE(runCli({"new", "package", "--pet-version", "2", "-o", m_scratch.path("no")}).status, 2);
        VERIFY_CONTAINS(runCli({"animate", m_scratch.path("pet"), "--look", "-o", m_scratch.path("no")}).err,
                        "already");
    }

    void theFaceTurnsEachWayAndTheNeutralCellIsFilled() {
        const QString drawing = m_scratch.write("imp.png", drawnBiped());
        QCOMPARE(runCli({"animate", drawing, "--contract", "codex-pet", "-o", m_scratch.path("imp")}).status,
                 0);
        QCOMPARE(runCli({"animate", m_scratch.path("imp"), "--look", "-o", m_scratch.path("imp2")}).status,
                 0);
        const Skin pet = inspectPath(m_scratch.path("imp2")).skin;
        QCOMPARE(pet.frameAt({Idle, 6}).pixels(), pet.frameAt({Idle, 0}).pixels());
        const auto eyesIn = [&](FrameRef frame) {
            const QImage& pixels = pet.frameAt(frame).pixels();
            return boundsOf({pixels.size(), [&](QPoint point) {
                                 return point.y() < 80 && qAlpha(pixels.pixel(point)) == 255 &&
                                        colourGap(pixels.pixel(point), qRgb(30, 20, 30)) < 12;
                             }});
        };
        for (const int step : {0, 4, 8, 12}) {
            const QPointF moved = QRectF(eyesIn({Look, step})).center() - QRectF(eyesIn({Idle, 0})).center();
            QCOMPARE_GT(QPointF::dotProduct(moved, lookDirectionOf(step)), 5);
            QVERIFY(headAreaOf(pet).contains(eyesIn({Look, step})));
        }
    }

    void withNoFaceItAsksForOneClick() {
        const QString blocks = m_scratch.writePet("blocks");
        m_scratch.write("blocks/spritesheet.webp",
                        TestAtlas().paint(Idle, 0, TestAtlas::body, qRgb(90, 140, 200)).image());
        const ProgramRun refused = runCli({"animate", blocks, "--look", "-o", m_scratch.path("blocks2")});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "--face");
        QVERIFY(!QFileInfo::exists(m_scratch.path("blocks2")));
        QCOMPARE(
            runCli({"animate", blocks, "--look", "--face", "3,3", "-o", m_scratch.path("blocks2")}).status,
            2);
        QCOMPARE(
            runCli({"animate", blocks, "--look", "--face", "96,60", "-o", m_scratch.path("blocks2")}).status,
            0);

        Artist artist(blocks);
        Artist::withDialog([&] { artist.choose("Make the Look Poses"); },
                           [](QWidget& dialog) {
                               auto* view = dialog.findChild<PinView*>();
                               QTest::mouseClick(view, Qt::LeftButton, {}, view->toView({96, 60}).toPoint());
                               clickNamed(dialog, "Make the Look Poses");
                           });
        QVERIFY(lookClipOf(artist.documents.skin()));
    }

    void aDrawnMainPoseIsKeptAndThoseBesideItLeadToIt() {
        const Skin plain = inspectPath(m_scratch.path("pet")).skin;
        QImage right = plain.frameAt({Look, 4}).pixels();
        QPainter(&right).fillRect(88, 120, 16, 16, Qt::magenta);
        QCOMPARE(runCli({"animate", samplePath(), "--look", "--pose",
                         "look-right=" + m_scratch.write("right.png", right), "-o", m_scratch.path("drawn")})
                     .status,
                 0);
        const Skin pet = inspectPath(m_scratch.path("drawn")).skin;
        for (const int step : {0, 3, 4, 5, 8, 12}) {
            const bool isMarked =
                colourGap(pet.frameAt({Look, step}).pixels().pixel(96, 128), qRgb(255, 0, 255)) < 40;
            QCOMPARE(isMarked, std::abs(step - 4) <= 1);
        }
        QCOMPARE(pet.frameAt({Look, 11}).pixels(), plain.frameAt({Look, 11}).pixels());
    }

    void aSkinThatCannotBeOpenedIsNotTakenForADrawing() {
        m_scratch.write("broken/pet.json", "{");
        for (const QString& path : {m_scratch.path("broken"), m_scratch.write("broken.skinsmith", "PK")}) {
            QCOMPARE(runCli({"animate", path, "--look", "-o", m_scratch.path("no")}).err,
                     runCli({"info", path}).err);
        }
    }

    void aBareAtlasKeepsItsLookPosesInAFolder() {
        QCOMPARE(
            runCli({"repair", m_scratch.path("pet/spritesheet.webp"), "-o", m_scratch.path("bare")}).status,
            0);
        QVERIFY(inspectPath(m_scratch.path("bare")).skin.findClip(lookClipId));
    }

    void lookRowsAreImportedEachAtItsOwnScale() {
        Skin pet = inspectPath(m_scratch.path("pet")).skin;
        const QList<int> lefts{0, 200, 400, 600, 800, 1000, 1200, 1400};
        m_scratch.write("raw/idle.png", rawStripOf(pet, Idle, 1.5, 0xffff00ff, lefts.first(6)));
        m_scratch.write("raw/look-row-9.png", rawStripOf(pet, Look, 1.2, 0xffff00ff, lefts));
        pet.clips[Look].steps.remove(0, 8);
        m_scratch.write("raw/look-row-10.png", rawStripOf(pet, Look, 1.8, 0xffff00ff, lefts));
        for (const char* output : {"imported", "imported.skinsmith"}) {
            runCli(
                {"import", m_scratch.path("raw"), "--contract", "codex-pet", "-o", m_scratch.path(output)});
            const Inspection imported = inspectPath(m_scratch.path(output));
            QCOMPARE(imported.skin.clips[Look].stepCount(), 16);
            QCOMPARE(linesOf(imported).filter(" look"), QStringList());
        }
        VERIFY_CONTAINS(runCli({"import", m_scratch.path("raw"), "-o", m_scratch.path("nine")}).out,
                        "codex-pet");
    }

    void thePetFollowsThePointerOnTheStageAndTheBoard() {
        StudioDriver studio;
        studio.open(m_scratch.path("pet"));
        studio.documents.player().selectFrame({Idle, 0});
        studio.workspace.view.set(View::Stage);
        QTRY_VERIFY_WITH_TIMEOUT(studio.workspace.stage.isReady(), StudioDriver::patienceMs);
        // On the window's thread, labels vary for the reason given at drawLabel().
        studio.workspace.stage.edit([](StageSetup& setup) { setup.layers.setFlag(StageLayer::Ui, false); });
        auto* stage = studio.window.findChild<StageView*>();
        const auto seenWithPointerAt = [](QWidget* view, QPointF point) {
            QMouseEvent move(QEvent::MouseMove, point, view->mapToGlobal(point), Qt::NoButton, Qt::NoButton,
                             {});
            QApplication::sendEvent(view, &move);
            return view->grab().toImage();
        };
        const QImage resting = stage->grab().toImage();
        const QRectF box = stage->pictureBox();
        const QImage left = seenWithPointerAt(stage, {box.left() + 2, box.center().y()});
        QVERIFY(left != resting && left != seenWithPointerAt(stage, {box.right() - 2, box.center().y()}));
        QCOMPARE(seenWithPointerAt(stage, {0, 0}), resting);

        studio.workspace.view.set(View::Review);
        auto* compass = studio.window.findChild<CompassView*>();
        QVERIFY(!compass->isVisible());
        studio.documents.player().selectFrame({Look, 0});
        QVERIFY(compass->isVisible());
        const QPointF east((compass->width() / 4.0) +
                               (0.4 * std::min(compass->width() / 2, compass->height())),
                           compass->height() / 2.0);
        const QImage up = compass->grab().toImage();
        QVERIFY(seenWithPointerAt(compass, east) != up);
        QTest::mouseClick(compass, Qt::LeftButton, {}, east.toPoint());
        QCOMPARE(studio.documents.player().frame(), FrameRef({Look, 4}));
    }

    void theStudioUpgradesAProjectInOneUndoStep() {
        StudioDriver studio;
        studio.choose("Open the Sample Puppet");
        QTRY_VERIFY_WITH_TIMEOUT(studio.documents.baked().hasOwnFile(), StudioDriver::patienceMs);
        studio.choose("Make the Look Poses");
        QCOMPARE(studio.documents.skin().clipCount(), 10);
        QTRY_COMPARE_WITH_TIMEOUT(studio.documents.contract().id, "codex-pet", StudioDriver::patienceMs);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.documents.skin().clipCount(), 9);
    }
};

SKINSMITH_TEST(Version2Test)

} // namespace skinsmith::test

#include "version2_test.moc"
