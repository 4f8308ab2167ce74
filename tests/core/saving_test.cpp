#include "core/document/disk_watcher.h"
#include "core/document/recovery.h"
#include "core/edit/palette_file.h"
#include "core/edit/saving.h"
#include "core/edit/templates.h"
#include "core/edit/timeline_edits.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"
#include "core/support/files.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QScopeGuard>
#include <QSignalSpy>

#include <sys/resource.h>
#include <webp/encode.h>

#include <csignal>

namespace skinsmith::test {

class SavingTest : public QObject {
    Q_OBJECT

    static void dot(WorkingCopy& copy, int frame, QRgb colour = 0xff010203) {
        QVERIFY(copy.changePixels(
            "Dot", {{frame, painted(copy.skin().frames[frame].pixels(), {1, 1, 1, 1}, colour)}}));
    }

private slots:
    void untouchedPixelsKeepEvenTheirHiddenColour() {
        const Scratch scratch;
        const QImage before =
            TestAtlas().dot(Waving, 7, {3, 3}, 0x00ff00ff).dot(Idle, 0, {70, 70}, 0x01fe02fd).image();
        for (const char* name : {"a.png", "a.webp"}) {
            const QString path = scratch.write(name, before);
            WorkingCopy copy(inspectPath(path), path);
            dot(copy, 0);
            QVERIFY(saveNow(copy) && !copy.isModified());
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
        WorkingCopy copy(inspectPath(path), path);
        dot(copy, 0);
        QVERIFY(saveNow(copy));
        QVERIFY(!readImageFile(path)->header.lossy);
        QCOMPARE(pixelsOf(path), painted(decoded, {1, 1, 1, 1}, 0xff010203));
    }

    void aFullDiskLeavesEveryOldFileAndTheChanges() {
        const Scratch scratch;
        const QString path = copySample(scratch, "thunder-smith-package", "package");
        const FileSet before = treeOf(path);
        WorkingCopy copy(inspectPath(path), path);
        dot(copy, 0);
        QVERIFY(setDuration(copy, {1, {0}}, 33));
        {
            // No file may grow past this, which the manifest would not and the strip would.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit small{20'000, usual.rlim_max};
            std::ignore = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            VERIFY_CONTAINS(saveNow(copy).error().message, "idle.v01.png: Not written");
        }
        QVERIFY(treeOf(path) == before);
        QVERIFY(copy.isModified() && saveNow(copy));
        QCOMPARE(treeOf(path).keys(), before.keys());
        QCOMPARE(portraitOf(inspectPath(path).skin), portraitOf(copy.skin()));
    }

    void savingPutsBackLostFilesAndSparesChangesThatItNeverLoaded() {
        const Scratch scratch;
        const QString path = copySample(scratch, "ember", "ember");
        WorkingCopy copy(inspectPath(path), path);
        new DiskWatcher(copy);
        QVERIFY(QDir(path).removeRecursively());
        QTRY_VERIFY(copy.isModified());
        QVERIFY(saveNow(copy) && !copy.isModified());
        QCOMPARE(portraitOf(inspectPath(path).skin), portraitOf(copy.skin()));

        const QString manifest = scratch.write("ember/avatar.json", QByteArray("half an edit"));
        QVERIFY(setDuration(copy, {0, {0}}, 50));
        VERIFY_CONTAINS(saveNow(copy).error().message, "avatar.json: Another program");
        QCOMPARE(bytesOf(manifest), "half an edit");
    }

    void aReadOnlyFileIsNotReplaced() {
        const Scratch scratch;
        const QString path = scratch.write("a.png", cutOut());
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner));
        WorkingCopy copy(inspectPath(path), path);
        dot(copy, 0);
        VERIFY_CONTAINS(saveNow(copy).error().message, "read-only");
    }

    void keptAndRecoveredChangesLeaveOtherFilesToTheDisk() {
        const Scratch scratch;
        const QString path = scratch.writePackage("package");
        WorkingCopy copy(inspectPath(path), path);
        dot(copy, 0);
        const RecoveredWork work{.files = filesOf(copy.skin()), .unsaved = copy.unsavedFiles().names()};
        const QString wave = copy.skin().clips[Waving].file;
        const QImage theirs = painted(TestAtlas().strip(Waving), {70, 70, 3, 3}, 0xff000000);
        scratch.write("package/source/" + wave, theirs);
        copy.refresh(inspectPath(path), WorkingCopy::Keep::Mine);
        for (const SkinFiles& files : {filesOf(copy.skin()), work.over(inspectPath(path).skin)}) {
            QCOMPARE(files.images[wave].pixels, theirs);
            QCOMPARE(files.images[copy.skin().clips[Idle].file].pixels.pixel(1, 1), 0xff010203);
        }
        QCOMPARE(copy.unsavedFiles().names().size(), 1);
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
        WorkingCopy copy(inspectPath(source), source);
        dot(copy, 0);
        const Result<QString> written = saveCopy(copy.skin(), scratch.path("mine"));
        QVERIFY(written);
        QCOMPARE(portraitOf(inspectPath(*written).skin), portraitOf(copy.skin()));
        QCOMPARE(inspectPath(*written).skin.mouth, copy.skin().mouth);
        VERIFY_CONTAINS(saveCopy(copy.skin(), scratch.path("mine")).error().message, "in the way");
    }

    void aCleanCopyFollowsRenamesAndHalfWrittenFiles() {
        const Scratch scratch;
        const QString path = scratch.write("tile.png", noiseTile(1));
        WorkingCopy copy(inspectPath(path), path);
        const QSignalSpy waiting(new DiskWatcher(copy), &DiskWatcher::waiting);
        for (const quint32 seed : {2, 3}) {
            QVERIFY(writeImage(path, noiseTile(seed)));
            QTRY_COMPARE(copy.skin().frames[0].pixels(), noiseTile(seed));
        }
        const QByteArray bytes = encodePng(noiseTile(4));
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes.first(900)) > 0 && file.flush());
        QTRY_COMPARE(waiting.count(), 1);
        QCOMPARE(copy.skin().frames[0].pixels(), noiseTile(3));
        QVERIFY(file.write(bytes.sliced(900)) > 0 && file.flush());
        QTRY_COMPARE(copy.skin().frames[0].pixels(), noiseTile(4));

        QVERIFY(!copy.isModified());
        QCOMPARE(copy.history().count(), 3);
        copy.history().undo();
        QCOMPARE(copy.skin().frames[0].pixels(), noiseTile(3));
        QVERIFY(copy.isModified());
    }

    void recoveryKeepsUnsavedWorkOnlyWhileThereIsSome() {
        const Scratch scratch;
        const QString path = copySample(scratch, "ember", "ember");
        const QString folder = scratch.path("recovery");
        WorkingCopy copy(inspectPath(path), path);
        auto* keeper = new RecoveryKeeper(copy, folder);
        dot(copy, 0, 0x00ff00ff);
        QVERIFY(keeper->keepNow());
        QCOMPARE(abandonedRecoveryFiles(folder), QStringList());
        const QString file = folder + '/' + QDir(folder).entryList({"*.recovery"}).constFirst();
        QVERIFY(readRecoveryFile(file)->files.differingFrom(filesOf(copy.skin())).isEmpty());
        for (const qsizetype length : {5, 30, 400, static_cast<int>(bytesOf(file).size()) - 9}) {
            VERIFY_CONTAINS(
                readRecoveryFile(scratch.write("cut", bytesOf(file).first(length))).error().message,
                "damaged");
        }
        QVERIFY(saveNow(copy));
        QTRY_VERIFY(!QFileInfo::exists(file));
    }

    void aTemplateLacksOnlyItsArtAndASampleNothing_data() {
        QTest::addColumn<int>("format");
        for (const auto& [format, name] : skinFormatNames) {
            if (format != SkinFormat::Image && format != SkinFormat::Flatland) {
                QTest::newRow(name) << static_cast<int>(format);
            }
        }
    }
    void aTemplateLacksOnlyItsArtAndASampleNothing() {
        QFETCH(int, format);
        const Scratch scratch;
        NewSkinRequest request{static_cast<SkinFormat>(format)};
        const QString ending = request.format == SkinFormat::Atlas ? ".png" : "";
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
