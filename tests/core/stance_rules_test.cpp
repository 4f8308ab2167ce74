#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace skinsmith::test {

class StanceRulesTest : public QObject {
    Q_OBJECT

    static QRect moved(int x, int y) { return TestAtlas::body.translated(x, y); }

private slots:
    void theContactPointIsTheMiddleOfTheLowestTenth() {
        // The body is 160 tall, so its lowest tenth is rows 176 to 191.
        const auto contactWithTailAt = [](int y, QRgb colour) {
            const Inspection inspection = TestAtlas().dot(Idle, 0, {46, y}, colour).inspected();
            return inspection.skin.frameAt({Idle, 0}).metrics().contactPoint();
        };
        QCOMPARE(contactWithTailAt(175, 0xff000000), QPointF(96, 192));
        QCOMPARE(contactWithTailAt(176, 0x80000000), QPointF(86, 192));
        QCOMPARE(contactWithTailAt(176, 0x7f000000), QPointF(96, 192));
    }

    void theFootLineMayBe190To193() {
        QCOMPARE(exactLinesOf(TestAtlas().pose(Idle, 1, moved(0, -2)).pose(Idle, 2, moved(0, 1)).inspected()),
                 QStringList());

        const Findings high = TestAtlas().pose(Idle, 1, moved(0, -3)).inspected().findings;
        QCOMPARE(linesOf(high), {"geometry.baseline error idle 1"});
        QCOMPARE(high[0].detail, "The feet are at y = 189, outside 190–193. Move it 3 px down.");
        QVERIFY(exactLinesOf(TestAtlas().pose(Idle, 1, moved(0, 2)).inspected())
                    .contains("geometry.baseline error idle 1"));
    }

    void aFaintShadowIsNoFoot() {
        TestAtlas atlas;
        atlas.pose(Waving, 0, moved(0, -6)).paint(Waving, 0, {66, 186, 60, 6}, 0x7f000000);
        QCOMPARE(exactLinesOf(atlas.inspected()), {"geometry.baseline error waving 0"});
    }

    void aRunNeedsOnlyItsLowestFrameGrounded() {
        TestAtlas atlas;
        atlas.poseRow(RunLeft, moved(0, -9));
        QCOMPARE(exactLinesOf(atlas.pose(RunLeft, 5, moved(0, -4)).inspected()),
                 {"geometry.baseline error running-left 5"});
        QCOMPARE(exactLinesOf(atlas.pose(RunLeft, 2, moved(0, 0)).inspected()), QStringList());
    }

    void aStandingClipMayBe8PixelsOffTheAnchor() {
        QCOMPARE(
            exactLinesOf(TestAtlas().poseRow(Waiting, moved(8, 0)).poseRow(Work, moved(-8, 0)).inspected()),
            QStringList());
        const Findings findings = TestAtlas().poseRow(Waiting, moved(9, 0)).inspected().findings;
        QCOMPARE(linesOf(findings), {"geometry.anchor error waiting"});
        VERIFY_CONTAINS(findings[0].detail, "Move it 9 px left.");
    }

    void adviceSaysWhenThereIsNoRoomToMove() {
        const auto adviceWithTailFrom = [](int x) {
            return TestAtlas()
                .pose(Review, 4, moved(12, 0))
                .dot(Review, 4, {x, 100}, 0xff000000)
                .inspected()
                .findings.first()
                .detail;
        };
        VERIFY_CONTAINS(adviceWithTailFrom(29), "has to be made smaller");
        QVERIFY(adviceWithTailFrom(30).endsWith("Move it 12 px left."));
    }

    void oneStrayFrameIsAWarning() {
        QCOMPARE(exactLinesOf(TestAtlas().pose(Review, 4, moved(-30, 0)).inspected()),
                 {"geometry.anchor warning review 4"});
    }

    void aJumpMustLandOnTheAnchorButARunNeedNot() {
        QCOMPARE(exactLinesOf(TestAtlas().pose(Jumping, 4, moved(9, 0)).inspected()),
                 {"geometry.anchor warning jumping 4"});
        QCOMPARE(exactLinesOf(
                     TestAtlas().pose(Jumping, 2, moved(30, -9)).poseRow(RunRight, moved(30, 0)).inspected()),
                 QStringList());
    }

    void idleHeightIs150To168_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("fires");
        QTest::newRow("149") << QSize(60, 149) << true;
        QTest::newRow("150") << QSize(60, 150) << false;
        QTest::newRow("168") << QSize(60, 168) << false;
        QTest::newRow("169") << QSize(60, 169) << true;
        QTest::newRow("short and fairly wide") << QSize(140, 100) << true;
        QTest::newRow("short because it fills the width") << QSize(154, 100) << false;
    }
    void idleHeightIs150To168() {
        QFETCH(QSize, size);
        QFETCH(bool, fires);
        const QRect block(QPoint(96 - (size.width() / 2), 192 - size.height()), size);
        QCOMPARE(exactLinesOf(TestAtlas().poseRow(Idle, block).poseRow(Failed, block).inspected()),
                 fires ? QStringList{"geometry.height warning idle"} : QStringList());
    }
};

SKINSMITH_TEST(StanceRulesTest)

} // namespace skinsmith::test

#include "stance_rules_test.moc"
