#include "core/formats/project/project_format.h"
#include "core/image/pixels.h"
#include "tests/app/artist.h"
#include "tests/support/drawings.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "widgets/common/form_dialog.h"
#include "widgets/puppet/clip_previews.h"
#include "widgets/puppet/pose_layer.h"
#include "widgets/puppet/rig_view.h"

#include <QLabel>
#include <QMimeData>
#include <QSlider>

namespace skinsmith::test {

class StudioPuppetsTest : public QObject {
    Q_OBJECT

    static void animate(Artist& artist, const QString& path) {
        QTimer answer;
        connect(&answer, &QTimer::timeout, [&] {
            if (QWidget* dialog = QApplication::activeModalWidget();
                qobject_cast<FormDialog*>(dialog) != nullptr) {
                clickNamed(*dialog, "Animate");
            }
        });
        answer.start(20);
        artist.choose("Animate a Drawing…", {path});
        QTRY_COMPARE_WITH_TIMEOUT(artist.workspace.layout.value(), WindowLayout::Rig, Artist::patienceMs);
        QTest::qWait(0);
    }

private slots:
    void init() { QSettings().clear(); }

    void aDrawingIsRiggedByAnsweringQuestions() {
        const Scratch scratch;
        Artist artist;
        animate(artist, scratch.write("a.png", drawnBiped()));
        auto* view = artist.window.findChild<RigView*>();
        const auto puppet = [&] { return *artist.documents.project().puppet; };
        const auto prompt = [&] { return childNamed<QLabel>(artist.window, "What to do")->text(); };
        const QPoint hand = view->toView(puppet().bones[puppet().indexOf("arm-2")].end).toPoint();
        VERIFY_CONTAINS(prompt(), "Drag any joint");

        QTest::mouseClick(view, Qt::LeftButton, {}, hand);
        QTest::keyClick(view, Qt::Key_Delete);
        QCOMPARE(prompt(), "Click the other hand.");
        QTest::mouseClick(view, Qt::LeftButton, {}, hand);
        QCOMPARE(puppet().bonesOf(BoneRole::Arm).size(), 2);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        clickNamed(artist.window, "Grow One");
        QVERIFY(puppet().bones[puppet().bonesOf(BoneRole::Arm).last()].isGrown);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        clickNamed(artist.window, "It Has No More");
        VERIFY_CONTAINS(prompt(), "Drag any joint");

        const QPointF neck = puppet().bones[2].joint;
        const double zoom = view->zoom();
        artist.press(Qt::Key_Plus, Qt::ControlModifier);
        QCOMPARE(view->zoom(), 2 * zoom);
        drag(view, view->toView(neck).toPoint(), view->toView(neck + QPointF(0, 10)).toPoint());
        QCOMPARE_LT(QLineF(puppet().bones[2].joint, neck + QPointF(0, 10)).length(), 2);
        QTest::keyClick(view, Qt::Key_Left);
        QCOMPARE_LT(puppet().bones[2].joint.x(), neck.x() - 1);
        QCOMPARE(artist.steps(), 4);

        artist.pick("Body plan", "No legs");
        QCOMPARE(std::pair(puppet().plan, puppet().bonesOf(BoneRole::Leg).size()),
                 std::pair(BodyPlan::Blob, qsizetype{2}));
    }

    void aTakeIsChosenAndAPictureIsDroppedOnAClip() {
        const Scratch scratch;
        Artist artist;
        animate(artist, scratch.write("a.png", drawnBiped()));
        auto* clips = childNamed<ClipPreviews>(artist.window, "Clips");
        auto* takes = childNamed<ClipPreviews>(artist.window, "Takes");
        QTest::mouseClick(clips, Qt::LeftButton, {}, clips->cardOf(Waving).center());
        const auto chooseSecondTake = [&] {
            QTest::mouseClick(takes, Qt::LeftButton, {}, takes->cardOf(1).center());
            return artist.documents.project().clips[Waving].motion;
        };
        QTRY_COMPARE_WITH_TIMEOUT(chooseSecondTake(), "wave/both-hands", Artist::patienceMs);

        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(scratch.write("b.png", drawnBlocky()))});
        QDragEnterEvent enter(clips->cardOf(Review).center(), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop(clips->cardOf(Review).center(), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(clips, &enter);
        QApplication::sendEvent(clips, &drop);
        QCOMPARE_LT(colourGap(artist.documents.skin().frameAt({Review, 0}).pixels().pixel(96, 110),
                              qRgb(90, 180, 130)),
                    10);
        QCOMPARE(artist.documents.all().size(), 1);
    }

    void aDrawingIsGivenAPartAndThenPosed() {
        const Scratch scratch;
        Artist artist;
        animate(artist, scratch.write("a.png", drawnBiped()));
        auto* view = artist.window.findChild<RigView*>();
        clickNamed(artist.window, "Badge");
        QTest::mouseClick(view, Qt::LeftButton, {}, view->toView({120, 190}).toPoint());
        const Puppet puppet = *artist.documents.project().puppet;
        QVERIFY(puppet.indexOf("badge") > 0);
        artist.choose("Animate Layout");

        artist.press(Qt::Key_Home);
        const QImage atRest = artist.pixels();
        const PoseLayer* handles = artist.window.findChild<PoseLayer*>();
        const QPoint hand = handles->placeOf(puppet.indexOf("arm-2"), Grip::Reach).toPoint();
        drag(artist.canvas(), hand, hand - QPoint(0, 70));
        QCOMPARE(artist.steps(), 2);
        QVERIFY(
            QLineF(handles->placeOf(puppet.indexOf("arm-2"), Grip::Reach), hand - QPoint(0, 70)).length() <
            8);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(artist.pixels(), atRest);

        const double breath = artist.documents.project().frames[3].pose->bones["body"].stretch;
        QTest::keyClick(childNamed<QSlider>(artist.window, "Energy"), Qt::Key_Right);
        QVERIFY(artist.documents.project().frames[3].pose->bones["body"].stretch > breath);
    }

    void theCommandLineAnimatesForEachContract() {
        const Scratch scratch;
        const QString drawing = scratch.write("imp.png", drawnBiped());
        for (const QString contract : {"smolforge", "codex-pet", "clanker", "flatland"}) {
            QCOMPARE(
                runCli({"animate", drawing, "-o", scratch.path(contract), "--contract", contract}).status, 0);
            QCOMPARE(runCli({"validate", scratch.path(contract)}).status, 0);
        }
        const QString joints = scratch.write(
            "joints.yaml",
            QByteArray("version: 1\nplan: blob\njoints: [{role: eye, joint: [174, 96], tip: [185, 110]}]\n"));
        QCOMPARE(runCli({"animate", drawing, "-o", scratch.path("a.skinsmith"), "--joints", joints}).status,
                 0);
        QCOMPARE(inspectPath(scratch.path("a.skinsmith")).project.puppet->bones.size(), 3);
        QCOMPARE(inspectPath(scratch.path("a.skinsmith")).skin.identity.id, "a");
        QCOMPARE(runCli({"animate", drawing, "-o", drawing}).status, 2);
        QCOMPARE(pixelsOf(drawing), drawnBiped());
    }

    void theCommandLineTakesAHeightAndPoses() {
        const Scratch scratch;
        const QString pose = scratch.write("pose.png", drawnBlocky());
        const auto run = [&](const QStringList& options) {
            return runCli(QStringList{"animate", scratch.write("imp.png", drawnBiped()), "-o",
                                      scratch.path("a.skinsmith"), "--contract", "codex-pet"} +
                          options);
        };
        VERIFY_CONTAINS(run({"--pose", "dance=" + pose}).err, "running-right");
        QCOMPARE(run({"--pose", "wave=" + scratch.path("none.png")}).status, 2);
        QCOMPARE(run({"--height", "900"}).status, 2);
        QCOMPARE(run({"--height", "130", "--pose", "wave=" + pose, "--three-quarter"}).status, 0);
        const BakedProject made = inspectPath(scratch.path("a.skinsmith"));
        QCOMPARE_LE(std::abs(made.skin.frames[0].metrics().solid.bounds.height() - 130), 1);
        QVERIFY(made.project.puppet->standsTurned && made.project.clips[Waving].motion.isEmpty());
        VERIFY_CONTAINS(runCli({"brief", "pet", "--model-sheet"}).out, "9 still poses");
    }
};

SKINSMITH_TEST(StudioPuppetsTest)

} // namespace skinsmith::test

#include "studio_puppets_test.moc"
