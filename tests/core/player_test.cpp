#include "core/playback/player.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QSignalSpy>

namespace skinsmith::test {

class PlayerTest : public QObject {
    Q_OBJECT

    struct Rig {
        Rig() { player.setSkin(TestAtlas().inspected().skin); }

        FrameRef after(double milliseconds) {
            now += milliseconds;
            player.tick();
            return player.frame();
        }

        double now = 5000;
        Player player{[this] { return now; }};
    };

private slots:
    void framesChangeOnTheirBoundaries() {
        Rig rig;
        rig.player.setPlaying(true);
        QCOMPARE(rig.after(279).index, 0);
        QCOMPARE(rig.after(1).index, 1);
        QCOMPARE(rig.after(819).index, 5);
        QCOMPARE(rig.after(1).index, 0);
    }

    void unevenTicksDoNotDrift() {
        Rig rig;
        rig.player.setPlaying(true);
        QRandomGenerator random(5);
        int elapsed = 0;
        while (elapsed < 3'600'000) {
            const int gap = random.bounded(1, 400);
            elapsed += gap;
            rig.after(gap);
        }
        QCOMPARE(rig.player.clipTimeMs(), 1.0 * (elapsed % 1100));
    }

    void speedAndPausesKeepThePlace() {
        Rig rig;
        rig.player.setPlaying(true);
        rig.now += 100;
        rig.player.setSpeed(2);
        rig.after(100);
        QCOMPARE(rig.player.clipTimeMs(), 300.0);
        rig.player.setPlaying(false);
        rig.after(9999);
        rig.player.setPlaying(true);
        rig.after(10);
        QCOMPARE(rig.player.clipTimeMs(), 320.0);
    }

    void withoutLoopingItStopsOnTheLastFrameAndPlaysAgainFromTheFirst() {
        Rig rig;
        rig.player.setRules({.loops = false});
        rig.player.setPlaying(true);
        QCOMPARE(rig.after(5000).index, 5);
        QVERIFY(!rig.player.isPlaying());
        rig.player.setPlaying(true);
        QCOMPARE(rig.after(1).index, 0);
    }

    void theCodexClientRepeatsThreeTimesAndIdlesSlowly() {
        Rig rig;
        rig.player.setRules({.client = codexPet().clientTiming});
        rig.player.selectClip(Waving);
        rig.player.setPlaying(true);
        QCOMPARE(rig.after((3 * 700) - 1), FrameRef({Waving, 3}));
        QCOMPARE(rig.after(1), FrameRef({Idle, 0}));
        QCOMPARE(rig.after((6 * 280) - 1), FrameRef({Idle, 0}));
        QCOMPARE(rig.after(1), FrameRef({Idle, 1}));
    }

    void onceAndHoldPlayAsDeclared() {
        Rig rig;
        Skin skin = TestAtlas().inspected().skin;
        skin.clips[Waving].playback = Playback::Once;
        skin.clips[Failed].playback = Playback::Hold;
        skin.clips[Failed].poster = 3;
        rig.player.setSkin(skin);
        rig.player.selectClip(Failed);
        rig.player.setPlaying(true);
        QCOMPARE(rig.after(9000), FrameRef({Failed, 7}));
        rig.player.selectClip(Waving);
        QCOMPARE(rig.after(699), FrameRef({Waving, 3}));
        QCOMPARE(rig.after(281), FrameRef({Idle, 1}));

        rig.player.setRules({.asDeclared = false});
        rig.player.selectClip(Failed);
        QCOMPARE(rig.after(1220), FrameRef({Failed, 0}));
        rig.player.setReducedMotion(true);
        QCOMPARE(rig.player.frame(), FrameRef({Failed, 3}));
    }

    void reducedMotionHoldsThePoster() {
        Rig rig;
        rig.player.setPlaying(true);
        rig.after(500);
        rig.player.setReducedMotion(true);
        rig.player.setPlaying(true);
        QVERIFY(!rig.player.isPlaying());
        QCOMPARE(rig.after(500).index, 0);
        QCOMPARE(rig.player.sideBySideStep(Waving), 0);
    }

    void steppingWrapsAndLeavesASpareCell() {
        Rig rig;
        rig.player.stepBy(-1);
        QCOMPARE(rig.player.frame().index, 5);
        rig.player.selectFrame({Waving, 6});
        rig.player.stepBy(-1);
        QCOMPARE(rig.player.frame(), FrameRef({Waving, 3}));
        rig.player.selectFrame({Waving, 8});
        QCOMPARE(rig.player.frame(), FrameRef({Waving, 3}));
    }

    void aNewSkinKeepsTheSelectionIfItCan() {
        Rig rig;
        rig.player.selectFrame({Failed, 7});
        rig.player.setSkin(TestAtlas(2).inspected().skin);
        QCOMPARE(rig.player.frame(), FrameRef({Failed, 7}));
        rig.player.setPlaying(true);
        rig.player.setSkin(inspectImage(TestAtlas().image().copy(0, 0, 192, 208)).skin);
        QCOMPARE(rig.player.frame(), FrameRef());
        QVERIFY(!rig.player.isPlaying());
    }

    void itsOwnTimerDrivesItOnlyWhilePlaying() {
        Rig rig;
        const QSignalSpy ticks(&rig.player, &Player::timeChanged);
        rig.player.setPlaying(true);
        QTRY_VERIFY(ticks.size() > 1);
        rig.player.setPlaying(false);
        const qsizetype before = ticks.size();
        QTest::qWait(60);
        QCOMPARE(ticks.size(), before);
    }
};

SKINSMITH_TEST(PlayerTest)

} // namespace skinsmith::test

#include "player_test.moc"
