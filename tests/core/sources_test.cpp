#include "core/animation/animation_reader.h"
#include "core/formats/video/video.h"
#include "core/image/pixels.h"
#include "core/import/source_reader.h"
#include "tests/support/fixtures.h"
#include "tests/support/source_files.h"
#include "tests/support/suite.h"

#include <QImageReader>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

namespace skinsmith::test {

class SourcesTest : public QObject {
    Q_OBJECT

    static QList<double> durationsOf(const QList<Animation::Picture>& pictures) {
        QList<double> durations;
        std::ranges::transform(pictures, std::back_inserter(durations), &Animation::Picture::durationMs);
        return durations;
    }

private slots:
    void anAnimatedPngGivesEveryFrameAsItShows() {
        const QImage dot = filledImage({1, 1}, 0xff0000ff);
        const QByteArray file = apngFile({{filledImage({3, 1}, 0xffff0000), {}, 40},
                                          {dot, {0, 0}, 50, 2},
                                          {dot, {1, 0}, 60, 1},
                                          {blankImage({1, 1}), {2, 0}, 70, 0, true}});
        const QList<Animation::Picture> pictures = decodeAnimation(file)->pictures;
        QCOMPARE(durationsOf(pictures), QList<double>({40, 50, 60, 70}));
        QCOMPARE(pictures[1].pixels.pixel(0, 0), 0xff0000ff);
        QCOMPARE(pictures[2].pixels.pixel(0, 0), 0xffff0000);
        QCOMPARE(pictures[3].pixels.pixel(1, 0), 0);
        QCOMPARE(pictures[3].pixels.pixel(2, 0), 0xffff0000);
        QCOMPARE(pixelsInAnimation(file), 12);
        VERIFY_CONTAINS(decodeAnimation(apngFile({{dot}, {dot, {1, 0}}})).error().cause, "damaged");
    }

    void aPhotoIsTurnedAsQtWouldShowIt() {
        const Scratch scratch;
        QImage photo = filledImage({24, 16}, 0xffffffff);
        copyPixels(photo, {}, filledImage({8, 8}, 0xff000000));
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const QString path = scratch.write("a.jpg", withOrientation(photo, orientation));
            QImageReader reader(path);
            reader.setAutoTransform(true);
            const QImage shown = straight(reader.read());
            QCOMPARE(shown.width(), orientation < 5 ? 24 : 16);
            QCOMPARE(largestGap(*readDrawing(path), shown), 0);
            QCOMPARE(largestGap(readOneFile(path)->clips.first().pictures.first().pixels, shown), 0);
        }
    }

    void aVideoKeepsEveryFrameAndItsUnevenTiming() {
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
            QSKIP("ffmpeg is not installed.");
        }
        const Scratch scratch;
        QList<ApngFrame> frames;
        for (const int durationMs : {40, 200, 80, 120, 120}) {
            frames.append({filledImage({16, 8}, qRgba(50 * static_cast<int>(frames.size()), 0, 0, 128)),
                           {},
                           durationMs});
        }
        const QString path = scratch.path("a: b.mkv");
        QCOMPARE(QProcess::execute("ffmpeg", {"-v", "error", "-i", scratch.write("a.png", apngFile(frames)),
                                              "-fps_mode", "passthrough", "-enc_time_base", "1/1000", "-c:v",
                                              "ffv1", path}),
                 0);
        const QList<Animation::Picture> pictures = readOneFile(path)->clips.first().pictures;
        QCOMPARE(durationsOf(pictures), QList<double>({40, 200, 80, 120, 120}));
        QCOMPARE(pictures.last().pixels, frames.last().pixels);

        const Video part = *readVideo({path, 240, 2});
        QCOMPARE(durationsOf(part.pictures), QList<double>({80, 120}));
        QVERIFY(part.goesOn);
        VERIFY_CONTAINS(readOneFile(scratch.write("no.mp4", QByteArray("no"))).error().message, "No picture");
    }

    void aMissingFfmpegIsNamed() {
        const Scratch scratch;
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", scratch.path().toLocal8Bit());
        VERIFY_CONTAINS(readOneFile(sourcePath("tests/data/run.mp4")).error().message,
                        "needs the program ffmpeg");
    }
};

SKINSMITH_TEST(SourcesTest)

} // namespace skinsmith::test

#include "sources_test.moc"
