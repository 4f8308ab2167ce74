#include "core/formats/review_file.h"
#include "core/image/image_reader.h"
#include "core/review/seen.h"
#include "core/review/standing.h"
#include "core/review/waivers.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

namespace skinsmith::test {

class ReviewCliTest : public QObject {
    Q_OBJECT

    static QStringList changesIn(const ProgramRun& run) {
        QStringList lines;
        for (const QJsonValue change : run.json()["frames"].toArray()) {
            lines.append(QString("%1 %2 %3")
                             .arg(change["change"].toString(), change["clip"].toString())
                             .arg(change["frame"].toInt()));
        }
        return lines;
    }

private slots:
    void strictPassesWaivedWarningsUnlessToldNotTo() {
        const Scratch scratch;
        const QString path = scratch.write("a.png", TestAtlas().pose(Jumping, 2, TestAtlas::body).image());
        QCOMPARE(runCli({"validate", "--strict", path}).status, 1);
        const Inspection flat = inspectPath(path);
        QVERIFY(changeReview(
            path, {},
            withWaived(flat.skin, flat.findings, WaiverReach::WholeClips, "It \x1b[31mhovers", "")));

        const ProgramRun text = runCli({"validate", "--strict", path});
        QCOMPARE(text.status, 0);
        VERIFY_CONTAINS(text.out, "waived motion.no-lift");
        QVERIFY(text.out.contains("hovers") && !text.out.contains('\x1b'));
        const QJsonValue finding =
            runCli({"validate", "--json", path}).json().value("results")[0]["findings"][0];
        QCOMPARE(finding["severity"], "warning");
        QCOMPARE(finding["waived"], true);
        QCOMPARE(runCli({"validate", "--strict", "--no-waivers", path}).status, 1);
    }

    void anAtlasAndItsPackageAreTheSame() {
        const Scratch scratch;
        const QString atlas = scratch.write("a.png", TestAtlas().image());
        QCOMPARE(runCli({"export", atlas, "-o", scratch.path("p")}).status, 0);
        QCOMPARE(runCli({"diff", atlas, scratch.path("p")}).status, 0);
        QCOMPARE(runCli({"diff", scratch.path("p"), atlas}).status, 0);

        const ProgramRun retimed =
            runCli({"diff", "--json", atlas,
                    scratch.writePackage("q", "140, 140, 140, 280]", "140, 140, 90, 280]")});
        QCOMPARE(retimed.status, 1);
        QCOMPARE(changesIn(retimed), QStringList({"timing wave 2", "timing celebrate 3"}));
    }

    void diffListsFramesAndFindingsAndDrawsThem() {
        const Scratch scratch;
        const QString before = scratch.write("a.png", TestAtlas().dot(Idle, 0, {1, 1}, 0x00ff0000).image());
        const QString after =
            scratch.write("b.png", TestAtlas().paint(Waving, 1, {10, 100, 56, 2}, 0xff3c645a).image());
        const ProgramRun run = runCli({"diff", before, after, "--json", "-o", scratch.path("d.png")});
        QCOMPARE(run.status, 1);
        QCOMPARE(changesIn(run), QStringList({"hidden-rgb idle 0", "pixels waving 1"}));
        QCOMPARE(run.json().value("frames")[1]["rect"], QJsonArray({10, 100, 56, 2}));
        QCOMPARE(run.json().value("newFindings")[0]["rule"], "geometry.safe-bounds");
        QCOMPARE(run.json().value("goneFindings")[0]["rule"], "pixel.hidden-rgb");
        // The second change's third cell, on the added bar.
        QCOMPARE(pixelsOf(scratch.path("d.png")).pixel(24 + 604 + (2 * 194) + 20, 112 + 100), 0xff3aa7ff);

        QCOMPARE(runCli({"diff", before, after, "-o", before}).status, 2);
        QCOMPARE(runCli({"diff", before}).status, 2);
        const QString withHero = sourcePath("resources/samples/meadow");
        QCOMPARE(runCli({"diff", withHero, withHero}).status, 2);
        QCOMPARE(runCli({"diff", withHero + "/sprites", withHero + "/sprites"}).status, 0);
        QCOMPARE(runCli({"diff", scratch.write("broken.png", QByteArray("no")), after}).status, 2);
    }

    void diffSeesClipsThatComeAndGo() {
        const Scratch scratch;
        const QString whole = scratch.writePackage("whole");
        const QString renamed = scratch.writePackage("renamed", "'wave':", "'greet':");
        const QStringList changes = changesIn(runCli({"diff", "--json", whole, renamed}));
        QCOMPARE(changes.filter("added greet").size(), 4);
        QCOMPARE(changes.filter("removed wave").size(), 4);
        QCOMPARE(changes.size(), 8);
    }

    void diffTakesTheEarlierVersionFromGit() {
        const Scratch scratch;
        const QString pet = scratch.writePet("repo/my pets/苔");
        const auto git = [&](const QStringList& arguments) {
            return runProgram(QStandardPaths::findExecutable("git"),
                              QStringList{"-C", scratch.path("repo"), "-c", "user.name=t", "-c",
                                          "user.email=t@example.invalid", "-c", "commit.gpgsign=false"} +
                                  arguments)
                .status;
        };
        QCOMPARE(git({"init"}) + git({"add", "."}) + git({"commit", "-m", "first"}), 0);
        QCOMPARE(runCli({"diff", "--git", "HEAD", pet}).status, 0);

        scratch.write("repo/my pets/苔/spritesheet.webp",
                      TestAtlas().dot(Failed, 3, {96, 100}, 0xffffffff).image());
        for (const QString& path : {pet, QString(pet + "/spritesheet.webp")}) {
            QCOMPARE(changesIn(runCli({"diff", "--json", "--git", "HEAD", path})),
                     QStringList{"pixels failed 3"});
        }
        VERIFY_CONTAINS(runCli({"diff", "--git", "HEAD", scratch.writePet("repo/new")}).err,
                        "not in git’s HEAD");
        QCOMPARE(runCli({"diff", "--git", "--help", pet}).status, 2);
    }

    void aReportStandsAloneAndKeepsNamesAsText() {
        const Scratch scratch;
        const QString pet =
            scratch.writePet("pets/a", json("{'displayName': '<script>alert(1)</script> | @all'}"));
        scratch.write("pets/a/spritesheet.webp", TestAtlas().pose(Jumping, 2, TestAtlas::body).image());
        scratch.write("pets/broken.png", QByteArray("no"));
        const Skin skin = inspectPath(pet).skin;
        QVERIFY(changeReview(
            skin.entryPath, {},
            {.verdicts =
                 {{"idle", Decision::NeedsChanges, {}, {"small"}, {hashOfClip(skin, Idle), "\"><b>"}}},
             .notes = {{"idle", 1, {5, 5, 9, 9}, "<img src=x onerror=y>\n# [a](b)", {"old"}}}}));

        QCOMPARE(
            runCli({"report", scratch.path("pets"), "-o", scratch.path("r.html"), "-o", scratch.path("r.md")})
                .status,
            0);
        const QString html = bytesOf(scratch.path("r.html"));
        for (const char* wanted : {"&lt;script&gt;alert(1)", "&lt;img src=x", "motion.no-lift",
                                   "file.unreadable", "Fails the check “Readable when small”.",
                                   "The frame has changed since", "alt=\"Contact sheet\"", "alt=\"Stage\""}) {
            QVERIFY2(html.contains(wanted), wanted);
        }
        QVERIFY(!html.contains("<script") && !html.contains("<img src=x") && !html.contains("\"><b>\"") &&
                !html.contains("url("));
        int moving = 0;
        for (const QRegularExpressionMatch& source :
             QRegularExpression(" (?:src|href)=\"([^\"#][^\"]*)").globalMatch(html)) {
            QVERIFY(source.captured(1).startsWith("data:image/webp;base64,"));
            const ReadResult<DecodedImage> image =
                decodeImage(QByteArray::fromBase64(source.captured(1).section(',', 1).toLatin1()));
            QVERIFY(image);
            moving += image->header.animated ? 1 : 0;
        }
        QCOMPARE(moving, 9 + 1);

        const QString markdown = bytesOf(scratch.path("r.md"));
        VERIFY_CONTAINS(markdown, "| `<script>alert(1)</script> \\| @all` | ▲ Passes with warnings |");
        VERIFY_CONTAINS(markdown, "idle frame 1, which has changed since: `<img src=x onerror=y> # [a](b)`");
        QCOMPARE(runCli({"report", pet, "-o", pet + "/spritesheet.webp"}).status, 2);
    }

    void aReportLeadsWithChangesAndACommandThatMakesThem() {
        const Scratch scratch;
        const QString pet = scratch.writePet("pets/a");
        scratch.write("pets/a/spritesheet.webp", TestAtlas().dot(Idle, 0, {1, 1}, 0x00ff0000).image());
        scratch.writePet("pets/b");
        const Skin skin = inspectPath(pet).skin;
        ClipVerdict verdict = currentVerdictOn(skin, Waving);
        verdict.decision = Decision::NeedsChanges;
        verdict.reason = "The arm is too short";
        QVERIFY(changeReview(skin.entryPath, {}, withVerdict(skin, verdict)));

        QCOMPARE(runCli({"report", scratch.path("pets"), "--contract", "smolforge", "-o",
                         scratch.path("site"), "-o", scratch.path("r.md")})
                     .status,
                 0);
        QCOMPARE(treeOf(scratch.path("site")).keys(), QStringList({"a.html", "b.html", "index.html"}));
        VERIFY_CONTAINS(bytesOf(scratch.path("site/index.html")), "href=\"a.html\"");
        for (const QString text : {bytesOf(scratch.path("site/a.html")), bytesOf(scratch.path("r.md"))}) {
            const qsizetype reason = text.indexOf("The arm is too short");
            QVERIFY(text.contains("Required changes") && reason > text.indexOf("Required changes"));
            QVERIFY(text.indexOf("skinsmith-cli repair ") > reason);
        }
        QVERIFY(!bytesOf(scratch.path("site/b.html")).contains("Required changes"));
        QCOMPARE(runCli({"repair", pet, "--contract", "smolforge", "-o", scratch.path("mended")}).status, 0);
    }

    void fixTakesAFolder() {
        const Scratch scratch;
        for (const char* name : {"pets/a.png", "pets/b.png"}) {
            scratch.write(name, TestAtlas().dot(Idle, 0, {1, 1}, 0x00ff0000).image());
        }
        QCOMPARE(runCli({"fix", scratch.path("pets"), "-o", scratch.path("out")}).status, 0);
        QCOMPARE(treeOf(scratch.path("out")).keys(), QStringList({"a.png", "b.png"}));
        QCOMPARE(runCli({"validate", scratch.path("out")}).status, 0);
    }

    void aDamagedRecordCostsOnlyItself() {
        const Scratch scratch;
        const Skin skin = inspectPath(scratch.writePet("pet")).skin;
        QVERIFY(changeReview(skin.entryPath, {}, withOverall(skin, Decision::Approved, {}, {})));
        const QString sidecar = "pet/pet.skinsmith.json";
        scratch.write(sidecar, bytesOf(scratch.path(sidecar)).replace(R"("clip": "idle")", R"("clip": [7])"));
        const Inspection damaged = inspectPath(scratch.path("pet"));
        QCOMPARE(progressOf(damaged.skin).text(), "8 of 9 approved");
        QCOMPARE(damaged.findings.size(), 1);
        QVERIFY(changeReview(skin.entryPath, damaged.skin.review,
                             withOverall(damaged.skin, Decision::NeedsChanges, "No", {})));
        const QJsonDocument saved = QJsonDocument::fromJson(bytesOf(scratch.path(sidecar)));
        QCOMPARE(saved["review"]["verdicts"].toArray().size(), 9);
    }

    void everyKindOfSkinCanBeReportedOn() {
        const Scratch scratch;
        QCOMPARE(runCli({"report", sourcePath("resources/samples/ember"),
                         sourcePath("resources/samples/meadow"), "-o", scratch.path("r.html")})
                     .status,
                 0);
        QVERIFY(bytesOf(scratch.path("r.html")).count("alt=\"Stage\"") >= 2);
    }
};

SKINSMITH_TEST(ReviewCliTest)

} // namespace skinsmith::test

#include "review_cli_test.moc"
