#include "core/image/pixels.h"
#include "core/import/aseprite.h"
#include "core/import/aseprite_blend.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace skinsmith::test {

class AsepriteTest : public QObject {
    Q_OBJECT

    static QString corpusPath(const QString& name) {
        return qEnvironmentVariable("SKINSMITH_CORPUS") + "/aseprite/" + name;
    }

private slots:
    void tagsPlayInTheirDirection() {
        const auto durationsWith = [](int direction) {
            QList<double> durations;
            const RawClip clip =
                decodeAseprite(asepriteFile({0xffff0000, 0xff00ff00, 0xff0000ff}, "wave", 0, direction))
                    ->clips({}, {})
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
        VERIFY_CONTAINS(decodeAseprite(asepriteFile({0xffff0000}, "a", 12)).error().cause,
                        "“ink” has the blend mode Hue");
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
            QVERIFY(read ? !read->clips({}, {}).first().pictures.isEmpty() : !read.error().cause.isEmpty());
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
        const Animation::Picture picture =
            readAsepriteSheet(scratch.write("other.json", text))->frames.first();
        QCOMPARE(picture.pixels.size(), QSize(8, 8));
        QCOMPARE(Frame(picture.pixels).metrics().visible.bounds, QRect(5, 1, 2, 2));
        QCOMPARE(picture.durationMs, 70);
        VERIFY_CONTAINS(
            readAsepriteSheet(scratch.write("bad.json", QByteArray(text).replace("\"x\": 2", "\"x\": 3")))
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
            return readAsepriteSheet(scratch.write("s.json", text.toUtf8()))->frames.first().durationMs;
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
        for (const QString name : {"256_color_old_palette_chunk", "background", "basic-16x16", "grayscale"}) {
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
        const TaggedFrames sheet = *readAsepriteSheet(corpusPath("peachy/man.json"));
        QCOMPARE(sheet.tags.size(), 8);
        QVERIFY(looksIdentical(sheet.frames[7].pixels, frameOf("peachy/man.aseprite", 7)));
        VERIFY_CONTAINS(decodeAseprite(bytesOf(corpusPath("asefile/tilemap.aseprite"))).error().cause,
                        "is a tilemap");
    }
};

SKINSMITH_TEST(AsepriteTest)

} // namespace skinsmith::test

#include "aseprite_test.moc"
