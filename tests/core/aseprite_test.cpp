#include "core/formats/aseprite/aseprite.h"
#include "core/formats/aseprite/aseprite_blend.h"
#include "core/formats/packed_sheet/packed_sheet.h"
#include "core/image/pixels.h"
#include "core/import/raw_art.h"
#include "tests/support/fixtures.h"
#include "tests/support/source_files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRandomGenerator>

namespace skinsmith::test {

class AsepriteTest : public QObject {
    Q_OBJECT

    static QString corpusPath(const QString& name) {
        return qEnvironmentVariable("SKINSMITH_CORPUS") + "/aseprite/" + name;
    }

    /// Each entry is one pixel, whose red is 10, 20 and so on.
    static TaggedFrames sheetOf(const QByteArrayList& names, const QByteArray& meta) {
        const Scratch scratch;
        QImage sheet = blankImage({8, 1});
        QByteArrayList entries;
        for (int x = 0; x < names.size(); ++x) {
            sheet.setPixel(x, 0, qRgb(10 * (x + 1), 0, 0));
            entries.append("'" + names[x] + "': {'frame': {'x': " + QByteArray::number(x) +
                           ", 'y': 0, 'w': 1, 'h': 1}}");
        }
        scratch.write("s.png", sheet);
        return *readPackedSheet(
            scratch.write("s.json", json("{'frames': {" + entries.join(',') + "}, 'meta': {" + meta + "}}")));
    }

    static QMap<QString, QList<int>> redsOf(const TaggedFrames& sheet) {
        QMap<QString, QList<int>> reds;
        for (const RawClip& clip : clipsOf(sheet, {}, {})) {
            for (const Animation::Picture& picture : clip.pictures) {
                reds[clip.name].append(qRed(picture.pixels.pixel(0, 0)));
            }
        }
        return reds;
    }

private slots:
    void tagsPlayInTheirDirection() {
        const auto durationsWith = [](int direction) {
            QList<double> durations;
            const RawClip clip = clipsOf(*decodeAseprite(asepriteFile({0xffff0000, 0xff00ff00, 0xff0000ff},
                                                                      "wave", 0, direction)),
                                         {}, {})
                                     .first();
            std::ranges::transform(clip.pictures, std::back_inserter(durations),
                                   &Animation::Picture::durationMs);
            return durations;
        };
        QCOMPARE(durationsWith(0), QList<double>({100, 200, 300}));
        QCOMPARE(durationsWith(1), QList<double>({300, 200, 100}));
        QCOMPARE(durationsWith(2), QList<double>({100, 200, 300, 200}));
    }

    void aBlendModeIsDrawnOrNamed() {
        QCOMPARE(blended(0xff804020, 0xff808080, 255, 1), 0xff402010);
        QCOMPARE(blended(0, 0x80102030, 255, 1), 0x80102030);
        QCOMPARE(decodeAseprite(asepriteFile({0xffff0000}, "a", 2))->frames[0].pixels.pixel(1, 1),
                 0xffff0000);
        QCOMPARE(blended(0x80ffffff, 0x80000000, 255, 5), 0xc0bfbfbf);
        VERIFY_CONTAINS(decodeAseprite(asepriteFile({0xffff0000}, "a", 19)).error().cause,
                        "“ink” has the blend mode 19");
    }

    void aTagRepeatsAsOftenAsItSays() {
        using enum TaggedFrames::Tag::Direction;
        const auto played = [](TaggedFrames::Tag::Direction direction, int repeats) {
            return TaggedFrames::Tag{"a", 1, 3, direction, repeats}.played();
        };
        QCOMPARE(played(PingPong, 1), QList({1, 2, 3}));
        QCOMPARE(played(PingPongReverse, 2), QList({3, 2, 1, 2, 3}));
        QCOMPARE(played(Forward, 2), QList({1, 2, 3, 1, 2, 3}));
        QCOMPARE(clipsOf(*decodeAseprite(asepriteFileOf({asepriteTag("a", 0, 3)})), {}, {})
                     .first()
                     .pictures.size(),
                 3);
        QVERIFY(!decodeAseprite(asepriteFileOf({asepriteTag("a", 0, 60'000), asepriteTag("b", 0, 60'000)})));
    }

    void aTagPastTheEndIsCutShortAndNamed() {
        const TaggedFrames sprite = *decodeAseprite(asepriteFileOf({asepriteTag("long", 7, 0)}));
        QCOMPARE(sprite.tags.first().last, 0);
        VERIFY_CONTAINS(sprite.remarks.first(), "“long” runs past");
    }

    void anIsolatedGroupFadesAsOnePicture() {
        const QByteArrayList chunks{asepriteLayer("group", {.kind = 1, .opacity = 128}),
                                    asepriteLayer("a", {.level = 1}), asepriteLayer("b", {.level = 1}),
                                    asepriteCel(1, filledImage({4, 4}, 0xffff0000)),
                                    asepriteCel(2, filledImage({4, 4}, 0xff0000ff))};
        QCOMPARE(decodeAseprite(asepriteFileOf(chunks, true))->frames[0].pixels.pixel(0, 0), 0x800000ff);
        QCOMPARE(decodeAseprite(asepriteFileOf(chunks, false))->frames[0].pixels.pixel(0, 0), 0xff0000ff);
    }

    void tilesAreLaidAndFlipped() {
        QImage tiles = blankImage({2, 4});
        tiles.setPixel(0, 2, 0xffff0000);
        const QImage picture =
            decodeAseprite(asepriteFileOf({asepriteTileset(tiles), asepriteLayer("map", {.kind = 2}),
                                           asepriteTiles(0, {1, 0x20000001})}))
                ->frames[0]
                .pixels;
        QImage expected = blankImage({4, 4});
        expected.setPixel(0, 0, 0xffff0000);
        expected.setPixel(3, 0, 0xffff0000);
        QCOMPARE(picture, expected);
    }

    void splitLayersAreBlendedAndEmptyFramesKeepTagsInPlace() {
        const TaggedFrames sheet = sheetOf(
            {"a (body) 0.aseprite", "a (body) 2.aseprite", "a (hat) 2.aseprite", "a (hat) 3.aseprite"},
            "'frameTags': [{'name': 'one', 'from': 0, 'to': 1}, {'name': 'two', 'from': 2, 'to': 3, "
            "'repeat': '2'}], "
            "'layers': [{'name': 'body'}, {'name': 'hat', 'blendMode': 'addition'}]");
        QCOMPARE(redsOf(sheet), (QMap<QString, QList<int>>{{"one", {10}}, {"two", {50, 40, 50, 40}}}));
        VERIFY_CONTAINS(sheet.remarks.first(), "“one”");
    }

    void namesThatCountFromOneDoNotShiftTags() {
        QCOMPARE(redsOf(sheetOf({"a1", "a2", "a3"}, "'frameTags': [{'name': 'x', 'from': 1, 'to': 2}]"))["x"],
                 QList({20, 30}));
    }

    void texturePackersNamesBecomeClips() {
        QCOMPARE(
            redsOf(sheetOf({"idle_10.png", "waving/1.png", "idle_2.png", "waving/2.png"}, "'app': 'packer'")),
            (QMap<QString, QList<int>>{{"idle", {30, 10}}, {"waving", {20, 40}}}));
    }

    void aFrameIsTurnedBackAndLosesItsPadding() {
        const Scratch scratch;
        QImage art = filledImage({3, 2}, 0xff00ff00);
        art.setPixel(0, 0, 0xffff0000);
        scratch.write("s.png", art.copy(-1, -1, 5, 4).transformed(QTransform().rotate(90)));
        const QByteArray text =
            json("{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 5, 'h': 4}, 'rotated': true, "
                 "'spriteSourceSize': {'x': 0, 'y': 2, 'w': 3, 'h': 2}, 'sourceSize': {'w': 6, 'h': 6}}]}");
        QCOMPARE(readPackedSheet(scratch.write("s.json", text))->frames.first().pixels,
                 art.copy(0, -2, 6, 6));
    }

    void everyBlendModeMatchesAsepritesOwnRender() {
        if (qEnvironmentVariableIsEmpty("SKINSMITH_CORPUS")) {
            QSKIP("SKINSMITH_CORPUS is not set, so the tests on real skins are skipped.");
        }
        const QFileInfoList files = QDir(corpusPath("../aseprite-blends")).entryInfoList({"*.aseprite"});
        QCOMPARE(files.size(), asepriteBlendModeCount);
        QStringList wrong;
        for (const QFileInfo& file : files) {
            const int gap = largestGap(decodeAseprite(bytesOf(file.filePath()))->frames[0].pixels,
                                       pixelsOf(file.dir().filePath(file.baseName() + ".png")));
            wrong += gap > 2 ? QStringList{file.baseName() + ' ' + QString::number(gap)} : QStringList();
        }
        QCOMPARE(wrong.join(", "), QString());
    }

    void aDamagedFileIsRefusedOrRead() {
        const QByteArray file = asepriteFile({0xffff0000, 0xff00ff00}, "wave");
        for (qsizetype length = 0; length < file.size(); ++length) {
            QVERIFY(!decodeAseprite(file.left(length)));
        }
        QRandomGenerator random(3);
        for (int round = 0; round < 500; ++round) {
            QByteArray damaged = file;
            damaged[random.bounded(128, static_cast<int>(file.size()))] =
                static_cast<char>(random.bounded(256));
            const ReadResult<TaggedFrames> read = decodeAseprite(damaged);
            QVERIFY(read ? !clipsOf(*read, {}, {}).first().pictures.isEmpty()
                         : !read.error().cause.isEmpty());
        }
        QCOMPARE(decodeAseprite(QByteArray(file).replace(8, 4, "\xff\xff\xff\xff")).error().kind,
                 ReadFailure::Kind::TooLarge);
    }

    void aTrimmedSheetGetsItsCanvasBack() {
        const Scratch scratch;
        QImage sheet = blankImage({4, 2});
        sheet.fill(0xff112233);
        scratch.write("s.png", sheet);
        const QByteArray text =
            json("{'frames': [{'frame': {'x': 2, 'y': 0, 'w': 2, 'h': 2}, 'spriteSourceSize': {'x': 5, 'y': "
                 "1}, 'sourceSize': {'w': 8, 'h': 8}, 'duration': 70}],"
                 "'meta': {'image': 'C:\\\\art\\\\s.png'}}");
        const Animation::Picture picture = readPackedSheet(scratch.write("other.json", text))->frames.first();
        QCOMPARE(picture.pixels.size(), QSize(8, 8));
        QCOMPARE(Frame(picture.pixels).metrics().visible.bounds, QRect(5, 1, 2, 2));
        QCOMPARE(picture.durationMs, 70);
        VERIFY_CONTAINS(
            readPackedSheet(scratch.write("bad.json", QByteArray(text).replace("\"x\": 2", "\"x\": 3")))
                .error()
                .message,
            "within the image");
    }

    void framesKeepTheirOrderWhenKeysWereSorted() {
        const Scratch scratch;
        scratch.write("s.png", blankImage({2, 2}));
        const auto firstDuration = [&](const QString& first, const QString& second) {
            const QString entry = R"("%1": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "duration": %2})";
            const QString text =
                R"({"frames": {)" + entry.arg(first, "10") + ',' + entry.arg(second, "20") + "}}";
            return readPackedSheet(scratch.write("s.json", text.toUtf8()))->frames.first().durationMs;
        };
        QCOMPARE(firstDuration("16x16 10.ase", "16x16 2.ase"), 20);
        QCOMPARE(firstDuration("walk 1", "idle 0"), 10);
    }

    void realFilesComeOutAsAsepriteRendersThem() {
        if (qEnvironmentVariableIsEmpty("SKINSMITH_CORPUS")) {
            QSKIP("SKINSMITH_CORPUS is not set, so the tests on real skins are skipped.");
        }
        const auto frameOf = [](const QString& name, int frame) {
            return decodeAseprite(bytesOf(corpusPath(name)))->frames[frame].pixels;
        };
        for (const QString name :
             {"256_color_old_palette_chunk", "background", "basic-16x16", "grayscale", "tilemap"}) {
            QVERIFY2(looksIdentical(frameOf("asefile/" + name + ".aseprite", 0),
                                    pixelsOf(corpusPath("asefile/" + name + ".png"))),
                     qPrintable(name));
        }
        for (const auto& [name, count] :
             {std::pair("indexed", 1), {"layers_and_tags", 4}, {"linked_cels", 3}, {"transparency", 2}}) {
            for (int frame = 0; frame < count; ++frame) {
                const QString stem = QString("asefile/") + name;
                QVERIFY2(looksIdentical(frameOf(stem + ".aseprite", frame),
                                        pixelsOf(corpusPath(stem + QString("_0%1.png").arg(frame + 1)))),
                         name);
            }
        }
        const TaggedFrames sheet = *readPackedSheet(corpusPath("peachy/man.json"));
        QCOMPARE(sheet.tags.size(), 8);
        QVERIFY(looksIdentical(sheet.frames[7].pixels, frameOf("peachy/man.aseprite", 7)));
    }
};

SKINSMITH_TEST(AsepriteTest)

} // namespace skinsmith::test

#include "aseprite_test.moc"
