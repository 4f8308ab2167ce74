#include "core/animation/animation.h"
#include "core/contracts/contract_reader.h"
#include "core/edit/timeline_edits.h"
#include "core/files/files.h"
#include "core/formats/review_file.h"
#include "core/formats/saving.h"
#include "core/formats/sidecar.h"
#include "core/image/pixels.h"
#include "core/import/source_link.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QDir>
#include <QtConcurrentMap>

#include <sys/stat.h>
#include <unistd.h>

namespace skinsmith::test {

/// A write changes what it was asked to, and keeps or names everything else.
class SafeWritesTest : public QObject {
    Q_OBJECT

    /// With hidden colour, so that `fix` has something to change.
    static QImage flawedAtlas() {
        return TestAtlas().dot(Idle, 0, {3, 3}, 0x00ff00ff).dot(Idle, 7, {9, 9}, 0xffff0000).image();
    }

    static void dot(Document& document) {
        QVERIFY(paintFrames(document,
                            {{0, painted(document.skin().frames[0].pixels(), {70, 70, 1, 1}, 0xff010203)}}));
    }

    static std::tuple<uint, uint, uint> ownershipOf(const QString& path) {
        struct stat status{};
        stat(QFile::encodeName(path).constData(), &status);
        return {status.st_uid, status.st_gid, status.st_mode};
    }

    static void share(const QString& path, mode_t mode) {
        // Only root can give a file away; anyone else still tests the mode.
        std::ignore = chown(QFile::encodeName(path).constData(), 1234, 4321);
        QCOMPARE(chmod(QFile::encodeName(path).constData(), mode), 0);
    }

    template <typename Work>
    static void allAtOnce(int count, const Work& work) {
        QThreadPool pool;
        pool.setMaxThreadCount(count);
        QList<int> numbers(count);
        std::iota(numbers.begin(), numbers.end(), 0);
        QtConcurrent::blockingMap(&pool, numbers, work);
    }

private slots:
    void aFlattenedAnimationIsNamed_data() {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QString>("output");
        QTest::newRow("fix") << QStringList{"fix"} << "out.webp";
        QTest::newRow("fix, as a package") << QStringList{"fix"} << "out";
        QTest::newRow("conform") << QStringList{"conform"} << "out.png";
        QTest::newRow("to an atlas") << QStringList{"convert", "--to", "atlas"} << "out.png";
        QTest::newRow("to a pet") << QStringList{"convert", "--to", "pet"} << "out";
        QTest::newRow("to a package") << QStringList{"convert", "--to", "package"} << "out";
    }

    void aFlattenedAnimationIsNamed() {
        QFETCH(QStringList, command);
        QFETCH(QString, output);
        const Scratch scratch;
        const QByteArray animated = encodeAnimatedWebp({{{flawedAtlas(), 100}, {TestAtlas().image(), 100}}});
        const QString source = scratch.write("a.webp", animated);
        const QString named = "Left out: the animation in a.webp";
        VERIFY_CONTAINS(runCli(command + QStringList{source, "-o", scratch.path(output)}).out, named);
        if (output != "out") {
            QCOMPARE(runCli(command + QStringList{source, "-o", source, "--force"}).status, 2);
            QCOMPARE(bytesOf(source), animated);
        }
        scratch.write("a.webp", flawedAtlas());
        QVERIFY(!runCli(command + QStringList{source, "-o", scratch.path("still-" + output)})
                     .out.contains(named));
    }

    void parallelCommandsAllReachTheCatalog() {
        const Scratch scratch;
        const QString art = scratch.write("art.png", cutOut());
        std::atomic<int> failures = 0;
        allAtOnce(6, [&](int number) {
            const QStringList command =
                number % 2 == 0 ? QStringList{"new", "flatland"} : QStringList{"split", art};
            failures += runCli(command + QStringList{"-o", scratch.path("sprites"), "--id",
                                                     QString("npc.n%1").arg(number)})
                            .status;
        });
        QCOMPARE(failures, 0);
        QCOMPARE(bytesOf(scratch.path("sprites/manifest.yaml")).count("file:"), 6);
    }

    void parallelNotesAllReachTheSidecar() {
        const Scratch scratch;
        const QString path = scratch.write("a.png", cutOut());
        allAtOnce(6, [&](int number) {
            std::ignore = changeReview(path, {}, {.notes = {{"idle", number, {}, "Note", {"0"}}}});
        });
        QCOMPARE(readReview(path).review.notes.size(), 6);
    }

    void aRefusedSheetLeavesNoFolder() {
        const Scratch scratch;
        QCOMPARE(runCli({"new", "flatland", "-o", scratch.path("a/b"), "--id", "No Id"}).status, 2);
        QVERIFY(QDir(scratch.path()).isEmpty());
    }

    void aCopysSidecarLeadsToTheSameFiles_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("command");
        for (const QString kind : {"pet", "package", "image"}) {
            for (const QString command : {"save as", "fix", "conform"}) {
                QTest::newRow(qPrintable(kind + ", " + command)) << kind << command;
            }
        }
    }

    void aCopysSidecarLeadsToTheSameFiles() {
        QFETCH(QString, kind);
        QFETCH(QString, command);
        const Scratch scratch;
        const QString source = kind == "pet"       ? scratch.writePet("old")
                               : kind == "package" ? scratch.writePackage("old")
                                                   : scratch.write("old/a.png", flawedAtlas());
        const QString house =
            scratch.write("house.yaml", QByteArray("version: 1\nid: house\nextends: smolforge\n"));
        const QString entry = inspectPath(source).skin.entryPath;
        QVERIFY(rememberContract(entry, *loadContract(house)));
        QVERIFY(rememberLink(entry, SourceLink{scratch.path("art/a.aseprite")}));
        QVERIFY(
            changeSidecar(entry, [](DataNode& root) { root.set("ours", {.kind = DataNode::Kind::List}); }));

        const QString output = scratch.path(kind == "image" ? "far/away/b.png" : "far/away/new");
        if (command == "save as") {
            QVERIFY(saveCopy(inspectPath(source).skin, output));
        } else {
            QVERIFY(runCli({command, source, "-o", output}).status < 2);
        }
        const Inspection document = inspectPath(output);
        QCOMPARE(document.contract.id, "house");
        QCOMPARE(readLink(document.skin.entryPath)->value().path, scratch.path("art/a.aseprite"));
        VERIFY_CONTAINS(bytesOf(sidecarPathOf(document.skin.entryPath)), "\"ours\"");
    }

    void aJpegOrGifSheetBecomesAPngInItsCopy_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QBuffer jpeg;
        QVERIFY(flawedAtlas().save(&jpeg, "jpeg"));
        QTest::newRow("JPEG") << "art.jpg" << jpeg.data();
        QTest::newRow("GIF") << "art.gif" << encodeGif({{{flawedAtlas(), 100}}});
    }

    void aJpegOrGifSheetBecomesAPngInItsCopy() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const Scratch scratch;
        scratch.write("old/" + name, bytes);
        const QString path =
            scratch.write("old/pet.json", json("{'ours': 1,  'spritesheetPath': './" + name.toUtf8() + "'}"));
        Document old(inspectPath(path), path);
        dot(old);
        QVERIFY(saveCopy(old.skin(), scratch.path("new")));
        runCli({"fix", path, "--rule", "atlas.unused-cell", "-o", scratch.path("fixed")});
        for (const QString& folder : {scratch.path("new"), scratch.path("fixed")}) {
            QCOMPARE(treeOf(folder).keys(), QStringList({"pet.json", "spritesheet.png"}));
            QCOMPARE(bytesOf(folder + "/pet.json"),
                     json("{'ours': 1,  'spritesheetPath': 'spritesheet.png'}\n"));
        }
        Document document(inspectPath(scratch.path("new")), {});
        QCOMPARE(portraitOf(document.skin()).filter(":"), portraitOf(old.skin()).filter(":"));
        QVERIFY(paintFrames(document, {{1, blankImage({192, 208})}}) && saveNow(document));
    }

    void aSaveKeepsLinksOwnersAndModes_data() {
        QTest::addColumn<bool>("changesBoth");
        QTest::newRow("one file") << false;
        QTest::newRow("two files") << true;
    }

    void aSaveKeepsLinksOwnersAndModes() {
        QFETCH(bool, changesBoth);
        const Scratch scratch;
        const QString path = scratch.writePackage("package");
        const QString strip = path + "/source/" + inspectPath(path).skin.clips[0].file;
        const QString real = path + "/source/real.png";
        QVERIFY(QFile::rename(strip, real) && QFile::link(real, strip));
        share(real, 0660);
        const auto before = ownershipOf(real);

        Document document(inspectPath(path), path);
        dot(document);
        QVERIFY(!changesBoth || applyTo(document, setDuration(document.baked(), {1, {0}}, 33)));
        QVERIFY(saveNow(document));
        QCOMPARE(QFileInfo(strip).symLinkTarget(), real);
        QCOMPARE(pixelsOf(real).pixel(70, 70), 0xff010203);
        QCOMPARE(ownershipOf(real), before);
    }

    void aBuildKeepsItsFoldersOwnersAndModes() {
        const Scratch scratch;
        const QString path = scratch.writePackage("package");
        QCOMPARE(runCli({"build", path}).status, 0);
        const QStringList shared{path + "/qa", path + "/qa/previews", path + "/runtime/skin.ts"};
        for (const QString& entry : shared) {
            share(entry, QFileInfo(entry).isDir() ? 02770 : 0640);
        }
        const auto before = ownershipOf(shared[0]);
        QCOMPARE(runCli({"build", path}).status, 0);
        QCOMPARE(ownershipOf(shared[0]), before);
        QCOMPARE(ownershipOf(shared[1]), before);
        QCOMPARE(std::get<2>(ownershipOf(shared[2])) & 0777, 0640U);
    }

    void aPipeIsNeverReplaced() {
        const Scratch scratch;
        const QString atlas = scratch.write("a.png", TestAtlas().image());
        QVERIFY(QDir().mkpath(scratch.path("pet")));
        for (const auto& [pipe, command] :
             {std::pair(scratch.path("out.png"), QStringList{"contact-sheet", "-o", scratch.path("out.png")}),
              std::pair(scratch.path("pet/pet.json"),
                        QStringList{"convert", "--to", "pet", "-o", scratch.path("pet")})}) {
            QCOMPARE(mkfifo(QFile::encodeName(pipe).constData(), 0600), 0);
            VERIFY_CONTAINS(runCli(command + QStringList{atlas, "--force"}).err, "a pipe");
            QVERIFY(S_ISFIFO(std::get<2>(ownershipOf(pipe))));
        }
    }

    void aReportReplacesOnlyAReport() {
        const Scratch scratch;
        const QString skin = scratch.write("a.png", cutOut());
        for (const char* name : {"README.md", "index.html"}) {
            const QString path = scratch.write(name, QByteArray("# Ours\n"));
            QCOMPARE(runCli({"report", skin, "-o", path}).status, 2);
            QCOMPARE(bytesOf(path), "# Ours\n");
            QCOMPARE(runCli({"report", skin, "-o", path, "--force"}).status, 0);
            QCOMPARE(runCli({"report", skin, "-o", path}).status, 0);
        }
        QCOMPARE(runCli({"report", skin, "-o", scratch.write("empty.md", QByteArray())}).status, 0);
    }

    void aWriteThatRunsOutOfRoomSaysWhy() {
        const Scratch scratch;
        // Small enough to wait in Qt's buffer, so that only the flush can fail.
        const ProgramRun run =
            runProgram("/bin/sh", {"-c", R"(trap '' XFSZ; ulimit -f 0; exec "$0" report "$1" -o "$2")",
                                   programPath("skinsmith-cli"), scratch.write("a.png", cutOut()),
                                   scratch.path("a.md")});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "File too large");
    }

    void aFolderIsNotNamedLikeAPictureOrAVideo() {
        const Scratch scratch;
        const QString skin = scratch.write("in/a.png", TestAtlas().image());
        for (const QStringList& command : {QStringList{"stage", skin},
                                           {"preview", skin},
                                           {"fix", skin},
                                           {"convert", skin, "--to", "pet"},
                                           {"new", "pet"},
                                           {"new", "flatland"}}) {
            for (const char* name : {"x.mov", "x.TIFF"}) {
                VERIFY_CONTAINS(runCli(command + QStringList{"-o", scratch.path(name)}).err,
                                "does not write a .");
                QVERIFY(!isPresent(scratch.path(name)));
            }
        }
        QCOMPARE(runCli({"stage", skin, "-o", scratch.path("stages.v2")}).status, 0);
        QCOMPARE(runCli({"stage", skin, "-o", scratch.path("x.mov") + '/'}).status, 0);
    }

    void aNoteStaysTextInABrief() {
        const Scratch scratch;
        const QString path = scratch.write("a.png", TestAtlas().image());
        QVERIFY(changeReview(path, {},
                             {.notes = {{"idle", 0, {}, "<img src=x> [here](x) *now*\n# Head", {"0"}}}}));
        const QString brief = runCli({"brief", "atlas", "--retry", path}).out;
        VERIFY_CONTAINS(brief, "A reviewer on idle frame 0: `<img src=x> [here](x) *now* # Head`\n");
    }
};

SKINSMITH_TEST(SafeWritesTest)

} // namespace skinsmith::test

#include "safe_writes_test.moc"
