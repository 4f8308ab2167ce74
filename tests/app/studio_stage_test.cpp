#include "tests/app/studio_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/input.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "widgets/canvas/canvas.h"
#include "widgets/stage/stage_handles.h"
#include "widgets/stage/story_strip.h"

#include <QLineEdit>

namespace skinsmith::test {

class StudioStageTest : public QObject {
    Q_OBJECT

    struct Director : StudioDriver {
        Director() {
            open(samplePath());
            workspace.view.set(View::Stage);
            documents.player().selectFrame({Idle, 0});
            QCoreApplication::processEvents();
            handles = window.findChild<StageHandles*>();
        }

        QPoint at(int x, int y) const { return window.findChild<StageView*>()->toView().map(QPoint(x, y)); }
        const StageSetup& setup() const { return workspace.stage.setup(); }

        StageHandles* handles = nullptr;
    };

private slots:
    void thingsAreDraggedScaledFlippedAndTheCommandLineAgrees() {
        Director studio;
        drag(studio.handles, studio.at(440, 400), studio.at(300, 404));
        QVERIFY(qAbs(studio.setup().character.move.x() + 140) < 3);
        QCOMPARE(studio.setup().character.move.y(), 0);
        const QPoint corner = studio.handles->scaleHandle().center().toPoint();
        drag(studio.handles, corner, corner + QPoint(-20, 50));
        QVERIFY(studio.setup().character.scale < 0.9);
        QTest::mouseClick(studio.handles, Qt::LeftButton, {},
                          studio.handles->flipHandle().center().toPoint());
        QVERIFY(studio.setup().character.isFlipped);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!studio.setup().character.isFlipped && studio.setup().character.scale < 0.9);

        QTest::mouseDClick(studio.handles, Qt::LeftButton, {}, studio.at(600, 555));
        QTest::keyClicks(childNamed<QLineEdit>(*studio.handles, "Words on the stage"), "Shipped");
        QCOMPARE(studio.setup().texts.status, "Shipped");

        const Scratch scratch;
        QVERIFY(writeStagePreset(scratch.path("a.json"), studio.workspace.stage.preset()));
        QCOMPARE(
            runCli({"stage", samplePath(), "--preset", scratch.path("a.json"), "-o", scratch.path("cli.png")})
                .status,
            0);
        studio.choose("Export the Stage…", {scratch.path("window.png")});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(scratch.path("window.png")), Director::patienceMs);
        QCOMPARE(pixelsOf(scratch.path("window.png")), pixelsOf(scratch.path("cli.png")));
    }

    void aSpaceOnComingFromTheCanvasAddsNoBeat() {
        Director studio;
        studio.workspace.view.set(View::Frame);
        studio.window.findChild<Canvas*>()->setFocus();
        studio.workspace.view.set(View::Stage);
        QTest::keyClick(studio.window.focusWidget(), Qt::Key_Space);
        QVERIFY(studio.setup().story.isEmpty());
    }

    void aStoryFromBeforeTheFirstVisitIsOnItsStrip() {
        StudioDriver studio;
        studio.open(samplePath());
        studio.workspace.stage.edit([](StageSetup& setup) { setup.story = {{"idle"}, {"failed"}}; });
        studio.workspace.view.set(View::Stage);
        StudioDriver::waitForLayout();
        auto* strip = studio.window.findChild<StoryStrip*>();
        QTest::mouseClick(strip, Qt::LeftButton, {}, strip->boxOf(1).center().toPoint());
        QCOMPARE(studio.workspace.stage.shot().frame.clip, int{Failed});
    }

    void aStoryIsEditedOnItsStrip() {
        Director studio;
        clickNamed(studio.window, "All Nine States");
        auto* strip = studio.window.findChild<StoryStrip*>();
        QTest::mouseClick(strip, Qt::LeftButton, {}, strip->boxOf(4).center().toPoint());
        QCOMPARE(studio.workspace.stage.shot().frame.clip, int{Failed});
        clickNamed(studio.window, "Remove the Beat");
        QCOMPARE(studio.setup().story.size(), 8);
        const QRect first = strip->boxOf(0).toRect();
        drag(strip, {first.right(), 10}, {2 * first.right(), 10});
        QVERIFY(studio.setup().story.first().seconds > 4);
    }

    void severalSkinsStandInALineUp() {
        const Scratch scratch;
        QCOMPARE(runCli({"stage", samplePath(), flawedSamplePath(), "--line-up", "--layers", "character",
                         "-o", scratch.path("a.png")})
                     .status,
                 0);
        const QImage picture = pixelsOf(scratch.path("a.png"));
        QVERIFY(qAlpha(picture.pixel(295, 400)) == 255 && qAlpha(picture.pixel(665, 400)) == 255 &&
                qAlpha(picture.pixel(480, 400)) == 0);

        QStringList arguments{"stage", "--line-up", "--layers", "character", "-o", scratch.path("b.png")};
        for (const QString name : {"a", "b", "c", "d", "e", "f", "g"}) {
            arguments.append(scratch.writePet(name));
        }
        QCOMPARE(runCli(arguments).status, 0);
        const QImage seven = pixelsOf(scratch.path("b.png"));
        const QRect all = Frame(seven).metrics().solid.bounds;
        QVERIFY(all.left() > 110 && all.right() < 850);
        const int backFeet = Frame(seven.copy(all.left(), 0, 30, 600)).metrics().solid.bounds.bottom();
        QCOMPARE_GT(all.bottom() - backFeet, 60);
    }
};

SKINSMITH_TEST(StudioStageTest)

} // namespace skinsmith::test

#include "studio_stage_test.moc"
