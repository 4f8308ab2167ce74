#include "tests/support/fixtures.h"
#include "tests/support/input.h"
#include "tests/support/suite.h"
#include "widgets/clips/clip_list.h"
#include "widgets/timeline/scrubber.h"
#include "widgets/timeline/timeline.h"

#include <QAbstractItemModelTester>
#include <QComboBox>

namespace skinsmith::test {

class TimelineTest : public QObject {
    Q_OBJECT

    struct Rig {
        Rig() {
            documents.adopt(TestAtlas().dot(Idle, 2, {3, 99}, 0xff000000).inspected());
            showAt(timeline, {1120, 130});
        }

        DocumentManager documents;
        Player& player = documents.player();
        PlaybackActions actions{documents};
        Timeline timeline{documents, actions};
        Scrubber* strip = timeline.findChild<Scrubber*>();
    };

private slots:
    void widthsFollowDurations() {
        const Rig rig;
        QList<int> widths;
        for (int step = 0; step < 6; ++step) {
            widths.append(rig.strip->stripGeometry().boxOf(step).width());
        }
        QCOMPARE(widths, QList<int>({280, 110, 110, 140, 140, 320}));
    }

    void draggingScrubsAndPauses() {
        Rig rig;
        rig.player.setPlaying(true);
        drag(rig.strip, {20, 10}, {10 + 600, 60});
        QVERIFY(!rig.player.isPlaying());
        QCOMPARE(rig.player.frame().index, 3);
        QCOMPARE(rig.player.clipTimeMs(), 600.0);
        drag(rig.strip, {500, 10}, {3000, 10});
        QCOMPARE(rig.player.frame().index, 5);
    }

    void keysAndTheWheelStep() {
        Rig rig;
        QTest::keyClick(rig.strip, Qt::Key_Left);
        QCOMPARE(rig.player.frame().index, 5);
        turnWheel(rig.strip, {50, 50}, 2);
        QCOMPARE(rig.player.frame().index, 3);
    }

    void theButtonsDriveThePlayer() {
        Rig rig;
        clickNamed(rig.timeline, "Last Frame");
        clickNamed(rig.timeline, "Previous Frame");
        QCOMPARE(rig.player.frame().index, 4);
        clickNamed(rig.timeline, "Play or Pause");
        QVERIFY(rig.player.isPlaying());
        clickNamed(rig.timeline, "Loop");
        QVERIFY(!rig.player.rules().loops);
        clickNamed(rig.timeline, "Codex Timing");
        QCOMPARE(rig.player.rules().client.value().repeats, 3);
        QTest::keyClick(childNamed<QComboBox>(rig.timeline, "Speed"), Qt::Key_Up);
        QCOMPARE(rig.player.speed(), 0.5);
        clickNamed(rig.timeline, "Reduced Motion");
        QVERIFY(!rig.player.isPlaying() && !rig.actions.play->isEnabled());
    }

    void onlyAFrameWithAFindingIsMarked() {
        Rig rig;
        const QImage marked = rig.strip->grab().toImage();
        rig.documents.chooseContract(codexPet());
        const QImage clean = rig.strip->grab().toImage();
        for (int step = 0; step < 6; ++step) {
            const QRect box = rig.strip->stripGeometry().boxOf(step);
            QCOMPARE(marked.copy(box) != clean.copy(box), step == 2);
        }
    }

    void theClipListSelectsAndFollows() {
        Rig rig;
        const CompareSession comparing(rig.documents);
        ClipList list(comparing);
        const QAbstractItemModelTester tester(list.model());
        showAt(list, {220, 600});
        QCOMPARE(list.model()->index(Idle, 0).data(Qt::AccessibleDescriptionRole).toString(), "1 error");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(Jumping, 0)).center());
        QCOMPARE(rig.player.frame(), FrameRef({Jumping, 0}));
        rig.player.selectFrame({Review, 3});
        QCOMPARE(list.currentIndex().row(), Review);
        QCOMPARE(rig.player.frame().index, 3);

        rig.documents.adopt(inspectImage(TestAtlas().image().copy(0, 0, 192, 208)));
        QCOMPARE(list.model()->rowCount(), 1);
        QCOMPARE(list.currentIndex().data(Qt::AccessibleDescriptionRole).toString(), "not checked");
    }

    void everyThumbnailMovesWhilePlaying() {
        Rig rig;
        const CompareSession comparing(rig.documents);
        ClipList list(comparing);
        showAt(list, {220, 600});
        const QRect unselected = list.visualRect(list.model()->index(Failed, 0));
        const QImage still = list.viewport()->grab(unselected).toImage();
        rig.player.setPlaying(true);
        QTRY_VERIFY(list.viewport()->grab(unselected).toImage() != still);
    }
};

SKINSMITH_TEST(TimelineTest)

} // namespace skinsmith::test

#include "timeline_test.moc"
