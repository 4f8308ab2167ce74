#include "core/formats/project/project_format.h"
#include "tests/app/artist.h"
#include "tests/support/drawings.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "widgets/puppet/joints_view.h"
#include "widgets/puppet/pose_layer.h"

#include <QSlider>

namespace skinsmith::test {

class StudioPuppetsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void aDrawingIsGivenAJointAndThenPosed() {
        const Scratch scratch;
        Artist artist;
        artist.choose("Animate a Drawing…", {scratch.write("a.png", drawnBiped())});
        QTimer answer;
        connect(&answer, &QTimer::timeout, [&] {
            if (auto* joints = artist.window.findChild<JointsView*>()) {
                answer.stop();
                clickNamed(*joints->window(), "Badge");
                drag(joints, joints->toView({120, 190}).toPoint(), joints->toView({135, 205}).toPoint());
                clickNamed(*joints->window(), "Animate");
            }
        });
        answer.start(20);
        QTRY_VERIFY_WITH_TIMEOUT(artist.documents.baked().hasOwnFile(), Artist::patienceMs);
        const Puppet puppet = *artist.documents.project().puppet;
        QVERIFY(puppet.indexOf("badge") > 0);
        QCOMPARE(artist.workspace.layout.value(), WindowLayout::Animate);

        artist.press(Qt::Key_Home);
        const QImage atRest = artist.pixels();
        const PoseLayer* handles = artist.window.findChild<PoseLayer*>();
        const QPoint hand = handles->placeOf(puppet.indexOf("arm-2"), Grip::Reach).toPoint();
        drag(artist.canvas(), hand, hand - QPoint(0, 70));
        QCOMPARE(artist.steps(), 1);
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
};

SKINSMITH_TEST(StudioPuppetsTest)

} // namespace skinsmith::test

#include "studio_puppets_test.moc"
