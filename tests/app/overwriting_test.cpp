#include "core/files/files.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/project_format.h"
#include "core/formats/saving.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"
#include "core/image/metadata.h"
#include "core/image/resaving.h"
#include "core/stage/pack_editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/source_files.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QColorSpace>
#include <QDir>
#include <QtEndian>

namespace skinsmith::test {

/// What a command may replace, what a copy keeps, and what must not travel with a skin.
class OverwritingTest : public QObject {
    Q_OBJECT

    static QImage photograph() { return filledImage({64, 48}, 0xff806040); }

    static QString writeProject(const Scratch& scratch, const QList<ExportTarget>& targets) {
        Project project = sampleProject();
        project.exports = targets;
        return scratch.write("work/a.skinsmith", *encodeProject(project, scratch.path("work")));
    }

    static void repaint(const QString& path) {
        Project project = *decodeProject(bytesOf(path), QFileInfo(path).dir());
        project.frames.first().placement.offset.rx() += 1;
        QVERIFY(writeFile(path, *encodeProject(project, QFileInfo(path).dir())));
    }

    static QByteArray withNotes(QImage image, const char* format) {
        image.setText("parameters", "a secret prompt");
        image.setText("Author", "An artist");
        QBuffer buffer;
        image.save(&buffer, format);
        return buffer.data();
    }

    static bool leaks(const QString& folder) { return treeOf(folder).values().join().contains("secret"); }

private slots:
    void anExportTargetNeverTakesAPhotograph() {
        const Scratch scratch;
        const QString photo = scratch.write("Pictures/photo.png", photograph());
        const QString project = writeProject(scratch, {{"pet", scratch.path("work/pet")}, {"atlas", photo}});
        const ProgramRun run = runCli({"export", project});
        QCOMPARE(run.status, 2);
        QCOMPARE(pixelsOf(photo), photograph());
        VERIFY_CONTAINS(run.err, "Wrote " + scratch.path("work/pet"));
        QVERIFY(!run.err.contains("Nothing was written"));
    }

    void onlyItsOwnUntouchedExportIsReplaced() {
        const Scratch scratch;
        const QString atlas = scratch.path("work/atlas.png");
        const QString project = writeProject(scratch, {{"atlas", atlas}});
        QCOMPARE(runCli({"export", project}).status, 0);
        repaint(project);
        QCOMPARE(runCli({"export", project}).status, 0);

        QVERIFY(pixelsOf(atlas).convertToFormat(QImage::Format_RGB32).save(atlas));
        const QByteArray edited = bytesOf(atlas);
        QCOMPARE(runCli({"export", project}).status, 2);
        QCOMPARE(bytesOf(atlas), edited);
    }

    void aCopyDoesNotExportOverTheOriginalsFiles() {
        const Scratch scratch;
        const QString project = writeProject(scratch, {{"pet", scratch.path("work/pet")}});
        QCOMPARE(runCli({"export", project}).status, 0);
        const FileSet exported = treeOf(scratch.path("work/pet"));
        QVERIFY(saveProjectCopy(inspectPath(project).stored, inspectPath(project).project,
                                scratch.path("work/b.skinsmith")));
        QCOMPARE(runCli({"repair", project, "-o", scratch.path("work/c.skinsmith")}).status, 0);
        for (const QString& copy : {scratch.path("work/b.skinsmith"), scratch.path("work/c.skinsmith")}) {
            // An export that changes nothing must not make the files the copy's own.
            runCli({"export", copy});
            repaint(copy);
            QCOMPARE(runCli({"export", copy}).status, 2);
            QCOMPARE(treeOf(scratch.path("work/pet")), exported);
        }
        repaint(project);
        QCOMPARE(runCli({"export", project}).status, 0);
    }

    void aReleasedProjectStillOwnsItsExport() {
        const Scratch scratch;
        QVERIFY(writeTree(scratch.path(), treeOf(sourcePath("tests/data/released-3fda8a5"))));
        repaint(scratch.path("layered.skinsmith"));
        VERIFY_CONTAINS(runCli({"export", scratch.path("layered.skinsmith")}).out, "Wrote");
    }

    void anOutputNeverTakesAPhotograph_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"contact-sheet", "stage", "convert", "fix", "conform", "repair", "animate", "import"}) {
            QTest::newRow(command) << command;
        }
    }

    void anOutputNeverTakesAPhotograph() {
        QFETCH(QString, command);
        const Scratch scratch;
        const QString photo = scratch.write("photo.png", photograph());
        const bool takesArt = command == "animate" || command == "import";
        const QString input =
            takesArt ? scratch.write("idle.png", inspectPath(samplePath()).skin.frames[0].pixels())
                     : samplePath();
        QCOMPARE(runCli({command, input, "-o", photo}).status, 2);
        QCOMPARE(pixelsOf(photo), photograph());
        QVERIFY(runCli({command, input, "-o", photo, "--force"}).status < 2);
        QVERIFY(pixelsOf(photo) != photograph());
    }

    void itsOwnPicturesAndFilmsAreReplaced() {
        const Scratch scratch;
        for (const QString name : {"a.png", "a.mp4", "a.webm"}) {
            const QStringList command{"stage", samplePath(), "--clip",
                                      "wave",  "-o",         scratch.write(name, QByteArray("mine"))};
            QCOMPARE(runCli(command).status, 2);
            scratch.write(name, QByteArray());
            QCOMPARE(runCli(command).status, 0);
            QCOMPARE(runCli(command).status, 0);
        }
    }

    void itsOwnPictureIsKeptOnceSomebodyPaintsOnIt() {
        const Scratch scratch;
        const QStringList command{"contact-sheet", samplePath(), "-o", scratch.path("sheet.png")};
        QCOMPARE(runCli(command).status, 0);
        QImage sheet(scratch.path("sheet.png"));
        QVERIFY(sheet.save(scratch.path("sheet.png")));
        QCOMPARE(runCli(command).status, 0);
        sheet.setPixel(9, 9, 0xffff0000);
        QVERIFY(sheet.save(scratch.path("sheet.png")));
        QCOMPARE(runCli(command).status, 2);
    }

    void aMendedCopyKeepsEveryOtherFile_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"repair", "fix", "conform"}) {
            QTest::newRow(command) << command;
        }
    }

    void aMendedCopyKeepsEveryOtherFile() {
        QFETCH(QString, command);
        const Scratch scratch;
        const QString pet = scratch.writePet("moss");
        scratch.write("moss/spritesheet.webp", TestAtlas().dot(Idle, 0, {2, 2}, 0x00123456).image());
        scratch.write("moss/submission.json", json("{'author': 'An artist', 'license': 'CC0-1.0'}"));
        scratch.write("moss/notes/README.md", QByteArray("Moss"));
        scratch.write("moss/.gitkeep", QByteArray());
        scratch.write(".skinsmith.yaml", QByteArray("version: 1\n"));
        QVERIFY(QFile::link(scratch.write("LICENSE", QByteArray("Shared")), pet + "/LICENSE"));
        QCOMPARE(runCli({command, pet, "-o", scratch.path("mended")}).status, 0);
        QCOMPARE(filesUnder(scratch.path("mended")), filesUnder(pet));
        QCOMPARE(runCli({"export", scratch.path("mended"), "-o", scratch.path("package")}).status, 0);
        const SkinIdentity identity = inspectPath(scratch.path("package")).skin.identity;
        QCOMPARE(identity.author, "An artist");
        QCOMPARE(identity.licence, "CC0-1.0");

        scratch.write("package/README.md", QByteArray("Moss"));
        QCOMPARE(runCli({command, scratch.path("package"), "-o", scratch.path("again")}).status, 0);
        QVERIFY(saveCopy(inspectPath(scratch.path("package")).skin, scratch.path("saved")));
        QCOMPARE(filesUnder(scratch.path("again")), filesUnder(scratch.path("package")));
        QCOMPARE(filesUnder(scratch.path("saved")), filesUnder(scratch.path("package")));
    }

    void aPicturesNotesStayBehind() {
        const Scratch scratch;
        const QString pet = scratch.path("moss");
        scratch.write("moss/pet.json", json("{'id': 'moss', 'spritesheetPath': 'sheet.png'}"));
        scratch.write("moss/sheet.png", withNotes(TestAtlas().image(), "png"));
        scratch.write("moss/submission.json", json("{'author': 'An artist'}"));
        QVERIFY(leaks(pet));
        QCOMPARE(runCli({"convert", pet, "--to", "pet", "-o", scratch.path("out/pet")}).status, 0);
        qputenv("CODEX_HOME", scratch.path("out/home").toUtf8());
        QCOMPARE(runCli({"install", pet}).status, 0);
        qunsetenv("CODEX_HOME");
        QVERIFY(startPack(scratch.path("out/pack")));
        QVERIFY(addBackdropToPack(scratch.path("out/pack"),
                                  scratch.write("a.jpg", withNotes(photograph(), "jpeg"))));
        QVERIFY(!leaks(scratch.path("out")));
        QCOMPARE(pixelsOf(scratch.path("out/pet/sheet.png")), TestAtlas().image());
        QVERIFY(bytesOf(scratch.path("out/pet/sheet.png")).contains("An artist"));
        QCOMPARE(inspectPath(scratch.path("out/home/pets/moss")).skin.identity.author, "An artist");
    }

    void aSavedPictureKeepsItsNotesItsProfileAndItsDepth() {
        const Scratch scratch;
        const QImage art = TestAtlas().image();
        const QPoint spot =
            inspectPath(scratch.write("plain.png", art)).skin.frameAt({}).metrics().solid.bounds.center();
        QImage deep = art.convertToFormat(QImage::Format_RGBA64);
        const QColor fine = QColor::fromRgba64(0x1234, 0x5678, 0x9abc);
        deep.setPixelColor(spot, fine);
        deep.setColorSpace(QColorSpace::DisplayP3);
        const QString path = scratch.write("deep.png", withNotes(deep, "png"));

        const Skin read = inspectPath(path).skin;
        Skin edited = read;
        edited.sheet->pixels.setPixel(0, 0, 0x00102030);
        QVERIFY(saveCopy(edited, scratch.path("copy.png")));
        QVERIFY(saveChanges(edited, filesOf(read), Overwrite::OnlyWhatWasRead).didWork());
        QCOMPARE(runCli({"fix", path, "-o", scratch.path("fixed.png")}).status, 0);
        QCOMPARE(pixelsOf(path), edited.sheet->pixels);
        for (const char* name : {"deep.png", "copy.png", "fixed.png"}) {
            const QImage saved(scratch.path(name));
            QCOMPARE(saved.pixelColor(spot), fine);
            QCOMPARE(saved.text("parameters"), "a secret prompt");
            QCOMPARE(saved.colorSpace().primaries(), QColorSpace::Primaries::DciP3D65);
        }
    }

    void aSavedWebpKeepsItsNotesAndItsProfile() {
        const Scratch scratch;
        QImage tagged = photograph();
        tagged.setColorSpace(QColorSpace::DisplayP3);
        const QByteArray profile = tagged.colorSpace().iccProfile();
        const auto chunk = [](const char* type, const QByteArray& data) {
            const quint32 size = qToLittleEndian<quint32>(data.size());
            return type + QByteArray(reinterpret_cast<const char*>(&size), 4) + data +
                   QByteArray(data.size() % 2, 0);
        };
        const QString path = scratch.write(
            "a.webp",
            chunk("RIFF", "WEBP" + chunk("VP8X", QByteArray::fromHex("24000000 3f0000 2f0000")) +
                              chunk("ICCP", profile) + encodeWebp(tagged).mid(12) + chunk("XMP ", "secret")));
        QImage edited = photograph();
        edited.setPixel(1, 1, 0x00102030);
        const QByteArray saved = encodeInPlaceOf(path, path, edited);
        QCOMPARE(decodeImage(saved)->pixels, edited);
        QVERIFY(saved.contains("secret") && saved.contains(profile));
        QCOMPARE(encodeInPlaceOf(path, "b.png", edited), encodePng(edited));
    }

    void everyFormatLosesItsNotesAndKeepsItsPicture() {
        const QByteArray jpeg = withOrientation(photograph(), 6);
        const QByteArray note = QByteArray("\xff\xe1\x00\x08", 4) + "secret";
        QByteArray webp = encodeWebp(photograph()) + QByteArray("XMP \x06\0\0\0", 8) + "secret";
        webp[4] = static_cast<char>(webp.size() - 8);
        const QByteArray gif = QByteArray::fromHex("4749463839610100010080000000000000ff00 21fe06") +
                               "secret" + QByteArray::fromHex("00 2c00000000010001000002024401003b");
        for (const QByteArray& file : {jpeg.first(2) + note + jpeg.sliced(2) + "secret", webp, gif}) {
            const QByteArray clean = withoutMetadata(file);
            QVERIFY(!clean.contains("secret"));
            QCOMPARE(*decodeRawArt(clean), *decodeRawArt(file));
        }
        QCOMPARE(decodeRawArt(withoutMetadata(jpeg))->size(), photograph().size().transposed());
        const QByteArray svg =
            withoutMetadata("<svg><metadata>secret</metadata><image href=\"data:image/png;base64," +
                            withNotes(photograph(), "png").toBase64() + "\"/></svg>");
        const QByteArray embedded = QByteArray::fromBase64(svg.split(',').last().split('"').first());
        QVERIFY(!(svg + embedded).contains("secret"));
        QCOMPARE(*decodeRawArt(embedded), photograph());
    }

    void aReportHasNoAbsolutePath() {
        const Scratch scratch;
        const QString pet = scratch.writePet("moss");
        scratch.write("moss/spritesheet.webp", TestAtlas().dot(Idle, 7, {9, 9}, 0xff000000).image());
        scratch.write("broken/pet.json", QByteArray("{"));
        QCOMPARE(runCli({"report", pet, scratch.path("broken"), "-o", scratch.path("out/a.html"), "-o",
                         scratch.path("out/a.md")})
                     .status,
                 0);
        QVERIFY(
            !treeOf(scratch.path("out")).values().join().contains(QDir(scratch.path()).dirName().toUtf8()));
    }
};

SKINSMITH_TEST(OverwritingTest)

} // namespace skinsmith::test

#include "overwriting_test.moc"
