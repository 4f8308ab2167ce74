#include "core/image/image_writer.h"
#include "core/image/pixels.h"
#include "core/repair/conform.h"
#include "core/repair/fixes.h"
#include "core/repair/repair_writer.h"
#include "core/rules/named_rules.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/spoilers.h"
#include "tests/support/suite.h"

#include <QDir>

namespace skinsmith::test {

class RepairTest : public QObject {
    Q_OBJECT

    static Repair fixed(const BakedProject& inspection, Rule rule) {
        return applyFixes(inspection, {.rules = {rule}, .addsLossless = false});
    }

    static QList<int> footLinesOf(const Skin& skin, int clip) {
        QList<int> lines;
        for (const Step& step : skin.clips[clip].steps) {
            lines.append(skin.frames[step.frame].metrics().feet.bottom() + 1);
        }
        return lines;
    }

    static TestAtlas allOf(const QRect& block, int version = 1) {
        TestAtlas atlas(version);
        for (int row = Idle; row <= Review; ++row) {
            atlas.poseRow(row, block);
        }
        return atlas;
    }

private slots:
    void aSkinThatPassesIsLeftAsItIs() {
        const BakedProject small = allOf({76, 92, 40, 100}).inspected();
        QVERIFY(!changesAnything(small, *conform(small, Enlarge::No)));
        QCOMPARE(conform(small, Enlarge::ToFit)->after.skin.frameAt({}).metrics().solid.bounds.height(), 100);
        const BakedProject painted = allOf({76, 92, 40, 100}).dot(Idle, 0, {90, 100}, 0xfe3c645a).inspected();
        QCOMPARE(conform(painted, Enlarge::ToFit)->after.skin.frameAt({}).metrics().solid.bounds.height(),
                 168);
    }

    void oneScaleFitsAllAndTheMotionStays() {
        TestAtlas atlas = allOf({30, 5, 80, 198});
        atlas.pose(RunRight, 1, {50, 5, 80, 188});
        const Repair repair = *conform(atlas.inspected(), Enlarge::No);
        const Skin& skin = repair.after.skin;
        QVERIFY(passes(repair.after.findings));
        for (const int clip : {Idle, Failed}) {
            QCOMPARE(skin.frameAt({clip, 0}).metrics().solid.bounds.size(), QSize(68, 168));
            QCOMPARE(skin.frameAt({clip, 0}).metrics().contactPoint(), QPointF(96, 192));
        }
        QCOMPARE(*skin.frameAt({RunRight, 1}).metrics().contactPoint() -
                     *skin.frameAt({RunRight, 0}).metrics().contactPoint(),
                 QPointF(17, -8));
    }

    void theArcGivesWayBeforeTheBody() {
        TestAtlas atlas = allOf({66, 45, 60, 160});
        atlas.pose(Jumping, 1, {66, 25, 60, 160}).pose(Jumping, 2, {66, 5, 60, 160});
        const Repair repair = *conform(atlas.inspected(), Enlarge::No);
        QCOMPARE(repair.after.skin.frameAt({Jumping, 2}).metrics().solid.bounds.height(), 160);
        QCOMPARE(footLinesOf(repair.after.skin, Jumping), QList({192, 184, 176, 192, 192}));
        VERIFY_CONTAINS(repair.done.join(' '), "from 40 px to 16 px");
    }

    void aHalfSizeVersion2PetComesOutWhole() {
        const Scratch scratch;
        const QString pet = scratch.writePet("pet", json("{'spriteVersionNumber': 2, 'mine': 8.0}"), 2);
        scratch.write("pet/spritesheet.webp", TestAtlas(2).image().scaled(768, 1144));
        const BakedProject half = inspectPath(pet, smolForge());
        QCOMPARE(writeRepair(half, *conform(half, Enlarge::No), scratch.path("out"), false).kind,
                 Outcome::Kind::Done);
        QCOMPARE(bytesOf(scratch.path("out/pet.json")).trimmed(),
                 json("{'spriteVersionNumber': 1, 'mine': 8.0}"));
        QCOMPARE(exactLinesOf(inspectPath(scratch.path("out"), smolForge())), QStringList());
        QCOMPARE(writeRepair(half, *conform(half, Enlarge::No), pet, false).kind, Outcome::Kind::InTheWay);
    }

    void whatCannotBeConformedIsNamed() {
        const Repair repair =
            *conform(allOf({66, 5, 60, 198}).paint(Waving, 1, {0, 0, 192, 208}, 0).inspected(), Enlarge::No);
        VERIFY_CONTAINS(repair.undone.join(' '), titleOf(rule::frameEmpty));
        VERIFY_CONTAINS(conform(inspectImage(TestAtlas().strip(Idle)), Enlarge::No).error().message,
                        "Import it");
    }

    void losslessFixesChangeNothingThatShows() {
        const Scratch scratch;
        const QString pet =
            scratch.writePet("pet", "\xef\xbb\xbf" + json("{'spriteVersionNumber': 2,  'x': 1}"));
        const TestAtlas atlas = TestAtlas().dot(Idle, 0, {1, 1}, 0x00ff0000).dot(Idle, 7, {9, 9}, 0xff000000);
        scratch.write("pet/spritesheet.webp", encodePng(atlas.image()));
        const BakedProject before = inspectPath(pet);
        QCOMPARE(writeRepair(before, applyFixes(before, {}), scratch.path("out"), false).kind,
                 Outcome::Kind::ErrorsFound);
        QCOMPARE(linesOf(inspectPath(scratch.path("out"))), QStringList{"atlas.unused-cell error idle 7"});
        QCOMPARE(bytesOf(scratch.path("out/pet.json")).trimmed(),
                 json("{'spriteVersionNumber': 1,  'x': 1}"));
        QVERIFY(looksIdentical(pixelsOf(scratch.path("out/spritesheet.webp")), atlas.image()));
    }

    void anAvatarGetsItsRenderModeAndHardAlpha() {
        const Scratch scratch;
        QImage sheet = blankImage({48, 24});
        sheet.setPixel(3, 3, 0xc0102030);
        sheet.setPixel(4, 3, 0x40102030);
        scratch.write("a/sheet.png", sheet);
        scratch.write("a/avatar.json", json("{'spritesheetPath': 'sheet.png'}"));
        const Skin skin =
            applyFixes(inspectPath(scratch.path("a")), {.rules = {rule::avatarSoftAlpha}}).after.skin;
        QVERIFY(skin.isHalfBlock());
        QCOMPARE(skin.sheet->pixels.pixel(3, 3), 0xff102030);
        QCOMPARE(skin.sheet->pixels.pixel(4, 3), 0U);
    }

    void eachNamedFixMendsItsRuleAndTouchesNoOtherClip_data() {
        QTest::addColumn<Rule>("rule");
        QTest::addColumn<int>("clip");
        QTest::newRow("unused") << rule::atlasUnusedCell << -1;
        QTest::newRow("reversed") << rule::motionReversed << int{RunLeft};
        QTest::newRow("fringe") << rule::cleanFringe << int{Failed};
        QTest::newRow("baseline") << rule::geometryBaseline << int{Idle};
        QTest::newRow("size") << rule::motionScalePop << int{Waiting};
    }

    void eachNamedFixMendsItsRuleAndTouchesNoOtherClip() {
        QFETCH(Rule, rule);
        QFETCH(int, clip);
        const BakedProject flawed = inspectPath(flawedSamplePath());
        const BakedProject before =
            withFrames(flawed, {{flawed.skin.poolIndexOf({Waiting, 2}),
                                 moved(flawed.skin.frameAt({Waiting, 2}).pixels(), {0.85, 0.85})}});
        QVERIFY(std::ranges::count(applyFixes(before, {}).after.findings, rule, &Finding::rule) > 0);
        const BakedProject after = fixed(before, rule).after;
        QCOMPARE(std::ranges::count(after.findings, rule, &Finding::rule), 0);
        QVERIFY(after.findings.size() < before.findings.size());
        for (int other = Idle; other <= Review; ++other) {
            for (int step = 0; step < TestAtlas::frameCountOf(other) && other != clip; ++step) {
                QCOMPARE(after.skin.frameAt({other, step}).pixels(),
                         before.skin.frameAt({other, step}).pixels());
            }
        }
    }

    void onlySmallOrChosenSpecksAreErased() {
        const BakedProject before = TestAtlas()
                                        .paint(Idle, 1, {30, 30, 3, 3}, 0xff3c645a)
                                        .paint(Idle, 1, {140, 40, 12, 12}, 0xff3c645a)
                                        .inspected();
        const auto leftAfter = [](const Repair& repair) {
            return repair.after.skin.frameAt({Idle, 1}).metrics().visible.count - (60 * 160);
        };
        QCOMPARE(leftAfter(fixed(before, rule::cleanDetached)), 144);
        QCOMPARE(
            leftAfter(applyFixes(before, {.rules = {rule::cleanDetached},
                                          .erases = [](const Speck& speck) { return !speck.isSmall(); }})),
            9);
    }

    void aShadowIsErasedOnlyWhenAskedAndTheFeetStay() {
        const BakedProject sound = TestAtlas().inspected();
        const BakedProject before = TestAtlas()
                                        .paint(Idle, 1, {40, 184, 26, 8}, 0x50202020)
                                        .paint(Idle, 1, {126, 184, 26, 8}, 0x50202020)
                                        .inspected();
        QCOMPARE(fixed(before, rule::cleanShadow).after.skin.frameAt({Idle, 1}).pixels(),
                 sound.skin.frameAt({Idle, 1}).pixels());
        QVERIFY(applyFixes(before, {}).done.isEmpty());
    }

    void aSnapKeepsAJumpsArcAndMakesRoomWhereThereIsNone() {
        TestAtlas atlas;
        atlas.poseRow(Jumping, {66, 42, 60, 140}).pose(Jumping, 2, {66, 22, 60, 140});
        QCOMPARE(footLinesOf(fixed(atlas.inspected(), rule::geometryBaseline).after.skin, Jumping),
                 QList({192, 192, 172, 192, 192}));
        QVERIFY(passes(
            fixed(atlas.pose(Idle, 1, {66, 2, 60, 204}).inspected(), rule::geometryBaseline).after.findings));
    }

    void realPetsPassOnceConformed() {
        if (qEnvironmentVariableIsEmpty("SKINSMITH_CORPUS")) {
            QSKIP("SKINSMITH_CORPUS is not set, so the tests on real skins are skipped.");
        }
        const QList<SkinLocation> pets = *findSkins(qEnvironmentVariable("SKINSMITH_CORPUS") + "/pets");
        for (const SkinLocation& pet : pets) {
            const BakedProject before = bakedProjectOf(inspect(pet, smolForge()));
            const BakedProject after = conform(before, Enlarge::No)->after;
            QVERIFY2(passes(after.findings), qPrintable(pet.path));
            const auto isFlat = [](const BakedProject& skin) {
                return std::ranges::count(skin.findings, rule::motionNoLift, &Finding::rule) > 0;
            };
            QVERIFY2(!before.skin.isCutIntoCells() || isFlat(after) == isFlat(before), qPrintable(pet.path));
        }
    }
};

SKINSMITH_TEST(RepairTest)

} // namespace skinsmith::test

#include "repair_test.moc"
