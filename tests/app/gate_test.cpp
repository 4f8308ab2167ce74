#include "core/formats/review_file.h"
#include "core/formats/sidecar.h"
#include "core/review/standing.h"
#include "core/rules/result_cache.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QProcess>
#include <QStandardPaths>

namespace skinsmith::test {

class GateTest : public QObject {
    Q_OBJECT

    struct Gallery : Scratch {
        Gallery() {
            writePet("pets/old", json("{'id': 'old'}"));
            write("pets/old/spritesheet.webp", TestAtlas().dot(Idle, 7, {9, 9}, 0xff000000).image());
            write("pets/smith/pet.json", json("{'id': 'smith'}"));
            write("pets/smith/spritesheet.webp", bytesOf(samplePath() + "/spritesheet.webp"));
            git({"init", "-q"});
            git({"add", "-A"});
            git({"-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-qm", "pets"});
        }

        void git(const QStringList& arguments) const {
            QCOMPARE(QProcess::execute("git", QStringList{"-C", path()} + arguments), 0);
        }
        ProgramRun validate(const QStringList& options = {}) const {
            return runCli(QStringList{"validate", path("pets")} + options);
        }
    };

private slots:
    void onlyWhatABranchMadeWorseFails() {
        const Gallery gallery;
        QCOMPARE(gallery.validate().status, 1);
        QCOMPARE(gallery.validate({"--since", "HEAD"}).out, "");
        gallery.write("pets/old/pet.json", json("{'id': 'old', 'description': 'One more word'}"));
        const ProgramRun edited = gallery.validate({"--since", "HEAD"});
        QCOMPARE(edited.status, 0);
        QVERIFY(edited.out.contains("already in HEAD") && !edited.out.contains("smith ("));
        gallery.write("pets/old/spritesheet.webp",
                      TestAtlas().paint(Idle, 7, {9, 9, 5, 5}, 0xff000000).image());
        QCOMPARE(gallery.validate({"--since", "HEAD"}).status, 1);
        QCOMPARE(gallery.validate({"--since", "nowhere"}).status, 2);
    }

    void annotationsHavePathsFromTheRoot() {
        const Gallery gallery;
        VERIFY_CONTAINS(gallery.validate({"--format", "github"}).out,
                        "::error file=pets/old/spritesheet.webp,line=1,title=atlas.unused-cell::" +
                            gallery.path("pets/old") + ": idle");
        const QJsonObject log = gallery.validate({"--format", "sarif"}).json();
        QCOMPARE(log["version"].toString(), "2.1.0");
        const QJsonValue run = log["runs"].toArray().at(0);
        const QJsonValue result = run["results"][0];
        QCOMPARE(result["level"].toString(), "error");
        QCOMPARE(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].toString(),
                 "pets/old/spritesheet.webp");
        const QJsonArray rules = run["tool"]["driver"]["rules"].toArray();
        QCOMPARE(std::count_if(rules.begin(), rules.end(),
                               [&](const QJsonValue& rule) { return rule["id"] == result["ruleId"]; }),
                 1);
    }

    void theGallerysOwnRulesFireAndSpareASoundPet() {
        const Gallery gallery;
        gallery.write(
            ".skinsmith.yaml",
            QByteArray(
                "version: 1\nskins: [pets]\nignore: [pets/o*]\nrules: {mostKilobytes: 2000, requiredFiles: "
                "[pet.json], allowedFiles: [sprite*], idMatchesFolder: true, noDuplicates: true}\n"));
        QCOMPARE(gallery.validate().status, 0);
        gallery.write("pets/copy/pet.json", json("{'id': 'mine'}"));
        gallery.write("pets/copy/spritesheet.webp", bytesOf(samplePath() + "/spritesheet.webp"));
        gallery.write("pets/copy/notes.txt", QByteArray(2'000'000, 'a'));
        const QString out = gallery.validate({"--since", "HEAD"}).out;
        for (const char* rule : {"gallery.size", "gallery.files", "gallery.id", "gallery.duplicate"}) {
            VERIFY_CONTAINS(out, rule);
        }
        gallery.write(".skinsmith.yaml", QByteArray("version: 1\nskisn: [pets]\n"));
        VERIFY_CONTAINS(gallery.validate().err, "skisn");
    }

    void approvalIsRequiredAndKeptOutsideThePet() {
        const Gallery gallery;
        gallery.write(".skinsmith.yaml",
                      QByteArray("version: 1\nskins: [pets]\nignore: [pets/old]\nreviews: reviews\n"));
        VERIFY_CONTAINS(gallery.validate({"--require-approval"}).out, "Nobody has reviewed");
        Skin skin = inspectPath(gallery.path("pets/smith")).skin;
        for (int clip = 0; clip < int(skin.clips.size()); ++clip) {
            ClipVerdict verdict = currentVerdictOn(skin, clip);
            verdict.decision = Decision::Approved;
            skin.review = withVerdict(skin, verdict);
        }
        QVERIFY(changeReview(skin.entryPath, {}, skin.review));
        QVERIFY(QFile::exists(gallery.path("reviews/pets/smith/pet.skinsmith.json")) &&
                !QFile::exists(gallery.path("pets/smith/pet.skinsmith.json")));
        QCOMPARE(gallery.validate({"--require-approval"}).status, 0);
        gallery.write("pets/smith/spritesheet.webp", TestAtlas().image());
        VERIFY_CONTAINS(gallery.validate({"--require-approval"}).out, "changed since it was reviewed");
    }

    void aDecisionOnTheWholeSkinIsAVerdictToo() {
        const Gallery gallery;
        const QString pet = gallery.path("pets/smith");
        const auto decide = [&](Decision decision) {
            const Skin skin = inspectPath(pet).skin;
            QVERIFY(changeReview(skin.entryPath, skin.review, withOverall(skin, decision, "Too dark", {})));
        };
        decide(Decision::Approved);
        QCOMPARE(runCli({"validate", pet, "--require-approval"}).status, 0);
        decide(Decision::NeedsChanges);
        QCOMPARE(runCli({"validate", pet, "--require-approval"}).status, 1);
        QCOMPARE(runCli({"report", pet, "-o", gallery.path("r.md")}).status, 0);
        VERIFY_CONTAINS(bytesOf(gallery.path("r.md")), "Too dark");
    }

    void theCacheNeverChangesAResult() {
        const Gallery gallery;
        const QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                         "/skinsmith/results");
        const auto agrees = [&](const QStringList& options) {
            const ProgramRun fresh = gallery.validate(options);
            for (int run = 0; run < 2; ++run) {
                const ProgramRun cached = gallery.validate(options + QStringList{"--cache"});
                QCOMPARE(cached.out, fresh.out);
                QCOMPARE(cached.status, fresh.status);
            }
        };
        agrees({"--json"});
        QCOMPARE(cache.entryList(QDir::Files).size(), 2);
        agrees({});
        QCOMPARE(cache.entryList(QDir::Files).size(), 2);
        agrees({"--contract", "smolforge"});
        agrees({"--require-approval"});
        gallery.write("pets/old/spritesheet.webp", TestAtlas().image());
        agrees({});
        for (const QFileInfo& entry : cache.entryInfoList(QDir::Files)) {
            QVERIFY(QFile::resize(entry.filePath(), entry.size() - 3));
        }
        agrees({});
        trimCache(1);
        QCOMPARE(cache.entryList(QDir::Files).size(), 0);
    }

    void aWholeFolderIsComparedWithARevision() {
        const Gallery gallery;
        QCOMPARE(runCli({"diff", "--git", "HEAD", gallery.path("pets")}).status, 0);
        gallery.write("pets/old/spritesheet.webp", TestAtlas().dot(Failed, 3, {96, 100}, 0xffffffff).image());
        gallery.writePet("pets/new");
        QVERIFY(QDir(gallery.path("pets/smith")).removeRecursively());
        const ProgramRun run = runCli({"diff", "--json", "--git", "HEAD", gallery.path("pets")});
        QCOMPARE(run.status, 1);
        QStringList changes;
        for (const QJsonValue skin : run.json()["skins"].toArray()) {
            changes.append(skin["change"].toString());
        }
        QCOMPARE(changes, QStringList({"added", "changed", "removed"}));
    }

    void creditsComeFromTheSubmissionAndConflictsAreWarnedOf() {
        const Gallery gallery;
        const QString pet = gallery.path("pets/smith");
        gallery.write("pets/smith/submission.json", json("{'author': 'Studio', 'license': 'CC BY-NC 4.0'}"));
        VERIFY_CONTAINS(runCli({"export", pet, "-o", gallery.path("out"), "--license", "CC-BY-4.0"}).out,
                        "declares “CC BY-NC 4.0”");
        QCOMPARE(inspectPath(gallery.path("out")).skin.identity.author, "Studio");
        gallery.write("pets/smith/pet.json", json("{'license': 'cc-by-nc-4.0'}"));
        QCOMPARE(linesOf(inspectPath(pet)), QStringList());
        gallery.write("pets/smith/pet.json", json("{'license': 'MIT'}"));
        QCOMPARE(linesOf(inspectPath(pet)), {"manifest.credit warning"});
    }
};

SKINSMITH_TEST(GateTest)

} // namespace skinsmith::test

#include "gate_test.moc"
