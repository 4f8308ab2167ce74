#include "core/image/pixels.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace skinsmith::test {

class SamplesTest : public QObject {
    Q_OBJECT

    static double meanDifference(const QImage& first, const QImage& second) {
        double sum = 0;
        for (int y = 0; y < first.height(); ++y) {
            for (int x = 0; x < first.width(); ++x) {
                const QRgb one = qPremultiply(first.pixel(x, y));
                const QRgb other = qPremultiply(second.pixel(x, y));
                sum += std::abs(qAlpha(one) - qAlpha(other)) + std::abs(qGray(one) - qGray(other));
            }
        }
        return sum / (first.width() * first.height());
    }

private slots:
    void theSampleHasNoFindingsUnderEitherContract() {
        QCOMPARE(linesOf(inspectPath(samplePath(), smolForge())), QStringList());
        QCOMPARE(linesOf(inspectPath(samplePath(), codexPet())), QStringList());
    }

    void everyFrameIsDrawnAnewAndTheJumpLifts() {
        const Skin skin = inspectPath(samplePath()).skin;
        QList<QImage> seen;
        for (const Clip& clip : skin.clips) {
            for (const Step& step : clip.steps) {
                const Frame& frame = skin.frames[step.frame];
                QVERIFY(QRect(QPoint(18, 16), QPoint(173, 191)).contains(frame.metrics().visible.bounds));
                QVERIFY(!seen.contains(frame.pixels()) &&
                        !seen.contains(frame.pixels().mirrored(true, false)));
                seen.append(frame.pixels());
            }
        }
        QCOMPARE(seen.size(), 57);
        QVERIFY(skin.frameAt({Jumping, 2}).metrics().feet.bottom() < 191 - 25);
    }

    void theFlawedSampleShowsItsFaults() {
        QStringList faults({"atlas.unused-cell error waving 5", "pixel.hidden-rgb error jumping 0",
                            "pixel.hidden-rgb error jumping 4", "geometry.cell-edge error running-right 3",
                            "geometry.safe-bounds error running-right 3",
                            "geometry.safe-bounds error waving 3", "geometry.baseline error idle 2",
                            "geometry.baseline error idle 3", "geometry.anchor error waiting",
                            "motion.inert warning review", "motion.mirrored warning running-left",
                            "motion.reversed warning running-left", "motion.no-lift warning jumping",
                            "motion.jitter note idle 2", "motion.jitter note idle 3"});
        for (int frame = 0; frame < 8; ++frame) {
            faults.append(QString("clean.fringe warning failed %1").arg(frame));
        }
        for (int frame = 0; frame < 6; ++frame) {
            faults.append(QString("clean.shadow warning running %1").arg(frame));
        }
        QCOMPARE(linesOf(inspectPath(flawedSamplePath())), faults);
    }

    void theCommittedAtlasIsWhatTheProjectBakes() {
        const Scratch scratch;
        QCOMPARE(runCli({"convert", sourcePath("resources/samples/thunder-smith.skinsmith"), "-o",
                         scratch.path("baked.png")})
                     .status,
                 0);
        // Another Qt may antialias a little differently.
        QVERIFY(meanDifference(pixelsOf(scratch.path("baked.png")),
                               pixelsOf(samplePath() + "/spritesheet.webp")) < 0.1);
    }

    void theSamplePackageIsTheSampleAndBuildsClean() {
        const Scratch scratch;
        QVERIFY(writeTree(scratch.path("package/source"),
                          treeOf(sourcePath("resources/samples/thunder-smith-package/source"))));
        QCOMPARE(linesOf(inspectPath(scratch.path("package"))), {"package.profile note"});
        QCOMPARE(runCli({"build", scratch.path("package")}).status, 0);
        QCOMPARE(runCli({"check", scratch.path("package")}).status, 0);
        QCOMPARE(runCli({"convert", scratch.path("package"), "-o", scratch.path("atlas.png")}).status, 0);
        QCOMPARE(pixelsOf(scratch.path("atlas.png")), pixelsOf(samplePath() + "/spritesheet.webp"));
    }

    void theAvatarCoversEveryStateAndPlays() {
        const QString ember = sourcePath("resources/samples/ember");
        QCOMPARE(linesOf(inspectPath(ember)), QStringList());
        QSet<QString> pictures;
        for (const char* context : {"0", "50", "75"}) {
            const ProgramRun run =
                runCli({"play", ember, "--state", "running", "--context", context, "--at", "0"});
            QCOMPARE(run.out.count('\n'), 12);
            pictures.insert(run.out);
        }
        QCOMPARE(pictures.size(), 3);
        QCOMPARE(runCli({"play", ember}).status, 2);
    }
};

SKINSMITH_TEST(SamplesTest)

} // namespace skinsmith::test

#include "samples_test.moc"
