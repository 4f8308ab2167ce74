#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace skinsmith::test {

class BuildTest : public QObject {
    Q_OBJECT

    static int build(const QString& root, const QStringList& options = {}) {
        return runCli(QStringList{"build", root} + options).status;
    }

    static QStringList discrepancies(const QString& root) {
        QStringList lines;
        for (const QJsonValue entry : runCli({"check", root, "--json"}).json()["artifacts"].toArray()) {
            lines.append(entry["status"].toString() + ' ' + entry["path"].toString());
        }
        return lines;
    }

    QString builtCopy(const QString& name) {
        return writeTree(m_scratch.path(name), m_built) ? m_scratch.path(name) : QString();
    }

    /// What the package shows, leaving out what a killed run keeps hidden.
    static FileSet shownIn(const QString& root) {
        FileSet files;
        for (const QString folder : {"source", "dist", "runtime", "qa"}) {
            const FileSet tree = treeOf(root + '/' + folder);
            for (const auto& [path, bytes] : tree.asKeyValueRange()) {
                files.insert(folder + '/' + path, bytes);
            }
        }
        return files;
    }

    Scratch m_scratch;
    FileSet m_built;

private slots:
    void initTestCase() {
        const QString root = m_scratch.writePackage("first");
        m_scratch.write("first/source/LICENSE", QByteArray("words"));
        m_scratch.write("first/source/strips/idle.png",
                        TestAtlas().dot(Idle, 1, {30, 30}, 0x017f10ff).strip(Idle));
        const FileSet source = treeOf(root + "/source");
        QCOMPARE(build(root), 0);
        QCOMPARE(treeOf(root + "/source"), source);
        m_built = treeOf(root);
    }

    void itWritesEveryArtifact() {
        const QString root = m_scratch.path("first");
        QCOMPARE(treeOf(root + "/dist"), treeOf(root + "/source"));
        QCOMPARE(treeOf(root + "/runtime").size(), 10);
        QCOMPARE(pixelsOf(root + "/runtime/idle.v01.webp"), pixelsOf(root + "/source/strips/idle.png"));
        QCOMPARE(QImageReader(root + "/qa/previews/wave.v01.gif").imageCount(), 4);
        const QJsonObject receipt = QJsonDocument::fromJson(m_built["qa/receipt.json"]).object();
        for (const auto& [path, bytes] : std::as_const(m_built).asKeyValueRange()) {
            const QJsonValue hash = receipt[path.startsWith("source/") ? "sources" : "outputs"][path];
            QVERIFY2(path == "qa/receipt.json" || hash == sha256Of(bytes), qPrintable(path));
        }
    }

    void twoBuildsGiveTheSameBytesWhateverTheSidecarSays() {
        const QString root = builtCopy("another place");
        QVERIFY(QDir(root + "/qa").removeRecursively() && QDir(root + "/runtime").removeRecursively());
        const QString sidecar =
            m_scratch.write("another place/source/skin.skinsmith.json", QByteArray("broken"));
        QCOMPARE(build(root + "/dist"), 0);
        QCOMPARE(runCli({"check", root}).status, 0);
        QVERIFY(QFile::remove(sidecar));
        QVERIFY(treeOf(root) == m_built);
    }

    void theContactSheetIsAlwaysNineByEight() {
        const QString root = m_scratch.writePackage("sparse", "['product']", "[]");
        const QByteArray manifest =
            bytesOf(root + "/source/skin.json").replace("\"walk-", "\"jog-").replace("\"fail\"", "\"hurt\"");
        m_scratch.write("sparse/source/skin.json", manifest);
        QCOMPARE(build(root), 0);
        QCOMPARE(pixelsOf(root + "/qa/contact-sheet.png").size(),
                 pixelsOf(m_scratch.path("first/qa/contact-sheet.png")).size());
    }

    void errorsStopTheBuild() {
        const QString root = builtCopy("spoilt");
        m_scratch.write("spoilt/source/strips/wave.png",
                        TestAtlas().dot(Waving, 0, {1, 1}, 0x00010000).strip(Waving));
        const FileSet before = treeOf(root);
        const ProgramRun run = runCli({"build", root, "--force"});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "pixel.hidden-rgb");
        QVERIFY(treeOf(root) == before);
        QCOMPARE(build(m_scratch.writePet("pet")), 2);
        QCOMPARE(build(m_scratch.writePackage("foreign", "skinsmith.skin/1", "theirs")), 1);
    }

    void checkNamesEachDiscrepancyAndWritesNothing() {
        const QString root = builtCopy("drifted");
        QVERIFY(QFile::remove(root + "/runtime/wait.v01.webp"));
        m_scratch.write("drifted/runtime/skin.ts", QByteArray("edited"));
        m_scratch.write("drifted/qa/.notes", QByteArray("mine"));
        m_scratch.write("drifted/source/strips/wave.png",
                        TestAtlas().dot(Waving, 0, {96, 96}, 0xff000000).strip(Waving));
        m_scratch.write("drifted/source/sketch.png", QByteArray("no input"));
        const FileSet before = treeOf(root);
        QCOMPARE(
            discrepancies(root),
            QStringList({"stale dist/strips/wave.png", "unexpected qa/.notes", "stale qa/contact-sheet.png",
                         "stale qa/previews/wave.v01.gif", "stale qa/receipt.json", "stale runtime/skin.ts",
                         "missing runtime/wait.v01.webp", "stale runtime/wave.v01.webp"}));
        QCOMPARE(runCli({"check", root}).status, 1);
        QVERIFY(treeOf(root) == before);

        QCOMPARE(build(root), 0);
        QCOMPARE(discrepancies(root), QStringList());
        QCOMPARE(bytesOf(root + "/set-aside/qa/.notes"), "mine");
    }

    void editsInDistAreKeptAndUnlistedFilesNamed() {
        const QString root = builtCopy("edited");
        m_scratch.write("edited/dist/strips/wave.png", QByteArray("an evening's work"));
        m_scratch.write("edited/source/strips/wave.v02.png", QByteArray("not listed"));
        m_scratch.write("edited/source/LICENSE", QByteArray("The licence declared for this skin is: MIT\n"));
        const QString out = runCli({"build", root}).out;
        QCOMPARE(bytesOf(root + "/set-aside/dist/strips/wave.png"), "an evening's work");
        VERIFY_CONTAINS(out, "source/strips/wave.v02.png");
        VERIFY_CONTAINS(out, "LICENSE names another licence");
    }

    void checkFollowsTheManifestAndTheLicence() {
        const QString root = builtCopy("renamed");
        QVERIFY(QFile::rename(root + "/source/LICENSE", root + "/source/LICENSE.md"));
        QCOMPARE(discrepancies(root), QStringList({"unexpected dist/LICENSE", "missing dist/LICENSE.md",
                                                   "stale qa/receipt.json"}));
        m_scratch.write("renamed/source/skin.json", m_built["source/skin.json"] + '\n');
        QVERIFY(discrepancies(root).contains("stale runtime/skin.ts") &&
                !discrepancies(root).contains("stale runtime/idle.v01.webp"));
        m_scratch.write("renamed/qa/receipt.json", QByteArray("{}"));
        QVERIFY(discrepancies(root).contains("stale runtime/idle.v01.webp"));
    }

    void anotherEncodersOutputIsNotStale() {
        const QString root = builtCopy("elsewhere");
        const QByteArray ours = m_built["runtime/idle.v01.webp"];
        const QByteArray theirs = ours + QByteArray(2, 0);
        m_scratch.write("elsewhere/runtime/idle.v01.webp", theirs);
        m_scratch.write("elsewhere/qa/receipt.json",
                        QByteArray(m_built["qa/receipt.json"])
                            .replace(sha256Of(ours).toUtf8(), sha256Of(theirs).toUtf8()));
        QCOMPARE(runCli({"check", root}).status, 0);
    }

    void aFolderThatNoBuildMadeNeedsForce() {
        const QString root = m_scratch.writePackage("occupied");
        const QString precious = m_scratch.write("occupied/dist/precious.psd", QByteArray("mine"));
        QCOMPARE(build(root), 2);
        QCOMPARE(bytesOf(precious), "mine");
        QCOMPARE(build(root, {"--force"}), 0);
        QCOMPARE(bytesOf(root + "/set-aside/dist/precious.psd"), "mine");

        const QString linked = m_scratch.writePackage("linked");
        QVERIFY(QFile::link("source", linked + "/dist"));
        QCOMPARE(build(linked, {"--force"}), 2);
    }

    void aFullDiskOrAKillLeavesThePreviousBuildWhole() {
        const QString root = builtCopy("interrupted");
        m_scratch.write("interrupted/source/LICENSE", QByteArray("other words"));
        const FileSet before = shownIn(root);
        // A limit on file size kills the process in mid-write or, with the signal ignored, fails the write.
        for (const auto& [prelude, status] : {std::pair{"", -1}, std::pair{"trap '' XFSZ;", 2}}) {
            const QString script =
                QString("%1 ulimit -c 0; ulimit -f 40; exec \"$0\" build \"$1\"").arg(prelude);
            QCOMPARE(runProgram("/bin/sh", {"-c", script, programPath("skinsmith-cli"), root}).status,
                     status);
            QVERIFY(shownIn(root) == before);
        }
        QVERIFY(treeOf(root) == before);
    }

    void aBuildKilledWhileSwappingIsWholeAndIsTidiedUp() {
        const QString root = builtCopy("swapping");
        const QString staging = root + "/.skinsmith-staging";
        QVERIFY(QDir().mkpath(staging + "/old") && QFile::link("old", staging + "/current"));
        QVERIFY(QDir().rename(root + "/dist", staging + "/old/dist") &&
                QFile::link(".skinsmith-staging/current/dist", root + "/dist"));
        QCOMPARE(discrepancies(root), QStringList());
        QCOMPARE(build(root), 0);
        QVERIFY(treeOf(root) == m_built);
    }

    void theTypeScriptCompilesAndKeepsAnyName() {
        const QString tsc = QStandardPaths::findExecutable("tsc");
        if (tsc.isEmpty()) {
            QSKIP("tsc is not installed.");
        }
        const QString name = "*/ \"`${x}` \\ </script>\n\u2028米";
        const QString root = m_scratch.writePackage("odd", "['product']", "[]");
        QJsonObject manifest = QJsonDocument::fromJson(bytesOf(root + "/source/skin.json")).object();
        const QJsonValue wave = manifest["actions"].toObject()["wave"];
        manifest["actions"] = QJsonObject{{"__proto__", wave}, {name, wave}, {"Wave", wave}, {"wave", wave}};
        manifest["name"] = name;
        m_scratch.write("odd/source/skin.json", QJsonDocument(manifest).toJson());
        QCOMPARE(build(root), 0);

        const ProgramRun compiled =
            runProgram(tsc, {"--strict", "--target", "es2020", "--module", "commonjs", "--outDir",
                             m_scratch.path("js"), root + "/runtime/skin.ts"});
        QVERIFY2(compiled.status == 0, qPrintable(compiled.out));
        const QJsonObject loaded = runProgram("node", {"-p", "JSON.stringify(require(process.argv[1]).skin)",
                                                       m_scratch.path("js/skin.js")})
                                       .json();
        QCOMPARE(loaded["name"].toString(), name);
        QSet<QString> files;
        for (const QJsonValue variants : loaded["actions"].toObject()) {
            QVERIFY(QFile::exists(root + "/runtime/" + variants[0]["file"].toString()));
            files.insert(variants[0]["file"].toString().toLower());
        }
        QCOMPARE(files.size(), 4);
    }

    void ourManifestsMeetTheSchema() {
        const auto meetsSchema = [](const QString& root) {
            return runProgram("/usr/bin/python3", {"-m", "jsonschema", "-i", root + "/source/skin.json",
                                                   sourcePath("resources/schemas/skin.schema.json")})
                       .status == 0;
        };
        if (runProgram("/usr/bin/python3", {"-c", "import jsonschema"}).status != 0) {
            QSKIP("Python's jsonschema is not installed.");
        }
        QCOMPARE(runCli({"export", m_scratch.writePet("plain", "{}", 2), "-o", m_scratch.path("exported"),
                         "--licence", "MIT", "--revision", "r1"})
                     .status,
                 0);
        QVERIFY(meetsSchema(m_scratch.path("exported")));
        m_scratch.write("strips/idle.png", TestAtlas().strip(Idle));
        QCOMPARE(
            runCli({"convert", m_scratch.path("strips"), "--to", "package", "-o", m_scratch.path("adopted")})
                .status,
            0);
        QVERIFY(meetsSchema(m_scratch.path("adopted")));
        QVERIFY(meetsSchema(sourcePath("resources/samples/thunder-smith-package")));
        QVERIFY(!meetsSchema(m_scratch.writePackage("wrong", "strips/wave.png", "../wave.png")));
    }
};

SKINSMITH_TEST(BuildTest)

} // namespace skinsmith::test

#include "build_test.moc"
