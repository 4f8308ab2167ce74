#include "core/image/pixels.h"
#include "core/render/previews.h"
#include "core/rules/named_rules.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/spoilers.h"
#include "tests/support/suite.h"

namespace skinsmith::test {

class ImportCliTest : public QObject {
    Q_OBJECT

    Skin m_sample;

    static QList<int> spaced(int count) {
        QList<int> lefts;
        for (int step = 0; step < count; ++step) {
            lefts.append((185 * step) + (step % 3 * 11));
        }
        return lefts;
    }

    static QStringList unwantedIn(const Inspection& result) {
        Findings findings = result.findings;
        findings.removeIf([](const Finding& finding) {
            const bool isMechanical =
                QList{rule::cleanFringe, rule::motionReversed, rule::motionNoLift, rule::motionScalePop}
                    .contains(finding.rule);
            return finding.severity < (isMechanical ? Severity::Warning : Severity::Error);
        });
        return linesOf(findings);
    }

private slots:
    void initTestCase() { m_sample = inspectPath(samplePath(), smolForge()).skin; }

    void rawStripsOfAnySizeBecomeAPassingSkin() {
        const Scratch scratch;
        for (int clip = Idle; clip <= Review; ++clip) {
            const QImage strip =
                rawStripOf(m_sample, clip == RunLeft ? RunRight : clip, 1.2 + (0.15 * (clip % 4)), 0xfff00ce6,
                           spaced(TestAtlas::frameCountOf(clip)));
            scratch.write("raw/Smith " + m_sample.clips[clip].id + ".png",
                          clip == RunLeft ? strip.mirrored(true, false) : strip);
        }
        scratch.write("raw/base.png", m_sample.frameAt({}).pixels());
        scratch.write("raw/notes.txt", QByteArray("hello"));
        const ProgramRun run = runCli({"import", scratch.path("raw"), "-o", scratch.path("a.png")});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out, "Its order was restored");
        const Inspection result = inspectPath(scratch.path("a.png"));
        QCOMPARE(unwantedIn(result), QStringList());
        const auto growthOf = [&](int clip) {
            return std::sqrt(1.0 * result.skin.frameAt({clip, 0}).metrics().solid.count /
                             m_sample.frameAt({clip, 0}).metrics().solid.count);
        };
        for (int clip = RunRight; clip <= Review; ++clip) {
            QVERIFY2(std::abs((growthOf(clip) / growthOf(Idle)) - 1) < 0.05,
                     qPrintable(m_sample.clips[clip].id));
        }
        QCOMPARE(runCli({"import", scratch.path("raw"), "-o", scratch.path("a.png")}).status, 2);
    }

    void aWrongCountIsReportedAndNeverPaperedOver() {
        const Scratch scratch;
        const QString five =
            scratch.write("waving.png", rawStripOf(m_sample, Waving, 1, 0xff10e020, spaced(5)));
        const ProgramRun many = runCli({"import", five, "-o", scratch.path("a.png")});
        QCOMPARE(many.status, 1);
        VERIFY_CONTAINS(many.err, "and its row takes 4. If that is wrong, move the cuts");
        QVERIFY(!QFile::exists(scratch.path("a.png")));

        const ProgramRun few =
            runCli({"import", five, "--clip", "idle", "--key", "green", "-o", scratch.path("a.png")});
        VERIFY_CONTAINS(few.out, "idle has 5 of the 6 frames that its row needs");
        QCOMPARE(linesOf(inspectPath(scratch.path("a.png"))).filter("idle").filter("empty"),
                 QStringList{"frame.empty error idle 5"});
        VERIFY_CONTAINS(
            runCli({"import", five, "--cuts", "waving=190,390,570", "-o", scratch.path("b.png")}).out,
            "(waving 4)");
    }

    void whatWouldGoWrongQuietlyIsSaid() {
        const Scratch scratch;
        const QString strip =
            scratch.write("waving.png", rawStripOf(m_sample, Waving, 2, 0xff10e020, spaced(4)));
        const auto run = [&](const QStringList& options) {
            return runCli(QStringList{"import", strip, "--force", "-o", scratch.path("p")} + options);
        };
        VERIFY_CONTAINS(run({"--key", "blue"}).err, "Its background is not #0000ff");
        VERIFY_CONTAINS(run({}).out, "waving limits the skin’s size");
        run({});
        QCOMPARE(QDir(scratch.path("p/source/strips")).entryList({"wave*"}), QStringList{"wave.v01.png"});
        VERIFY_CONTAINS(run({"--clip", "wavee"}).out, "“wavee” is not a clip of");
    }

    void framesOfTheRightSizeArriveUntouchedFromEverySource() {
        const Scratch scratch;
        for (int step = 0; step < 4; ++step) {
            scratch.write(QString("files/wave/%1.png").arg(step + 8),
                          m_sample.frameAt({Waving, step}).pixels());
        }
        scratch.write("wave.webp", encodeAnimatedWebp(animationOf(m_sample, Waving)));
        const QList<QStringList> sources{{scratch.path("files")},
                                         {scratch.path("wave.webp")},
                                         {samplePath() + "/spritesheet.webp", "--grid", "8x9"}};
        for (int number = 0; const QStringList& source : sources) {
            const QString output = scratch.path(QString::number(++number));
            runCli(QStringList{"import", "-o", output} + source);
            const Skin skin = inspectPath(output).skin;
            const int wave = skin.findClip("wave").value();
            QCOMPARE(skin.clips[wave].durationsMs(), m_sample.clips[Waving].durationsMs());
            for (int step = 0; step < 4; ++step) {
                QCOMPARE(skin.frameAt({wave, step}).pixels(), m_sample.frameAt({Waving, step}).pixels());
            }
        }
    }

    void aGifKeepsItsDurationsAndASheetNeedsNoGrid() {
        const Scratch scratch;
        Animation animation = animationOf(m_sample, Idle, 2);
        animation.pictures[1].durationMs = 500;
        runCli({"import", scratch.write("x.gif", encodeGif(animation)), "-o", scratch.path("p")});
        QCOMPARE(inspectPath(scratch.path("p")).skin.clips[0].durationsMs(),
                 QList<double>({280, 500, 110, 140, 140, 320}));
        QCOMPARE(runCli({"import", samplePath() + "/spritesheet.webp", "--contract", "codex-pet", "-o",
                         scratch.path("pet")})
                     .status,
                 0);
        QCOMPARE(unwantedIn(inspectPath(scratch.path("pet"))), QStringList());
    }

    void asepriteBecomesAnAvatarOrASprite() {
        const Scratch scratch;
        const QString source = scratch.write("a.aseprite", asepriteFile({0xffff0000, 0xff00ff00}, "Talking"));
        QCOMPARE(runCli({"import", source, "--contract", "clanker", "--clip", "Talking=talking", "-o",
                         scratch.path("a")})
                     .status,
                 0);
        const Skin avatar = inspectPath(scratch.path("a")).skin;
        const Clip talking = avatar.clips[avatar.findClip("talking").value()];
        QCOMPARE(talking.durationsMs(), QList<double>({100, 100, 100}));
        QCOMPARE(avatar.frames[talking.steps[2].frame].pixels().pixel(11, 23), 0xff00ff00);

        QCOMPARE(
            runCli({"import", source, "--contract", "flatland", "-o", scratch.path("sprites/npc.blob.yaml")})
                .status,
            0);
        const Skin sprite = inspectPath(scratch.path("sprites/npc.blob.yaml")).skin;
        QCOMPARE(sprite.frameSize, QSize(32, 32));
        QCOMPARE(qRound(sprite.clips[0].durationMs()), 300);
    }

    void fixAndConformLeaveTheirInputAlone() {
        const Scratch scratch;
        const QString atlas = scratch.write("a.png", TestAtlas()
                                                         .pose(Idle, 1, TestAtlas::body.translated(0, -9))
                                                         .dot(Idle, 0, {1, 1}, 0x00ff0000)
                                                         .image());
        const QByteArray bytes = bytesOf(atlas);
        QCOMPARE(runCli({"fix", atlas, "-o", scratch.path("b.png")}).status, 1);
        QCOMPARE(runCli({"fix", atlas, "-o", scratch.path("c.webp"), "--rule", "geometry.baseline"}).status,
                 0);
        QCOMPARE(pixelsOf(scratch.path("c.webp")), TestAtlas().image());
        QCOMPARE(runCli({"conform", atlas, "-o", scratch.path("package")}).status, 0);
        QCOMPARE(runCli({"build", scratch.path("package")}).status, 0);
        QCOMPARE(runCli({"fix", atlas, "-o", scratch.path("d.png"), "--rule", "motion.no-gait"}).status, 2);
        QCOMPARE(runCli({"conform", atlas, "-o", atlas}).status, 2);
        QCOMPARE(bytesOf(atlas), bytes);
    }

    void aBriefFollowsItsContractAndCanAskForARetry() {
        const Scratch scratch;
        const QString contract = scratch.write(
            "c.yaml",
            QByteArray("version: 1\nid: tall\nextends: smolforge\ngeometry: { height: [120, 133] }"));
        const QString whole = runCli({"brief", "atlas", "--contract", contract}).out;
        VERIFY_CONTAINS(whole, "120–133 px tall");
        QCOMPARE(whole.count(": exactly "), 9);

        const QString retry = runCli({"brief", "package", "--clip", "jumping", "--retry", flawedSamplePath(),
                                      "-o", scratch.path("g.png")})
                                  .out;
        VERIFY_CONTAINS(retry, "celebrate: exactly 5 frames");
        QVERIFY(retry.contains(titleOf(rule::motionNoLift)) && !retry.contains(titleOf(rule::cleanFringe)));
        QCOMPARE(pixelsOf(scratch.path("g.png")).width(), (5 * 192) + 32);
        VERIFY_CONTAINS(runCli({"brief", "flatland", "--kind", "npc"}).out, "telegraph");
        VERIFY_CONTAINS(runCli({"brief", "avatar"}).out, "exhausted-running");
        QCOMPARE(runCli({"brief", "atlas", "--clip", "dance"}).status, 2);
    }

    void frankiesRawStripsComeOutClean() {
        if (qEnvironmentVariableIsEmpty("SKINSMITH_CORPUS")) {
            QSKIP("SKINSMITH_CORPUS is not set, so the tests on real skins are skipped.");
        }
        const Scratch scratch;
        QCOMPARE(runCli({"import", qEnvironmentVariable("SKINSMITH_CORPUS") + "/raw-strips/frankie", "-o",
                         scratch.path("a.png")})
                     .status,
                 0);
        QCOMPARE(unwantedIn(inspectPath(scratch.path("a.png"))), QStringList());
    }
};

SKINSMITH_TEST(ImportCliTest)

} // namespace skinsmith::test

#include "import_cli_test.moc"
