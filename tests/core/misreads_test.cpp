#include "core/files/files.h"
#include "core/files/zip_writer.h"
#include "core/formats/layered/layered_art.h"
#include "core/formats/video/video.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"
#include "core/import/source_reader.h"
#include "core/puppet/motion.h"
#include "core/reduce/small_skin.h"
#include "core/stage/film.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/source_files.h"
#include "tests/support/suite.h"

#include <QColorSpace>
#include <QDir>

namespace skinsmith::test {

/// Files whose values mean something other than they seem to.
class MisreadsTest : public QObject {
    Q_OBJECT

    static constexpr QRgb brick = 0xffc83c28;

    static int gapFromBrick(const QImage& picture) {
        return largestGap(picture.copy({picture.rect().center(), QSize(1, 1)}), filledImage({1, 1}, brick));
    }

    static QString makeVideo(const Scratch& scratch, const QString& name, const QString& options) {
        const ProgramRun run =
            runProgram("ffmpeg", ("-v error -f lavfi -i " + options).split(' ') << scratch.path(name));
        return run.status == 0 ? scratch.path(name) : run.err;
    }

    static Film filmOf(const QImage& picture) {
        return {picture.size(), {{200, 0}}, [=](qsizetype /*key*/) { return picture; }};
    }

private slots:
    void rawArtIsBroughtIntoSrgb_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QColorSpace>("space");
        QTest::newRow("Adobe RGB") << "a.png" << QColorSpace(QColorSpace::AdobeRgb);
        QTest::newRow("ProPhoto") << "a.png" << QColorSpace(QColorSpace::ProPhotoRgb);
        QTest::newRow("a phone's JPEG") << "a.jpg" << QColorSpace(QColorSpace::DisplayP3);
        QTest::newRow("linear") << "a.png" << QColorSpace(QColorSpace::SRgbLinear);
    }

    void rawArtIsBroughtIntoSrgb() {
        QFETCH(QString, name);
        QFETCH(QColorSpace, space);
        const Scratch scratch;
        QImage picture = filledImage({16, 16}, brick);
        picture.setColorSpace(QColorSpace::SRgb);
        picture.convertToColorSpace(space);
        QVERIFY(picture.save(scratch.path(name), nullptr, 100));
        QVERIFY(gapFromBrick(*readDrawing(scratch.path(name))) <= 4);
        QVERIFY(gapFromBrick(readOneFile(scratch.path(name))->clips[0].pictures[0].pixels) <= 4);
        // A runtime reads its own files as they are.
        QVERIFY(gapFromBrick(inspectPath(scratch.path(name)).skin.frames[0].pixels()) > 4);
    }

    void aGammaChunkCountsUnlessItIsTheUsualOne() {
        const QByteArray plain = encodePng(filledImage({4, 4}, 0xff373737));
        const auto greyWith = [&](const char* chunk) {
            const Scratch scratch;
            return qRed(
                readDrawing(scratch.write("a.png", QByteArray(plain).insert(33, QByteArray::fromHex(chunk))))
                    ->pixel(0, 0));
        };
        QCOMPARE(greyWith("00000004 67414d41 000186a0 31e8965f"), 128);
        QCOMPARE(greyWith("00000004 67414d41 0000b18f 0bfc6105"), 0x37);
    }

    void aPassThroughGroupBlendsWithWhatIsBelow() {
        const auto pixelWith = [](const QByteArray& isolation) {
            const QByteArray stack = "<image w='2' h='2'><stack><stack isolation='" + isolation +
                                     "'><layer src='shade.png' composite-op='svg:multiply'/></stack><layer "
                                     "src='body.png'/></stack></image>";
            const QByteArray file = zipBytesOf({{"stack.xml", stack},
                                                {"shade.png", encodePng(filledImage({2, 2}, 0xff808080))},
                                                {"body.png", encodePng(filledImage({2, 2}, brick))}});
            return decodeLayeredArt(file)->merged.frames[0].pixels.pixel(0, 0);
        };
        QCOMPARE(pixelWith("auto"), qRgb(100, 30, 20));
        QCOMPARE(pixelWith("isolate"), 0xff808080);
    }

    void anAviWithReorderedPicturesKeepsThemAll() {
        const Scratch scratch;
        const QString path =
            makeVideo(scratch, "a.avi", "testsrc=s=64x64:r=24:d=3 -c:v libx264 -pix_fmt yuv420p -g 48");
        QCOMPARE(readVideo({path})->pictures.size(), 72);
        QVERIFY(readVideo({path, 100})->pictures.size() >= 69);
    }

    void widePixelsAreMadeSquare() {
        const Scratch scratch;
        QCOMPARE(readVideo({makeVideo(scratch, "a.mp4", "testsrc=s=48x64:d=0.1 -vf setsar=2")})
                     ->pictures[0]
                     .pixels.size(),
                 QSize(96, 64));
    }

    void untaggedVideoIsReadAsPlayersReadIt() {
        const Scratch scratch;
        for (const QString options : {"1280x720:d=0.1,format=rgb24 -vf scale=out_color_matrix=bt709",
                                      "320x240:d=0.1,format=rgb24 -vf scale=out_color_matrix=bt601"}) {
            const QString path =
                makeVideo(scratch, options.left(3) + ".mp4",
                          "color=0xc83c28:s=" + options + ",format=yuv420p,setparams=colorspace=unknown");
            QVERIFY(gapFromBrick(readVideo({path})->pictures[0].pixels) <= 4);
        }
    }

    void aWebmKeepsAClearGroundAndFilmsKeepTheirColours() {
        const Scratch scratch;
        QImage picture = filledImage({64, 64}, 0);
        copyPixels(picture, {16, 16}, filledImage({32, 32}, brick));
        QVERIFY(writeFilm(scratch.path("a.webm"), filmOf(picture), StageFormat::WebM));
        QVERIFY(writeFilm(scratch.path("a.mp4"), filmOf(picture), StageFormat::Mp4));
        QCOMPARE(qAlpha(readVideo({scratch.path("a.webm")})->pictures[0].pixels.pixel(2, 2)), 0);
        for (const QString& path : {scratch.path("a.webm"), scratch.path("a.mp4")}) {
            QVERIFY(gapFromBrick(readVideo({path})->pictures[0].pixels) <= 4);
            VERIFY_CONTAINS(runProgram("ffprobe", {"-show_streams", path}).out, "color_primaries=bt709");
        }
    }

    void anFfmpegWithoutH264SuggestsWebm() {
        const Scratch scratch;
        QVERIFY(QFile::setPermissions(scratch.write("ffmpeg", QByteArray("#!/bin/sh\n")),
                                      QFile::ReadOwner | QFile::ExeOwner));
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", scratch.path().toUtf8());
        const Status written =
            writeFilm(scratch.path("a.mp4"), filmOf(filledImage({64, 64}, brick)), StageFormat::Mp4);
        qputenv("PATH", path);
        VERIFY_CONTAINS(written.error().message, "WebM");
    }

    void aMotionsFileMayEndInYml() {
        const QString path = QDir(motionsFolder()).filePath("mine.yml");
        QVERIFY(writeFile(path, "version: 1\nmotions: [{name: bow, keys: [{body: {turn: 9}}]}]\n"));
        QStringList troubles;
        const QString first = motionLibrary(troubles).first().name;
        QVERIFY(QFile::remove(path));
        QCOMPARE(first, "bow");
    }

    void namesInOtherScriptsGetSheetsOfTheirOwn() {
        const Scratch scratch;
        BakedProject source = TestAtlas().inspected();
        for (const QString name : {"小猫", "小狗", "قطة", "José"}) {
            source.skin.identity.id = name;
            const SmallSkin small = *shrinkSkin(source, {.target = SmallTarget::Npc});
            QVERIFY(writeSmallSkin(source.skin, small, {.output = scratch.path("sprites")}).didWork());
        }
        const QStringList sheets = QDir(scratch.path("sprites")).entryList({"npc.*.yaml"});
        QCOMPARE(sheets.size(), 4);
        QVERIFY(sheets.contains("npc.jose.yaml"));
    }
};

SKINSMITH_TEST(MisreadsTest)

} // namespace skinsmith::test

#include "misreads_test.moc"
