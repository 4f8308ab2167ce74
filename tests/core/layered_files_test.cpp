#include "core/formats/open_raster/open_raster.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/project_format.h"
#include "core/image/pixels.h"
#include "core/import/layered_project.h"
#include "core/import/new_from_art.h"
#include "core/import/source_reader.h"
#include "core/layers/composite.h"
#include "tests/support/fixtures.h"
#include "tests/support/source_files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QPainter>
#include <QRandomGenerator>

namespace skinsmith::test {

class LayeredFilesTest : public QObject {
    Q_OBJECT

    static constexpr QRgb red = 0xffff0000;
    static constexpr QRgb blue = 0xff0000ff;

    static QStringList namesOf(const Project& project) {
        QStringList names;
        std::ranges::transform(project.layers, std::back_inserter(names), &Layer::name);
        return names;
    }

    static QImage pictureOf(const Project& project) {
        return flattened(project, project.frames.first(), {{}, project.cell}, exportedLayer);
    }

    static QByteArray groupedFile(int bits, int compression) {
        QImage merged = filledImage({4, 2}, red).copy(0, 0, 5, 3);
        merged.setPixel(0, 0, 0);
        merged.setPixel(3, 1, blue);
        return photoshopFile(
            {{.section = 3},
             {"body", filledImage({4, 2}, red)},
             {.name = "shade", .pixels = filledImage({2, 2}, blue), .corner = {3, 1}, .isClipped = true},
             {.name = "figure", .section = 1, .mask = QByteArray("\0\xff", 2)},
             {.name = "sketch", .pixels = filledImage({5, 3}, blue), .isVisible = false}},
            merged, bits, compression);
    }

    static Outcome importAsProject(const QString& source, const QString& output) {
        NewFromArt request{.art = *readRawArt(source),
                           .contract = smolForge(),
                           .format = &projectFormat(),
                           .output = output};
        chooseTargets(request.art, request.contract);
        return writeNewFromArt(request);
    }

private slots:
    void groupsMasksAndClippingGiveTheMergedPicture() {
        for (const auto& [bits, compression] : {std::pair(8, 0), {8, 1}, {8, 3}, {16, 0}, {16, 1}, {16, 3}}) {
            const LayeredArt art = *decodeLayeredArt(groupedFile(bits, compression));
            QCOMPARE(namesOf(art.project), QStringList({"body", "shade", "figure", "sketch"}));
            QCOMPARE(largestGap(pictureOf(art.project), art.merged.frames.first().pixels), 0);
            QVERIFY(art.looksTheSame);
            QCOMPARE(art.losses.size(), 1);
            VERIFY_CONTAINS(art.losses.first(), "mask of “figure”");
        }
    }

    void layersInAPassingGroupStillBlendWithThoseBelow() {
        const LayeredArt art = *decodeLayeredArt(
            photoshopFile({{"base", filledImage({2, 2}, red)},
                           {.section = 3},
                           {.name = "light", .pixels = filledImage({2, 2}, blue), .blend = "scrn"},
                           {.name = "lights", .blend = "pass", .section = 1}},
                          filledImage({2, 2}, red | blue)));
        QVERIFY(art.looksTheSame);
        VERIFY_CONTAINS(art.losses.first(), "“lights”");
    }

    void whatCannotBeKeptIsNamedAndTheMergedPictureIsImported() {
        const Scratch scratch;
        const QImage body = filledImage({20, 40}, red);
        const QString path =
            scratch.write("a.psd", photoshopFile({{.name = "body", .pixels = body, .block = "lfx2"},
                                                  {.name = "tint", .pixels = body, .blend = "hue "}},
                                                 filledImage({20, 40}, blue).copy(0, 0, 30, 50)));
        const QString said = importAsProject(path, scratch.path("a.skinsmith")).details.join('\n');
        VERIFY_CONTAINS(said, "effects of “body”");
        VERIFY_CONTAINS(said, "“tint” has the blend mode hue");
        VERIFY_CONTAINS(said, "merged picture was used");
        QCOMPARE(inspectPath(scratch.path("a.skinsmith")).project.cels.first().image.pixels().pixel(0, 0),
                 blue);
    }

    void anImportedStripKeepsItsLayersWithoutItsGround() {
        const Scratch scratch;
        QImage bodies = blankImage({360, 100});
        QImage hats = bodies;
        for (int pose = 0; pose < 6; ++pose) {
            copyPixels(bodies, {10 + (60 * pose), 30}, filledImage({30, 60}, red));
            copyPixels(hats, {12 + (61 * pose), 20}, filledImage({12, 12}, blue));
        }
        QImage merged = filledImage(bodies.size(), 0xffffffff);
        QPainter(&merged).drawImage(0, 0, bodies);
        QPainter(&merged).drawImage(0, 0, hats);
        const QString path =
            scratch.write("idle.psd", photoshopFile({{"paper", filledImage(bodies.size(), 0xffffffff)},
                                                     {"body", bodies},
                                                     {"hat", hats}},
                                                    merged));
        VERIFY_CONTAINS(importAsProject(path, scratch.path("a.skinsmith")).details.join('\n'),
                        "“paper” is a plain background");
        const BakedProject layered = inspectPath(scratch.path("a.skinsmith"));
        QCOMPARE(namesOf(layered.project), QStringList({"paper", "body", "hat"}));

        importAsProject(scratch.write("idle.png", *readDrawing(path)), scratch.path("b.skinsmith"));
        const BakedProject flat = inspectPath(scratch.path("b.skinsmith"));
        for (int step = 0; step < 6; ++step) {
            QCOMPARE(
                largestGap(layered.skin.frameAt({0, step}).pixels(), flat.skin.frameAt({0, step}).pixels()),
                0);
        }
    }

    void asepriteOpensWithItsHiddenLayersAndTags() {
        const Scratch scratch;
        const LayeredProject opened = *readLayeredProject(scratch.write(
            "a.aseprite",
            asepriteFileOf({asepriteLayer("group", {.kind = 1}), asepriteLayer("ink", {.level = 1}),
                            asepriteLayer("sketch", {.isVisible = false}), asepriteTag("Waving", 0, 0),
                            asepriteCel(1, filledImage({2, 2}, red)),
                            asepriteCel(2, filledImage({4, 4}, blue))})));
        QCOMPARE(opened.losses, QStringList());
        QCOMPARE(namesOf(*opened.withLayers), QStringList({"ink", "group", "sketch"}));
        QCOMPARE(opened.withLayers->cels.size(), 2);
        QCOMPARE(opened.withLayers->clips.first().name, "waving");
    }

    void openRasterOpensAsItWasWritten() {
        const Project written = decodeLayeredArt(groupedFile(8, 0))->project;
        const LayeredArt art = *decodeLayeredArt(encodeOpenRaster(written));
        QVERIFY(art.looksTheSame);
        QCOMPARE(pictureOf(art.project), pictureOf(written));
    }

    void aFilePastALimitIsRefusedOrMerged() {
        const QImage dot = filledImage({1, 1}, red);
        const LayeredArt many = *decodeLayeredArt(photoshopFile(QList<PhotoshopLayer>(129, {"a", dot}), dot));
        QVERIFY(many.project.layers.isEmpty());
        VERIFY_CONTAINS(many.losses.first(), "128 layers");
        QCOMPARE(decodeLayeredArt(groupedFile(8, 0).replace(14, 1, "\x7f")).error().kind,
                 ReadFailure::Kind::TooLarge);
        VERIFY_CONTAINS(decodeLayeredArt(groupedFile(8, 0).replace(25, 1, "\x04")).error().cause,
                        "8-bit CMYK");
    }

    void aDamagedPhotoshopFileIsRefusedOrRead() {
        QRandomGenerator random(5);
        for (const QByteArray& file : {groupedFile(8, 1), groupedFile(16, 3)}) {
            for (qsizetype length = 0; length < file.size(); ++length) {
                QVERIFY(!decodeLayeredArt(file.left(length)));
            }
            for (int round = 0; round < 2000; ++round) {
                QByteArray damaged = file;
                damaged[random.bounded(26, static_cast<int>(file.size()))] =
                    static_cast<char>(random.bounded(256));
                const ReadResult<LayeredArt> read = decodeLayeredArt(damaged);
                QVERIFY(read ? read->merged.frames.size() == 1 : !read.error().cause.isEmpty());
            }
        }
    }

    void realFilesLookLikeTheirMergedPictures() {
        if (qEnvironmentVariableIsEmpty("SKINSMITH_CORPUS")) {
            QSKIP("SKINSMITH_CORPUS is not set, so the tests on real skins are skipped.");
        }
        QStringList unlike;
        for (const QFileInfo& file :
             QDir(qEnvironmentVariable("SKINSMITH_CORPUS") + "/layered").entryInfoList({"*.psd", "*.ora"})) {
            const Result<LayeredArt> art = readLayeredArt(file.filePath());
            unlike += art && art->looksTheSame ? QStringList() : QStringList{file.fileName()};
            if (art) {
                const LayeredProject opened = *readLayeredProject(file.filePath());
                QVERIFY2(decodeProject(*encodeProject(opened.withLayers.value_or(opened.merged), {}), {}),
                         qPrintable(file.fileName()));
            }
        }
        // The first has a fill without pixels, the second is in Lab, and the third has an adjustment layer.
        QCOMPARE(unlike.join(' '), "4x4_16bit_rgb.psd 4x4_8bit_lab.psd curves.psd");
    }
};

SKINSMITH_TEST(LayeredFilesTest)

} // namespace skinsmith::test

#include "layered_files_test.moc"
