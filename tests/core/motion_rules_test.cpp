#include "core/carry/badge.h"
#include "core/edit/frame_edits.h"
#include "core/image/pixels.h"
#include "core/rules/named_rules.h"
#include "core/rules/validator.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace skinsmith::test {

class MotionRulesTest : public QObject {
    Q_OBJECT

    QImage m_sample;

    static QRect cellOf(int row, int column) { return {TestAtlas::cornerOf(row, column), QSize(192, 208)}; }

    /// The sample, with each frame of a row made by `frameFor(step)`.
    template <typename FrameFor>
    QImage with(int row, const FrameFor& frameFor) const {
        QImage sheet = m_sample;
        for (int step = 0; step < TestAtlas::frameCountOf(row); ++step) {
            copyPixels(sheet, cellOf(row, step).topLeft(), frameFor(step));
        }
        return sheet;
    }

    QImage cell(int row, int column) const { return m_sample.copy(cellOf(row, column)); }

    /// As extraction scripts leave it: at another size, and a little aside.
    static QImage worn(const QImage& frame) {
        return straight(frame.scaled(180, 195, Qt::IgnoreAspectRatio, Qt::SmoothTransformation))
            .copy(-3, -11, 192, 208);
    }

    static QStringList motionLines(const Inspection& inspection) {
        return linesOf(inspection).filter("motion.");
    }

private slots:
    void initTestCase() { m_sample = pixelsOf(samplePath() + "/spritesheet.webp"); }

    void aRunThatWasDrawnOnItsOwnPasses() { QCOMPARE(linesOf(inspectImage(m_sample)), QStringList()); }

    void aFlippedRunIsFoundInEitherOrderFromAnyFrame() {
        const QImage inOrder = with(
            RunLeft, [&](int step) { return worn(cell(RunRight, (step + 3) % 8).mirrored(true, false)); });
        QCOMPARE(motionLines(inspectImage(inOrder)), QStringList{"motion.mirrored warning running-left"});
        QCOMPARE(motionLines(inspectImage(inOrder, codexPet())), QStringList());

        const Inspection reversed = inspectImage(
            with(RunLeft, [&](int step) { return worn(cell(RunRight, 7 - step).mirrored(true, false)); }),
            codexPet());
        QCOMPARE(linesOf(reversed).filter("motion."), QStringList{"motion.reversed warning running-left"});
        QCOMPARE(
            std::ranges::find(reversed.findings, rule::motionReversed, &Finding::rule)->counterpart->steps,
            QList({7, 6, 5, 4, 3, 2, 1, 0}));
    }

    void anUnflippedBadgeOrNoEmblemExcusesAMirroredRun() {
        Skin skin = inspectImage(m_sample).skin;
        skin.badgeMark = {"running-right", 0, {94, 133, 21, 26}};
        const BakedProject marked = bakedProjectOf(inspect(skin, smolForge()));
        const Skin turned = withProject(marked, mirrorRun(marked)->project).skin;
        Skin mended = inspectImage(with(RunLeft, [&](int step) {
                          return turned.frameAt({RunLeft, step}).pixels();
                      })).skin;
        mended.badgeMark = skin.badgeMark;
        QCOMPARE(motionLines(inspect(mended, smolForge())), QStringList());

        Skin flipped = inspectImage(with(RunLeft, [&](int step) {
                           return cell(RunRight, step).mirrored(true, false);
                       })).skin;
        flipped.badgeMark = skin.badgeMark;
        QCOMPARE(motionLines(inspect(flipped, smolForge())),
                 QStringList{"motion.mirrored warning running-left"});
        flipped.identity.badge = Badge::None;
        QCOMPARE(motionLines(inspect(flipped, smolForge())),
                 QStringList{"motion.mirrored note running-left"});
    }

    void runsThatFaceOneWayAreFoundEvenWhenDrawnApart() {
        QCOMPARE(motionLines(inspectImage(
                     with(RunLeft, [&](int step) { return cell(RunLeft, step).mirrored(true, false); }))),
                 QStringList{"motion.same-facing warning running-left"});
    }

    void aJumpMustLiftByEightPixels() {
        const auto lifted = [](int pixels) {
            return linesOf(TestAtlas().pose(Jumping, 2, TestAtlas::body.translated(0, -pixels)).inspected());
        };
        QCOMPARE(lifted(7), QStringList{"motion.no-lift warning jumping"});
        QCOMPARE(lifted(8), QStringList());
    }

    void tuckedFeetOrASmallerBodyAreNoLift() {
        for (const QRect& apex :
             {TestAtlas::body.adjusted(0, 0, 0, -20), TestAtlas::body.adjusted(5, 12, -5, -12)}) {
            QCOMPARE(linesOf(TestAtlas().pose(Jumping, 2, apex).inspected()).filter("no-lift"),
                     QStringList{"motion.no-lift warning jumping"});
        }
    }

    void aPetsJumpEndsWhereIdleStands() {
        const auto endingAt = [](int drop, const Contract& contract) {
            return linesOf(
                       TestAtlas().pose(Jumping, 4, TestAtlas::body.translated(0, drop)).inspected(contract))
                .filter("landing");
        };
        QCOMPARE(endingAt(-13, codexPet()), QStringList{"motion.landing warning jumping 4"});
        QCOMPARE(endingAt(30, codexPet()), QStringList{"motion.landing warning jumping 4"});
        QCOMPARE(endingAt(-12, codexPet()), QStringList());
        QCOMPARE(endingAt(-13, smolForge()), QStringList());
    }

    void aRescaledCopyOfAQuietClipIsFound() {
        QVERIFY(motionLines(inspectImage(with(Review, [&](int step) {
                    return worn(cell(Waiting, step));
                }))).contains("motion.duplicate-clip warning review"));
    }

    void theCopyIsTheLaterClipOfTheContractInAnyOrder() {
        Inspection inspection = inspectImage(with(Review, [&](int step) { return cell(Work, step); }));
        inspection.skin.clips.swapItemsAt(Work, Review);
        QCOMPARE(linesOf(validate(inspection.skin, inspection.contract)).filter("duplicate-clip"),
                 QStringList{"motion.duplicate-clip warning review"});
    }

    void aClipThatRepeatsAnotherIsFoundButNotOneThatSharesAFrame() {
        QCOMPARE(motionLines(inspectImage(with(Review, [&](int step) { return cell(Work, step); }))),
                 QStringList{"motion.duplicate-clip warning review"});
        QCOMPARE(motionLines(inspectImage(
                     with(Review, [&](int step) { return cell(step < 2 ? Work : Review, step); }))),
                 QStringList());
    }
};

SKINSMITH_TEST(MotionRulesTest)

} // namespace skinsmith::test

#include "motion_rules_test.moc"
