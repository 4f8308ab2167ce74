#include "core/image/pixels.h"
#include "core/rules/named_rules.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace skinsmith::test {

class PixelRulesTest : public QObject {
    Q_OBJECT

    static constexpr QRgb ink = 0xff102030;
    static constexpr QRect wholeCell{0, 0, 192, 208};

private slots:
    void aSoundAtlasHasNoFindings() {
        QCOMPARE(exactLinesOf(TestAtlas().inspected(smolForge())), QStringList());
        QCOMPARE(exactLinesOf(TestAtlas().inspected(codexPet())), QStringList());
    }

    void safeBoundsAreInclusive_data() {
        QTest::addColumn<QPoint>("inside");
        QTest::addColumn<QPoint>("outside");
        QTest::addColumn<QString>("message");
        QTest::newRow("left") << QPoint(18, 99) << QPoint(17, 99)
                              << "1 pixel lies left of x = 18. Move it 1 px right.";
        QTest::newRow("right") << QPoint(174, 99) << QPoint(175, 99)
                               << "1 pixel lies right of x = 174. Move it 1 px left.";
        QTest::newRow("top") << QPoint(99, 16) << QPoint(99, 15)
                             << "1 pixel lies above y = 16. Move it 1 px down.";
        QTest::newRow("bottom") << QPoint(99, 192) << QPoint(99, 193)
                                << "1 pixel lies below y = 192. Move it 1 px up.";
    }
    void safeBoundsAreInclusive() {
        QFETCH(QPoint, inside);
        QFETCH(QPoint, outside);
        QFETCH(QString, message);
        constexpr QRgb faintest = 0x01000000;
        QCOMPARE(exactLinesOf(TestAtlas().dot(Idle, 2, inside, faintest).inspected()), QStringList());

        const TestAtlas atlas = TestAtlas().dot(Idle, 2, outside, faintest);
        const Findings findings = atlas.inspected().findings;
        QCOMPARE(linesOf(findings), {"geometry.safe-bounds error idle 2"});
        QCOMPARE(findings[0].rect, QRect(outside, outside));
        QCOMPARE(findings[0].message(), "idle frame 2: " + message);
        QCOMPARE(exactLinesOf(atlas.inspected(codexPet())), QStringList());
    }

    void aPoseThatCannotFitIsToldToShrink() {
        const Findings findings = TestAtlas().pose(Waving, 1, {5, 32, 182, 160}).inspected().findings;
        QCOMPARE(linesOf(findings).filter("geometry"), {"geometry.safe-bounds error waving 1"});
        QCOMPARE(findings[0].count, (182 - 157) * 160);
        VERIFY_CONTAINS(findings[0].detail, "scale the skin to 86%");
    }

    void theCellEdgeToleratesAlpha16() {
        for (const QPoint edge : {QPoint(0, 9), QPoint(191, 9), QPoint(9, 0), QPoint(9, 207)}) {
            QCOMPARE(exactLinesOf(TestAtlas().dot(Work, 3, edge, 0x10000000).inspected(codexPet())),
                     QStringList());
            QCOMPARE(exactLinesOf(TestAtlas().dot(Work, 3, edge, 0x11000000).inspected(codexPet())),
                     {"geometry.cell-edge warning running 3"});
        }
        QCOMPARE(exactLinesOf(TestAtlas().dot(Work, 3, {1, 206}, ink).inspected(codexPet())), QStringList());
        QVERIFY(exactLinesOf(TestAtlas().dot(Work, 3, {0, 9}, ink).inspected())
                    .contains("geometry.cell-edge error running 3"));
    }

    void hiddenColourIsFoundInAnyCell() {
        const Findings findings = TestAtlas()
                                      .paint(Failed, 7, {3, 4, 5, 2}, 0x00000001)
                                      .dot(Waving, 6, {0, 0}, 0x00ff00ff)
                                      .inspected()
                                      .findings;
        QCOMPARE(linesOf(findings),
                 QStringList({"pixel.hidden-rgb error waving 6", "pixel.hidden-rgb error failed 7"}));
        QCOMPARE(findings[1].count, 10);
        QCOMPARE(findings[1].rect, QRect(3, 4, 5, 2));
        QCOMPARE(exactLinesOf(TestAtlas().dot(Failed, 7, {30, 40}, 0x01ff00ff).inspected()), QStringList());
    }

    void anUnusedCellMustBeEmpty() {
        const Findings findings = TestAtlas().dot(Waving, 4, {7, 8}, 0x01000000).inspected().findings;
        QCOMPARE(linesOf(findings), {"atlas.unused-cell error waving 4"});
        QCOMPARE(findings[0].place, "waving unused cell 4");
    }

    void onlyVersion2HasANeutralCell() {
        QCOMPARE(exactLinesOf(TestAtlas(1).pose(Idle, 6, TestAtlas::body).inspected(codexPet())),
                 {"atlas.unused-cell error idle 6"});
        const Inspection neutral = TestAtlas(2).pose(Idle, 6, TestAtlas::body).inspected(codexPet());
        QCOMPARE(exactLinesOf(neutral), {"atlas.version note"});
        QCOMPARE(neutral.skin.clips[0].stepCount(), 6);
        QCOMPARE(exactLinesOf(TestAtlas(2).pose(Idle, 7, TestAtlas::body).inspected(codexPet())),
                 QStringList({"atlas.version note", "atlas.unused-cell error idle 7"}));
    }

    void smolForgeChecksTheFirstNineRowsOfVersion2() {
        TestAtlas atlas(2);
        atlas.pose(Idle, 6, TestAtlas::body)
            .dot(Review, 0, {3, 3}, 0x00010101)
            .dot(Look + 1, 2, {3, 3}, 0x00010101);
        QCOMPARE(exactLinesOf(atlas.inspected(smolForge())),
                 QStringList({"atlas.size error", "pixel.hidden-rgb error review 0"}));
        QCOMPARE(exactLinesOf(atlas.inspected(codexPet())).last(), "pixel.hidden-rgb error look 10");
    }

    void aFrameNeedsFiftyPixels() {
        QCOMPARE(exactLinesOf(TestAtlas().pose(Waving, 1, {91, 187, 10, 5}).inspected()), QStringList());
        QCOMPARE(exactLinesOf(TestAtlas().pose(Waving, 1, {92, 185, 7, 7}).inspected()),
                 {"frame.empty error waving 1"});
    }

    void aFrameOver95PercentVisibleIsOpaque() {
        // 95% of a cell is 37,939.2 pixels: 197 rows and 115 more.
        TestAtlas atlas;
        atlas.pose(Review, 5, {0, 0, 192, 197}).paint(Review, 5, {0, 197, 115, 1}, ink);
        QVERIFY(!exactLinesOf(atlas.inspected()).contains("frame.opaque error review 5"));
        QCOMPARE(exactLinesOf(atlas.dot(Review, 5, {115, 197}, ink).inspected()),
                 {"frame.opaque error review 5"});
    }

    void anEmptyFrameSilencesOtherRules() {
        TestAtlas atlas;
        atlas.paint(Idle, 0, wholeCell, 0x00ff00ff).paint(Idle, 0, {0, 0, 3, 3}, ink);
        QCOMPARE(exactLinesOf(atlas.inspected()), {"frame.empty error idle 0"});
    }

    void identicalFramesAreInert() {
        TestAtlas atlas;
        for (int column = 0; column < 6; ++column) {
            atlas.paint(Idle, column, TestAtlas::body, ink).paint(Work, column, TestAtlas::body, ink);
        }
        QCOMPARE(exactLinesOf(atlas.inspected()),
                 QStringList({"motion.inert error idle", "motion.inert warning running"}));
        QCOMPARE(exactLinesOf(atlas.inspected(codexPet())),
                 QStringList({"motion.inert warning idle", "motion.inert warning running"}));
        // Colour that nobody can see is no motion, but one level of one pixel is.
        atlas.dot(Idle, 3, {20, 20}, 0x00000001).dot(Work, 5, {96, 96}, ink + 1);
        QCOMPARE(exactLinesOf(atlas.inspected()),
                 QStringList({"pixel.hidden-rgb error idle 3", "motion.inert error idle"}));
    }

    void litPixelsAreThoseCounted() {
        QRandomGenerator random(7);
        TestAtlas atlas;
        for (int speck = 0; speck < 3000; ++speck) {
            const QRgb colour = qRgba(9, 0, 0, random.bounded(3) * 16);
            atlas.dot(random.bounded(9), random.bounded(8), {random.bounded(192), random.bounded(208)},
                      colour);
        }
        const Inspection inspection = atlas.inspected();
        QVERIFY(groupFindings(inspection.findings).size() >= 4);
        for (const Finding& finding : inspection.findings) {
            const Frame& frame = inspection.skin.frameAt({finding.clip.value(), finding.frame.value()});
            const PixelSet lit = Frame(maskOf(frame, finding.pixels.value(), ink)).metrics().visible;
            QCOMPARE(lit.count, finding.count);
            QCOMPARE(lit.bounds, finding.rect);
        }
    }

    void likeFindingsAreOneProblem() {
        TestAtlas atlas;
        for (int row = Idle; row <= Review; ++row) {
            atlas.poseRow(row, {17, 32, 158, 160});
        }
        atlas.pose(Jumping, 2, {17, 22, 158, 160});
        const QList<FindingGroup> groups = groupFindings(atlas.inspected().findings);
        QCOMPARE(std::ranges::count(groups, rule::geometrySafeBounds, &FindingGroup::rule), 1);
        QCOMPARE(groups[0].extent(), "57 frames in 9 clips, 9,120 pixels");
    }
};

SKINSMITH_TEST(PixelRulesTest)

} // namespace skinsmith::test

#include "pixel_rules_test.moc"
