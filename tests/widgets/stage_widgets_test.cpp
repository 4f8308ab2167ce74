#include "tests/support/fixtures.h"
#include "tests/support/input.h"
#include "tests/support/suite.h"
#include "widgets/stage/stage_inspector.h"
#include "widgets/stage/stage_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScreen>
#include <QSignalSpy>

namespace skinsmith::test {

class StageWidgetsTest : public QObject {
    Q_OBJECT

    struct Rig {
        Rig() {
            documents.adopt(TestAtlas().inspected());
            session.apply({});
            showAt(inspector, {320, 400});
            QTRY_VERIFY_WITH_TIMEOUT(session.isReady(), 60'000);
        }

        DocumentManager documents;
        StageSession session{documents};
        StageInspector inspector{documents, session, {}};
    };

private slots:
    void theViewShowsTheExportAndFollowsTheTimeline() {
        Rig rig;
        StageView view(rig.documents, rig.session);
        showAt(view, {1000, 640});
        for (const FrameRef frame : {FrameRef{Idle, 0}, FrameRef{Failed, 3}}) {
            rig.documents.player().selectFrame(frame);
            QCOMPARE(straight(view.grab(view.pictureBox().toRect()).toImage()),
                     straight(rig.session.snapshot()()));
        }
    }

    void steppingLeavesNothingOfTheFrameBeforeOnTheScreen() {
        Rig rig;
        rig.documents.adopt(inspectPath(samplePath()));
        StageView view(rig.documents, rig.session);
        showAt(view, {1000, 640});
        const auto onScreen = [&] {
            return straight(
                view.screen()->grabWindow(view.winId()).toImage().copy(view.pictureBox().toRect()));
        };
        for (const FrameRef frame :
             {FrameRef{Idle, 0}, {Failed, 0}, {Failed, 3}, {Waiting, 1}, {Waiting, 2}}) {
            rig.documents.player().selectFrame(frame);
            QTRY_COMPARE(onScreen(), straight(rig.session.snapshot()()));
        }
    }

    void theSetupSurvivesAnotherSkin() {
        Rig rig;
        QTest::keyClick(childNamed<QComboBox>(rig.inspector, "Scene"), Qt::Key_Down);
        QTest::keyClick(childNamed<QComboBox>(rig.inspector, "Prop"), Qt::Key_End);
        clickNamed(rig.inspector, "Props");
        auto* status = childNamed<QLineEdit>(rig.inspector, "Status");
        status->selectAll();
        QTest::keyClicks(status, "Mine");
        rig.documents.adopt(inspectPath(samplePath()));

        const StageSetup expected{.scene = "actions",
                                  .prop = {PropChoice::Kind::Chosen, rig.session.pack()->props.last().id},
                                  .layers = {StageLayer::Stage, StageLayer::Character, StageLayer::Ui},
                                  .texts = {.status = "Mine"}};
        QVERIFY(rig.session.setup() == expected);
        QCOMPARE(childNamed<QLineEdit>(rig.inspector, "Name")->text(), "Thunder Smith");
    }

    void thePairedPropAndStateFollowTheClip() {
        Rig rig;
        rig.documents.player().selectClip(Waiting);
        QCOMPARE(childNamed<QComboBox>(rig.inspector, "Prop")->currentText(), "Usual: Approval bell");
        QCOMPARE(childNamed<QLineEdit>(rig.inspector, "State")->text(), "waiting");
    }

    void aTypedNameStaysWithItsSkinAndAStateWithItsClip() {
        Rig rig;
        rig.session.apply({.texts = {.name = "Bob", .state = "busy"}});
        rig.documents.adopt(inspectPath(samplePath()));
        QVERIFY(rig.session.setup().texts == StageTexts({.state = "busy"}));
        rig.documents.player().selectClip(Failed);
        QVERIFY(rig.session.setup().texts == StageTexts());
    }

    void anUnusedCellIsNeverStaged() {
        Rig rig;
        rig.documents.player().selectFrame({Waving, 0});
        const QImage poster = rig.session.snapshot()();
        rig.documents.player().selectFrame({Waving, 6});
        QCOMPARE(rig.session.snapshot()(), poster);
        QCOMPARE(rig.session.preset().frame, 0);
    }

    void aBadPackOrSceneChangesNothing() {
        Rig rig;
        const Scratch scratch;
        const QImage before = rig.session.snapshot()();
        const QSignalSpy failures(&rig.session, &StageSession::failed);
        rig.session.apply({.scene = "attic"});
        rig.session.loadPack(scratch.path());
        QTRY_COMPARE(failures.size(), 2);
        VERIFY_CONTAINS(failures[1][0].toString(), "stage.yaml");
        QCOMPARE(rig.session.snapshot()(), before);
    }

    void aVanishedPackFallsBackToTheBuiltInOne() {
        DocumentManager documents;
        StageSession session(documents);
        const Scratch scratch;
        session.apply({.packPath = scratch.path("gone"), .scene = "attic", .texts = {.title = "Kept"}});
        QTRY_VERIFY_WITH_TIMEOUT(session.pack() != nullptr, 60'000);
        QVERIFY(session.setup() == StageSetup({.texts = {.title = "Kept"}}));
    }
};

SKINSMITH_TEST(StageWidgetsTest)

} // namespace skinsmith::test

#include "stage_widgets_test.moc"
