#include "core/documents/disk_watcher.h"
#include "core/documents/recovery.h"
#include "core/edit/palette_file.h"
#include "core/edit/templates.h"
#include "core/edit/timeline_edits.h"
#include "core/files/files.h"
#include "core/formats/atlas/atlas_format.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/saving.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"
#include "core/stage/film.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QScopeGuard>
#include <QSignalSpy>

#include <webp/encode.h>

#include <sys/resource.h>

#include <csignal>

namespace skinsmith::test {

namespace {

/// Stands in for a full disk, until the result is destroyed.
auto limitFileSizes(rlim_t bytes) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{bytes, usual.rlim_max};
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    return qScopeGuard([usual] { setrlimit(RLIMIT_FSIZE, &usual); });
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

    static void dot(Document& document, int frame, QRgb colour = 0xff010203) {
        QVERIFY(paintFrames(
            document, {{frame, painted(document.skin().frames[frame].pixels(), {1, 1, 1, 1}, colour)}}));
    }

private slots:
    void untouchedPixelsKeepEvenTheirHiddenColour() {
        const Scratch scratch;
        const QImage before =
            TestAtlas().dot(Waving, 7, {3, 3}, 0x00ff00ff).dot(Idle, 0, {70, 70}, 0x01fe02fd).image();
        for (const char* name : {"a.png", "a.webp"}) {
            const QString path = scratch.write(name, before);
            Document document(inspectPath(path), path);
            dot(document, 0);
            QVERIFY(saveNow(document) && !document.isModified());
            QCOMPARE(pixelsOf(path), painted(before, {1, 1, 1, 1}, 0xff010203));
        }
    }

    void aLossySheetIsSavedLosslessly() {
        const Scratch scratch;
        const QImage tile = noiseTile();
        uint8_t* lossy = nullptr;
        const size_t size = WebPEncodeBGRA(tile.constBits(), 64, 64, 256, 50, &lossy);
        const QString path = scratch.write(
            "tile.webp", QByteArray(reinterpret_cast<const char*>(lossy), static_cast<qsizetype>(size)));
        WebPFree(lossy);
        const QImage decoded = pixelsOf(path);
        Document document(inspectPath(path), path);
        dot(document, 0);
        QVERIFY(saveNow(document));
        QVERIFY(!readImageFile(path)->header.lossy);
        QCOMPARE(pixelsOf(path), painted(decoded, {1, 1, 1, 1}, 0xff010203));
    }

    void aFullDiskLeavesEveryOldFileAndTheChanges() {
        const Scratch scratch;
        const QString path = copySample(scratch, "thunder-smith-package", "package");
        const FileSet before = treeOf(path);
        Document document(inspectPath(path), path);
        dot(document, 0);
        QVERIFY(applyTo(document, setDuration(document.baked(), {1, {0}}, 33)));
        {
            // No file may grow past this, which the manifest would not and the strip would.
            const auto restore = limitFileSizes(20'000);
            VERIFY_CONTAINS(saveNow(document).error().message, "idle.v01.png: Not written: File too large");
        }
        QVERIFY(treeOf(path) == before);
        QVERIFY(document.isModified() && saveNow(document));
        QCOMPARE(treeOf(path).keys(), before.keys());
        QCOMPARE(portraitOf(inspectPath(path).skin), portraitOf(document.skin()));
    }

    void aFullDiskLeavesTheOldFilm() {
        const Scratch scratch;
        const Skin skin = inspectPath(":/samples/thunder-smith").skin;
        const Film film{.size = skin.frameSize,
                        .pictures = {{100, 0}, {100, 9}, {100, 18}},
                        .draw = [&](qsizetype key) { return skin.frames[key].pixels(); }};
        const QString path = scratch.write("film", QByteArray("earlier"));
        const auto restore = limitFileSizes(5000);
        for (const StageFormat format : {StageFormat::Png, StageFormat::Gif, StageFormat::WebP}) {
            const Status written = writeFilm(path, film, format);
            QVERIFY(!written);
            VERIFY_CONTAINS(written.error().message, "film: Not written: File too large");
            QCOMPARE(treeOf(scratch.path()), FileSet({{"film", "earlier"}}));
        }
    }

    void savingPutsBackLostFilesAndSparesChangesThatItNeverLoaded() {
        const Scratch scratch;
        const QString path = copySample(scratch, "ember", "ember");
        Document document(inspectPath(path), path);
        new DiskWatcher(document);
        QVERIFY(QDir(path).removeRecursively());
        QTRY_VERIFY(document.isModified());
        QVERIFY(saveNow(document) && !document.isModified());
        QCOMPARE(portraitOf(inspectPath(path).skin), portraitOf(document.skin()));

        const QString manifest = scratch.write("ember/avatar.json", QByteArray("half an edit"));
        QVERIFY(applyTo(document, setDuration(document.baked(), {0, {0}}, 50)));
        VERIFY_CONTAINS(saveNow(document).error().message, "avatar.json: Another program");
        QCOMPARE(bytesOf(manifest), "half an edit");
    }

    void aReadOnlyFileIsNotReplaced() {
        const Scratch scratch;
        const QString path = scratch.write("a.png", cutOut());
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner));
        Document document(inspectPath(path), path);
        dot(document, 0);
        VERIFY_CONTAINS(saveNow(document).error().message, "read-only");
    }

    void keptAndRecoveredChangesLeaveOtherFilesToTheDisk() {
        const Scratch scratch;
        const QString path = scratch.writePackage("package");
        Document document(inspectPath(path), path);
        dot(document, 0);
        const RecoveredWork work{.files = filesOf(document.skin()), .unsaved = document.unsavedFiles()};
        const QString wave = document.skin().clips[Waving].file;
        const QImage theirs = painted(TestAtlas().strip(Waving), {70, 70, 3, 3}, 0xff000000);
        scratch.write("package/source/" + wave, theirs);
        document.refresh(inspectPath(path), Document::Keep::Mine);
        for (const SkinFiles& files :
             {filesOf(document.skin()), withProject(inspectPath(path), work.over(inspectPath(path))).files}) {
            QCOMPARE(files.images[wave].pixels, theirs);
            QCOMPARE(files.images[document.skin().clips[Idle].file].pixels.pixel(1, 1), 0xff010203);
        }
        QCOMPARE(document.unsavedFiles().size(), 1);
    }

    void aCopyHasTheChangesAndReplacesNothing_data() {
        QTest::addColumn<QString>("source");
        for (const char* source : {":/samples/ember", ":/samples/meadow/sprites/npc.goblin.yaml"}) {
            QTest::newRow(source) << source;
        }
        QTest::newRow("package") << sourcePath("resources/samples/thunder-smith-package");
    }
    void aCopyHasTheChangesAndReplacesNothing() {
        QFETCH(QString, source);
        const Scratch scratch;
        Document document(inspectPath(source), source);
        dot(document, 0);
        const Result<QString> written = saveCopy(document.skin(), scratch.path("mine"));
        QVERIFY(written);
        QCOMPARE(portraitOf(inspectPath(*written).skin), portraitOf(document.skin()));
        QCOMPARE(inspectPath(*written).skin.mouth, document.skin().mouth);
        VERIFY_CONTAINS(saveCopy(document.skin(), scratch.path("mine")).error().message, "in the way");
    }

    void aCleanCopyFollowsRenamesAndHalfWrittenFiles() {
        const Scratch scratch;
        const QString path = scratch.write("tile.png", noiseTile(1));
        Document document(inspectPath(path), path);
        const QSignalSpy waiting(new DiskWatcher(document), &DiskWatcher::waiting);
        for (const quint32 seed : {2, 3}) {
            QVERIFY(writeImage(path, noiseTile(seed)));
            QTRY_COMPARE(document.skin().frames[0].pixels(), noiseTile(seed));
        }
        const QByteArray bytes = encodePng(noiseTile(4));
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes.first(900)) > 0 && file.flush());
        QTRY_COMPARE(waiting.count(), 1);
        QCOMPARE(document.skin().frames[0].pixels(), noiseTile(3));
        QVERIFY(file.write(bytes.sliced(900)) > 0 && file.flush());
        QTRY_COMPARE(document.skin().frames[0].pixels(), noiseTile(4));

        QVERIFY(!document.isModified());
        QCOMPARE(document.history().count(), 3);
        document.history().undo();
        QCOMPARE(document.skin().frames[0].pixels(), noiseTile(3));
        QVERIFY(document.isModified());
    }

    void recoveryKeepsUnsavedWorkOnlyWhileThereIsSome() {
        const Scratch scratch;
        const QString path = copySample(scratch, "ember", "ember");
        const QString folder = scratch.path("recovery");
        Document document(inspectPath(path), path);
        auto* keeper = new RecoveryKeeper(document, folder);
        dot(document, 0, 0x00ff00ff);
        QVERIFY(keeper->keepNow());
        QCOMPARE(abandonedRecoveryFiles(folder), QStringList());
        const QString file = folder + '/' + QDir(folder).entryList({"*.recovery"}).constFirst();
        QVERIFY(readRecoveryFile(file)->files.differingFrom(filesOf(document.skin())).isEmpty());
        for (const qsizetype length : {5, 30, 400, static_cast<int>(bytesOf(file).size()) - 9}) {
            VERIFY_CONTAINS(
                readRecoveryFile(scratch.write("cut", bytesOf(file).first(length))).error().message,
                "damaged");
        }
        QVERIFY(saveNow(document));
        QTRY_VERIFY(!QFileInfo::exists(file));
    }

    void aTemplateLacksOnlyItsArtAndASampleNothing_data() {
        QTest::addColumn<QString>("id");
        for (const SkinFormat* format : allFormats(Capability::Conversion)) {
            QTest::newRow(qPrintable(format->id())) << format->id();
        }
    }

    void aTemplateLacksOnlyItsArtAndASampleNothing() {
        const Scratch scratch;
        QFETCH(QString, id);
        NewSkinRequest request{formatWithId(id)};
        const QString ending = request.format == &atlasFormat() ? ".png"
                               : id == "project"                ? ".skinsmith"
                                                                : "";
        request.output = scratch.path("blank" + ending);
        QCOMPARE(createSkin(request).kind, Outcome::Kind::Done);
        const Inspection blank = inspectPath(request.output);
        QCOMPARE(blank.skin.format, request.format);
        QCOMPARE(blank.skin.identity.name, "blank");
        QCOMPARE(linesOf(blank).filter("frame.empty").size() + linesOf(blank).filter(" note").size(),
                 blank.findings.size());
        request.start = Start::Sample;
        QCOMPARE(createSkin(request).kind, Outcome::Kind::InTheWay);
        request.output = scratch.path("sample" + ending);
        QCOMPARE(createSkin(request).kind, Outcome::Kind::Done);
        QVERIFY(passes(inspectPath(request.output).findings, Strictness::WarningsFail));
    }

    void aGimpPaletteIsReadAndWritten() {
        const Scratch scratch;
        const QString path =
            scratch.write("p.gpl", QByteArray("\xEF\xBB\xBFGIMP Palette\r\nName: A\r\nColumns: 4\r\n# B\r\n  "
                                              "1   2   3\tDark: 1\r\n\r\n255 0 9\r\n"));
        QCOMPARE(*readGimpPalette(path), QList<QRgb>({0xff010203, 0xffff0009}));
        QVERIFY(writeGimpPalette(path, {0x80102030, 0xff000000}));
        QCOMPARE(*readGimpPalette(path), QList<QRgb>({0x80102030, 0xff000000}));
        VERIFY_CONTAINS(
            readGimpPalette(scratch.write("p.gpl", QByteArray("GIMP Palette\n1 2 256\n"))).error().message,
            "p.gpl:2");
        VERIFY_CONTAINS(readGimpPalette(scratch.write("p.gpl", QByteArray("JASC-PAL\n"))).error().message,
                        "p.gpl:1");
    }
};

SKINSMITH_TEST(SavingTest)

} // namespace skinsmith::test

#include "saving_test.moc"
