#include "core/image/pixels.h"
#include "core/render/previews.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImageReader>
#include <QRandomGenerator>
#include <webp/demux.h>

namespace skinsmith::test {

class AnimationTest : public QObject {
    Q_OBJECT

    struct Played {
        QList<QImage> pictures;
        QList<int> durationsMs;
        bool loopsForEver = false;
    };

    static Played playGif(QByteArray bytes) {
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer, "gif");
        Played played{.loopsForEver = reader.loopCount() == -1};
        while (reader.canRead()) {
            played.pictures.append(mapPixels(straight(reader.read()),
                                             [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : pixel; }));
            played.durationsMs.append(reader.nextImageDelay());
        }
        return played;
    }

    static Played playWebp(const QByteArray& bytes) {
        const WebPData data{reinterpret_cast<const uint8_t*>(bytes.constData()),
                            static_cast<size_t>(bytes.size())};
        WebPAnimDecoderOptions options{};
        WebPAnimDecoderOptionsInit(&options);
        options.color_mode = MODE_BGRA;
        const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
            WebPAnimDecoderNew(&data, &options), WebPAnimDecoderDelete);
        WebPAnimInfo info{};
        Played played{.loopsForEver =
                          WebPAnimDecoderGetInfo(decoder.get(), &info) != 0 && info.loop_count == 0};
        uint8_t* canvas = nullptr;
        for (int start = 0, end = 0; WebPAnimDecoderGetNext(decoder.get(), &canvas, &end) != 0; start = end) {
            played.pictures.append(QImage(canvas, static_cast<int>(info.canvas_width),
                                          static_cast<int>(info.canvas_height), QImage::Format_ARGB32)
                                       .copy());
            played.durationsMs.append(end - start);
        }
        return played;
    }

    static QList<QImage> picturesOf(const Animation& animation) {
        QList<QImage> pictures;
        std::ranges::transform(animation.pictures, std::back_inserter(pictures), &Animation::Picture::pixels);
        return pictures;
    }

    /// A block that moves by odd amounts and once stands still.
    static Animation wanderingBlock() {
        TestAtlas atlas;
        for (int step = 0; step < 6; ++step) {
            atlas.paint(Idle, step, {0, 0, 192, 208}, 0)
                .paint(Idle, step, {11 + (std::min(step, 4) * 21), 33 + (std::min(step, 4) * 7), 40, 50},
                       0xffc81e32);
        }
        return animationOf(atlas.inspected().skin, Idle);
    }

    /// Thousands of colours that stay, under a block that moves.
    static Animation blockOverGradient() {
        Animation animation = wanderingBlock();
        for (Animation::Picture& picture : animation.pictures) {
            for (int y = 0; y < picture.pixels.height(); ++y) {
                for (int x = 0; QRgb & pixel : writableRowOf(picture.pixels, y)) {
                    pixel = pixel != 0 ? pixel : qRgb(x, y, (x + y) / 2);
                    ++x;
                }
            }
        }
        return animation;
    }

private slots:
    void bothFormatsKeepTimingLoopAndLeaveNoTrail() {
        const Animation animation = wanderingBlock();
        for (const Played& played :
             {playGif(encodeGif(animation)), playWebp(encodeAnimatedWebp(animation))}) {
            QVERIFY(played.loopsForEver);
            QCOMPARE(played.durationsMs, QList<int>({280, 110, 110, 140, 140, 320}));
            QCOMPARE(played.pictures, picturesOf(animation));
        }
    }

    void roundingToHundredthsDoesNotAddUp() {
        Animation animation = wanderingBlock();
        for (Animation::Picture& picture : animation.pictures) {
            picture.durationMs = 125;
        }
        QCOMPARE(playGif(encodeGif(animation)).durationsMs, QList<int>({130, 120, 130, 120, 130, 120}));
        animation.pictures[0].durationMs = 1;
        QCOMPARE(playGif(encodeGif(animation)).durationsMs.first(), 20);
    }

    void aSoftEdgeGetsNoDarkHalo() {
        TestAtlas atlas;
        atlas.dot(Idle, 0, {20, 20}, 0x80ffe0c0)
            .dot(Idle, 0, {21, 20}, 0x7fffe0c0)
            .dot(Idle, 0, {22, 20}, 0x00ff00ff);
        const Animation animation = animationOf(atlas.inspected().skin, Idle, 3);
        const auto edgeOf = [](const Played& played) {
            return QList<QRgb>{played.pictures[0].pixel(62, 62), played.pictures[0].pixel(63, 62),
                               played.pictures[0].pixel(66, 62)};
        };
        QCOMPARE(edgeOf(playGif(encodeGif(animation))), QList<QRgb>({0xffffe0c0, 0, 0}));
        QCOMPARE(edgeOf(playWebp(encodeAnimatedWebp(animation))), QList<QRgb>({0x80ffe0c0, 0x7fffe0c0, 0}));
    }

    void whatDoesNotChangeDoesNotFlicker() {
        const Animation animation = blockOverGradient();
        for (const Dither dither : {Dither::None, Dither::Ordered}) {
            const Played played = playGif(encodeGif(animation, dither));
            QCOMPARE(played.pictures.size(), 6);
            int worstError = 0;
            int flickers = 0;
            for (int step = 1; step < 6; ++step) {
                for (int at = 0; at < 192 * 208; ++at) {
                    const QPoint point(at % 192, at / 192);
                    const QRgb wanted = animation.pictures[step].pixels.pixel(point);
                    const QRgb shown = played.pictures[step].pixel(point);
                    flickers += wanted == animation.pictures[0].pixels.pixel(point) &&
                                        shown != played.pictures[0].pixel(point)
                                    ? 1
                                    : 0;
                    worstError = std::max(worstError, std::abs(qGray(shown) - qGray(wanted)));
                }
            }
            QCOMPARE(flickers, 0);
            QVERIFY2(worstError <= 16, qPrintable(QString::number(worstError)));
        }
        QCOMPARE(playWebp(encodeAnimatedWebp(animation)).pictures, picturesOf(animation));
    }

    void oneFrameOrNothingVisibleStillEncodes() {
        QImage clear(9, 7, QImage::Format_ARGB32);
        clear.fill(0);
        for (const Animation& animation :
             {Animation{{{clear, 100}}}, Animation{{{clear, 100}, {clear, 100}}}}) {
            QCOMPARE(playGif(encodeGif(animation)).pictures, picturesOf(animation));
            QCOMPARE(playWebp(encodeAnimatedWebp(animation)).pictures, picturesOf(animation));
        }
    }

    void aStripThatCannotBeReadIsNamed() {
        const Scratch scratch;
        const Skin skin = inspectPath(scratch.writePackage("moss", "strips/wave.png", "gone.png")).skin;
        VERIFY_CONTAINS(writePreviews(skin, {scratch.path("out")}).details.last(),
                        "gone.png: The file is missing");
    }

    void previewsReplaceOnlyTheirOwnKind() {
        const Scratch scratch;
        const Skin skin = inspectPath(scratch.writePackage("moss", "'wave':", "'../Wave':")).skin;
        for (int run = 0; run < 2; ++run) {
            QCOMPARE(writePreviews(skin, {scratch.path("out")}).kind, Outcome::Kind::Done);
        }
        QCOMPARE(treeOf(scratch.path("out")).size(), 9);
        QVERIFY(QFile::exists(scratch.path("out/___Wave.v01.gif")));

        const QString theirs = scratch.write("out/work.v01.gif", QByteArray("theirs"));
        QCOMPARE(writePreviews(skin, {.folder = scratch.path("out"), .clip = "running"}).kind,
                 Outcome::Kind::NotWritten);
        QCOMPARE(bytesOf(theirs), "theirs");
    }
};

SKINSMITH_TEST(AnimationTest)

} // namespace skinsmith::test

#include "animation_test.moc"
