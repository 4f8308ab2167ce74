#include "core/files/ignore_patterns.h"
#include "core/formats/review_file.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"
#include "core/review/standing.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/spoilers.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace skinsmith::test {

/// What a branch may and may not do to its own check.
class PullRequestTest : public QObject {
    Q_OBJECT

    static QImage brokenAtlas(int side = 2) {
        return TestAtlas().paint(Idle, 7, {9, 9, side, side}, 0xff000000).image();
    }

    /// A repository whose `main` has one sound pet, with a branch checked out.
    struct Gallery : Scratch {
        explicit Gallery(const QByteArray& settings = {}) {
            write(".skinsmith.yaml", "version: 1\nskins: [pets]\n" + settings);
            writePet("pets/moss", json("{'id': 'moss'}"));
            git({"init", "-qb", "main"});
            commit();
            git({"checkout", "-qb", "branch"});
        }

        void git(const QStringList& arguments) const {
            const QStringList options{"-C", path(),
                                      "-c", "user.name=Test",
                                      "-c", "user.email=test@example.invalid",
                                      "-c", "protocol.file.allow=always"};
            const ProgramRun run = runProgram("git", options + arguments);
            QVERIFY2(run.status == 0, qPrintable(run.err));
        }
        void commit() const {
            git({"add", "-A"});
            git({"commit", "-qm", "work"});
        }
        /// Makes what is there now the main branch too.
        void merge() const {
            commit();
            git({"branch", "-f", "main"});
        }
        ProgramRun check(const QStringList& options = {}, const QString& folder = "pets") const {
            return runCli(QStringList{"validate", path(folder), "--since", "main"} + options);
        }
        ProgramRun runHook() const {
            return runProgram(
                "env", {"-C", path(),
                        "PATH=" + QCoreApplication::applicationDirPath() + ':' + qEnvironmentVariable("PATH"),
                        sourcePath("packaging/maintainers/pre-commit")});
        }
        void approve(const QString& pet) const {
            const Skin skin = inspectPath(path(pet)).skin;
            QVERIFY(changeReview(skin.entryPath, skin.review,
                                 withOverall(skin, Decision::Approved, {}, "reviewer")));
        }
    };

    static QByteArray lfsPointerTo(const QByteArray& bytes) {
        return "version https://git-lfs.github.com/spec/v1\noid sha256:" + sha256Of(bytes).toLatin1() +
               "\nsize " + QByteArray::number(bytes.size()) + '\n';
    }

private slots:
    void aMovedSkinIsComparedWithItsOldSelf() {
        const Gallery gallery("ignore: [pets/drafts/]\nrules: {idMatchesFolder: true}\n");
        for (int side = 2; const QString pet : {"pets/old", "pets/drafts/draft", "attic/stored"}) {
            gallery.writePet(pet, json("{'id': '" + pet.section('/', -1).toUtf8() + "'}"));
            gallery.write(pet + "/spritesheet.webp", brokenAtlas(side++));
        }
        gallery.write("pets/bare.webp", brokenAtlas(6).copy(0, 0, 1536, 1000));
        gallery.merge();
        const QDir root(gallery.path());
        QVERIFY(root.mkdir("pets/kept") && QDir(root).rename("pets/old", "pets/kept/old") &&
                QDir(root).rename("pets/bare.webp", "pets/kept/plain.webp"));
        QCOMPARE(gallery.check().status, 0);
        gallery.commit();
        QCOMPARE(gallery.check().status, 0);
        QCOMPARE(gallery.check().out.count("already in main"), 2);

        gallery.git({"mv", "pets/kept/old", "pets/renamed"});
        const ProgramRun renamed = gallery.check();
        QVERIFY(renamed.out.contains("gallery.id") && !renamed.out.contains("atlas.unused-cell"));
        gallery.git({"reset", "-q", "--hard"});
        gallery.write("pets/kept/old/spritesheet.webp", brokenAtlas(9));
        QCOMPARE(gallery.check().status, 1);

        // What was never judged brings no excuse with it.
        for (const QString pet : {"pets/drafts/draft", "attic/stored"}) {
            gallery.git({"reset", "-q", "--hard"});
            gallery.git({"mv", pet, "pets/"});
            VERIFY_CONTAINS(gallery.check().out, "atlas.unused-cell");
        }
    }

    void aSummaryHasOnePictureAndOneCommandThatWorksAsPrinted() {
        const Gallery gallery;
        gallery.writePet("pets/it's new", json("{'id': 'new'}"));
        const Skin sample = inspectPath(samplePath()).skin;
        QImage atlas = sample.sheet->pixels.copy();
        copyPixels(atlas, {}, withShadow(sample.frameAt({}).pixels(), 0x60000000));
        atlas.setPixel(7 * 192 + 9, 9, 0xff000000);
        gallery.write("pets/it's new/spritesheet.webp", encodePng(atlas));
        gallery.commit();

        const QString folder = QCoreApplication::applicationDirPath();
        const auto inGallery = [&](const QString& command) {
            return runProgram("env",
                              {"-C", gallery.path(), "PATH=" + folder + ':' + qEnvironmentVariable("PATH"),
                               "sh", "-c", command});
        };
        inGallery("skinsmith-cli report --since main -o summary.md");
        const QString summary = bytesOf(gallery.path("summary.md"));
        QVERIFY2(!summary.contains("moss"), qPrintable(summary));
        const QStringList commands = summary.split('\n').filter("skinsmith-cli ");
        QCOMPARE(commands.size(), 1);
        const ProgramRun run = inGallery(commands.first());
        QVERIFY2(run.status == 0, qPrintable(run.out + run.err));
        QCOMPARE(
            linesOf(inspectPath(gallery.path("mended/it's new"))).filter(QRegularExpression("shadow|unused")),
            QStringList());
        const QStringList pictures = QDir(gallery.path()).entryList({"summary*.png"});
        QCOMPARE(pictures.size(), 1);
        VERIFY_CONTAINS(summary, pictures.first());
    }

    void aBranchCannotExcuseItself_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("ignore") << ".skinsmith.yaml"
                                << QByteArray("version: 1\nskins: [pets]\nignore: [moss]\n");
        QTest::newRow("other contract")
            << ".skinsmith.yaml" << QByteArray("version: 1\ncontract: mild.yaml\n");
        QTest::newRow("nearer settings")
            << "pets/.skinsmith.yaml" << QByteArray("version: 1\nignore: [moss]\n");
        QTest::newRow("milder contract")
            << "house.yaml"
            << QByteArray("version: 1\nid: house\nextends: smolforge\nrules: {atlas.unused-cell: off}\n");
    }

    void aBranchCannotExcuseItself() {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        const Gallery gallery("contract: house.yaml\n");
        gallery.write("house.yaml", QByteArray("version: 1\nid: house\nextends: smolforge\n"));
        gallery.write(
            "mild.yaml",
            QByteArray("version: 1\nid: mild\nextends: smolforge\nrules: {atlas.unused-cell: off}\n"));
        gallery.merge();
        gallery.write(file, text);
        const ProgramRun alone = gallery.check();
        QCOMPARE(alone.status, 0);
        VERIFY_CONTAINS(alone.out, "gallery.settings");

        gallery.write("pets/moss/spritesheet.webp", brokenAtlas());
        VERIFY_CONTAINS(gallery.check().out, "atlas.unused-cell");
        QCOMPARE(gallery.check({"--contract", gallery.path("house.yaml")}).status, 1);
    }

    void brokenSettingsFailAndUnchangedOnesAreNotReported() {
        const Gallery gallery;
        QCOMPARE(gallery.check().out, "");
        gallery.write(".skinsmith.yaml", QByteArray("version: 1\nskinz: [pets]\n"));
        QCOMPARE(gallery.check().status, 1);
    }

    void onlyTheFolderOfReviewsApproves() {
        const Gallery gallery("reviews: reviews\n");
        gallery.write("pets/moss/spritesheet.webp", TestAtlas().dot(Idle, 0, {90, 90}, 0xff102030).image());
        const Skin skin = inspectPath(gallery.path("pets/moss")).skin;
        const QByteArray approval = encodeReview(withOverall(skin, Decision::Approved, {}, "author"));
        gallery.write("pets/moss/pet.skinsmith.json", "{\"version\": 1," + approval.mid(1));
        QCOMPARE(progressOf(inspectPath(gallery.path("pets/moss")).skin).standing(), Standing::Approved);
        QCOMPARE(gallery.check({"--require-approval"}).status, 1);

        gallery.approve("pets/moss");
        QVERIFY(QFile::exists(gallery.path("reviews/pets/moss/pet.skinsmith.json")));
        QCOMPARE(gallery.check({"--require-approval"}).status, 0);
    }

    void onlyChangedClipsNeedApproval() {
        const Gallery gallery;
        gallery.write("pets/moss/pet.json", json("{'id': 'moss', 'description': 'Reworded'}"));
        QCOMPARE(gallery.check({"--require-approval"}).status, 0);
        gallery.write("pets/moss/spritesheet.webp", TestAtlas().dot(Waving, 0, {90, 90}, 0xff102030).image());
        const QJsonArray findings =
            gallery.check({"--require-approval", "--json"}).json()["results"][0]["findings"].toArray();
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0]["clip"].toString(), "waving");
    }

    void aLinkedFolderIsCheckedWhereItLeads() {
        const Gallery gallery;
        gallery.writePet("library/fern");
        gallery.writePet("library/weed");
        gallery.write("library/weed/spritesheet.webp", brokenAtlas());
        QVERIFY(QFile::link("../library/fern", gallery.path("pets/fern")));
        gallery.merge();
        QCOMPARE(gallery.check().out, "");
        gallery.write("library/fern/spritesheet.webp", brokenAtlas());
        QCOMPARE(gallery.check().status, 1);
        QVERIFY(QDir(gallery.path("library/fern")).removeRecursively());
        QCOMPARE(gallery.check().status, 1);
        gallery.git({"checkout", "--", "."});
        QVERIFY(QFile::remove(gallery.path("pets/fern")) &&
                QFile::link("../library/weed", gallery.path("pets/fern")));
        QCOMPARE(gallery.check().status, 1);
    }

    void aSubmoduleIsComparedWithItsEarlierCommit() {
        const Gallery outer;
        const Gallery inner;
        inner.writePet("pets/old");
        inner.write("pets/old/spritesheet.webp", brokenAtlas());
        inner.commit();
        outer.git({"submodule", "add", "-q", inner.path(), "pets/more"});
        outer.merge();
        const auto bump = [&] {
            inner.commit();
            outer.git({"-C", "pets/more", "pull", "-q"});
            outer.commit();
        };
        inner.write("pets/old/pet.json", json("{'description': 'Reworded'}"));
        bump();
        QCOMPARE(outer.check().status, 0);
        inner.write("pets/moss/spritesheet.webp", brokenAtlas());
        bump();
        VERIFY_CONTAINS(outer.check({"--format", "github"}).out,
                        "::error file=pets/more/pets/moss/spritesheet.webp");
        outer.git({"submodule", "deinit", "-q", "pets/more"});
        VERIFY_CONTAINS(outer.check().err, "not checked out");
    }

    void oldFindingsInGitLfsAreNotNew() {
        const Gallery gallery;
        const QString sheet = gallery.write("pets/moss/spritesheet.webp", brokenAtlas());
        const QByteArray old = bytesOf(sheet);
        gallery.write("pets/moss/spritesheet.webp", lfsPointerTo(old));
        gallery.merge();
        gallery.write("pets/moss/spritesheet.webp", old);
        QCOMPARE(gallery.check().status, 0);

        gallery.write("pets/moss/spritesheet.webp", brokenAtlas(1));
        VERIFY_CONTAINS(gallery.check().out, "git lfs fetch");
        const QString hash = sha256Of(old);
        gallery.write(".git/lfs/objects/" + hash.left(2) + '/' + hash.mid(2, 2) + '/' + hash, old);
        QCOMPARE(gallery.check().status, 0);
    }

    void aShallowCloneIsComparedRightlyOrRefused() {
        const Gallery gallery;
        gallery.write("pets/moss/spritesheet.webp", brokenAtlas());
        gallery.commit();
        const auto checkClone = [&](const QString& name) {
            const Scratch scratch;
            gallery.git({"clone", "-q", "--depth=1", "--no-single-branch", "file://" + gallery.path(),
                         scratch.path(name)});
            return runCli({"validate", scratch.path(name + "/pets"), "--since", "origin/main"});
        };
        QCOMPARE(checkClone("child").status, 1);
        gallery.write("README.md", QByteArray("Pets"));
        gallery.commit();
        const ProgramRun run = checkClone("grandchild");
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "--unshallow");
    }

    void gitsOwnershipCheckIsNamedAsTheCause() {
        const Gallery gallery;
        qputenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1");
        const ProgramRun run = gallery.check();
        qunsetenv("GIT_TEST_ASSUME_DIFFERENT_OWNER");
        VERIFY_CONTAINS(run.err, "safe.directory");
        QVERIFY(!run.err.contains("no revision"));
    }

    void theHookLeavesTheIndexAlone() {
        const Gallery gallery;
        gallery.writePet("skins/fern");
        gallery.commit();
        gallery.write("skins/fern/pet.json", json("{'description': 'Reworded'}"));
        gallery.git({"add", "-A"});
        const QByteArray index = bytesOf(gallery.path(".git/index"));
        const ProgramRun run = gallery.runHook();
        VERIFY_CONTAINS(run.out, "PASS");
        QCOMPARE(bytesOf(gallery.path(".git/index")), index);
    }

    void theHookBlamesASubmoduleOnlyForWhatIsNew() {
        const Gallery outer;
        const Gallery inner;
        inner.write("pets/moss/spritesheet.webp", brokenAtlas());
        inner.commit();
        outer.git({"submodule", "add", "-q", inner.path(), "skins"});
        outer.commit();
        const auto statusOfBump = [&] {
            inner.commit();
            outer.git({"-C", "skins", "pull", "-q"});
            outer.git({"add", "-A"});
            return outer.runHook().status;
        };
        inner.write("pets/moss/pet.json", json("{'description': 'Reworded'}"));
        QCOMPARE(statusOfBump(), 0);
        inner.write("pets/moss/spritesheet.webp", brokenAtlas(9));
        QCOMPARE(statusOfBump(), 1);
    }

    void noSkinHidesBehindAnother_data() {
        QTest::addColumn<QString>("decoy");
        QTest::addColumn<QString>("broken");
        QTest::newRow("the gallery as a pet") << "pets" << "pets/new";
        QTest::newRow("inside a pet") << "pets/moss" << "pets/moss/new";
    }

    void noSkinHidesBehindAnother() {
        QFETCH(QString, decoy);
        QFETCH(QString, broken);
        const Gallery gallery;
        gallery.writePet(decoy);
        gallery.writePet(broken);
        QCOMPARE(gallery.check().status, 0);
        gallery.write(broken + "/spritesheet.webp", brokenAtlas());
        VERIFY_CONTAINS(gallery.check().out, "atlas.unused-cell");
    }

    void aSidecarCannotBringAMilderContract() {
        const Gallery gallery;
        gallery.write(
            "pets/moss/mild.yaml",
            QByteArray("version: 1\nid: mild\nextends: codex-pet\nrules: {atlas.unused-cell: off}\n"));
        gallery.write("pets/moss/pet.skinsmith.json", json("{'version': 1, 'contract': 'mild.yaml'}"));
        gallery.write("pets/moss/spritesheet.webp", brokenAtlas());
        VERIFY_CONTAINS(gallery.check().out, "atlas.unused-cell");
        gallery.merge();
        gallery.write("pets/moss/spritesheet.webp", brokenAtlas(9));
        QCOMPARE(gallery.check().status, 0);
    }

    void settingsBelowThePathStillHold() {
        const Gallery gallery;
        QVERIFY(QFile::remove(gallery.path(".skinsmith.yaml")));
        gallery.write("pets/.skinsmith.yaml", QByteArray("version: 1\nignore: [draft]\n"));
        gallery.merge();
        gallery.writePet("pets/draft");
        gallery.write("pets/draft/spritesheet.webp", brokenAtlas());
        QCOMPARE(gallery.check({}, ".").status, 0);
        gallery.write("pets/.skinsmith.yaml", QByteArray("version: 1\nignore: [draft, moss]\n"));
        gallery.write("pets/moss/spritesheet.webp", brokenAtlas());
        QCOMPARE(gallery.check({}, ".").status, 1);
    }

    void aFolderWithoutItsManifestLacksARequiredFile() {
        const Gallery gallery("rules: {requiredFiles: [pet.json]}\n");
        gallery.write("pets/new/pet.jsn", QByteArray("{}"));
        QCOMPARE(gallery.check().status, 1);
        QVERIFY(QDir(gallery.path("pets/new")).removeRecursively());
        QCOMPARE(gallery.check().status, 0);
        gallery.git({"rm", "-q", "pets/moss/pet.json"});
        VERIFY_CONTAINS(gallery.check().out, "gallery.files");
    }

    void whatGitIgnoresIsNoFileOfASkin() {
        const Gallery gallery("rules: {allowedFiles: [pet.json, spritesheet.webp]}\n");
        gallery.write("pets/moss/.DS_Store", QByteArray("x"));
        VERIFY_CONTAINS(gallery.check().out, "gallery.files");
        gallery.write(".gitignore", QByteArray(".DS_Store\n"));
        QCOMPARE(runCli({"validate", gallery.path("pets")}).status, 0);
        gallery.git({"add", "-f", "pets/moss/.DS_Store"});
        QCOMPARE(gallery.check().status, 1);
    }

    void ignorePatternsWorkAsGitsDo() {
        const QStringList patterns{"_*",    "/top",      "drafts/",     "pets/**/old",
                                   "*.png", "!keep.png", "!drafts/kept"};
        const Gallery gallery;
        gallery.write(".gitignore", patterns.join('\n').toUtf8());
        for (const QString path :
             {"pets/_a/pet.json", "pets/a_b/pet.json", "top/a", "pets/top/a", "pets/drafts/a", "a/drafts",
              "drafts/kept", "pets/old/a", "pets/a/b/old/c", "old/a", "pets/a.png", "pets/keep.png"}) {
            gallery.write(path, QByteArray("x"));
            const bool byGit =
                runProgram("git", {"-C", gallery.path(), "check-ignore", "-q", path}).status == 0;
            QVERIFY2(isIgnoredBy(patterns, path, false) == byGit, qPrintable(path));
        }
    }

    void annotationsLeadWithEachSkinsWorst() {
        const Gallery gallery;
        gallery.write("art/.skinsmith.yaml", QByteArray("version: 1\ncontract: smolforge\n"));
        gallery.merge();
        for (const QString pet : {"art/a", "art/b"}) {
            gallery.writePet(pet);
            gallery.write(
                pet + "/spritesheet.webp",
                TestAtlas().dot(Idle, 7, {9, 9}, 0xff000000).dot(Idle, 0, {2, 2}, 0x00123456).image());
        }
        QStringList files;
        for (const QString& line :
             gallery.check({"--format", "github"}, "art").out.split('\n').filter("::error")) {
            files.append(line.section('=', 1, 1).section('/', 0, 1));
            VERIFY_CONTAINS(line.section("::", 2), files.last());
        }
        QCOMPARE(files, QStringList({"art/a", "art/b", "art/a", "art/b"}));
    }

    void sarifHasWhatCodeScanningNeeds() {
        const Gallery gallery;
        const auto logFor = [&](int side) {
            gallery.write("pets/moss/spritesheet.webp", brokenAtlas(side));
            return gallery.check({"--format", "sarif"}).json();
        };
        const QJsonObject log = logFor(2);
        VERIFY_CONTAINS(log["$schema"].toString(), "sarif-2.1.0");
        QVERIFY(!log["runs"][0]["tool"]["driver"]["rules"][0]["help"]["text"].toString().isEmpty());
        const QJsonValue result = log["runs"][0]["results"][0];
        QCOMPARE(result["locations"][0]["physicalLocation"]["region"].toObject().keys(),
                 QStringList({"endColumn", "endLine", "startColumn", "startLine"}));
        QVERIFY(!result["partialFingerprints"].toObject().isEmpty());
        const QJsonObject redrawn = logFor(5);
        QCOMPARE(redrawn["runs"][0]["results"][0]["partialFingerprints"], result["partialFingerprints"]);
    }
};

SKINSMITH_TEST(PullRequestTest)

} // namespace skinsmith::test

#include "pull_request_test.moc"
