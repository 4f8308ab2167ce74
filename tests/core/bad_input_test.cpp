#include "core/image/image_writer.h"
#include "core/image/pixels.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QFile>
#include <QPainter>
#include <QRandomGenerator>
#include <QtEndian>

namespace skinsmith::test {

class BadInputTest : public QObject {
    Q_OBJECT

    static QByteArray jpegOf(const QImage& image) {
        QBuffer buffer;
        image.save(&buffer, "jpeg");
        return buffer.data();
    }

    static QByteArray pngClaiming(quint32 width, quint32 height) {
        QByteArray bytes = encodePng(TestAtlas().image().copy(0, 0, 8, 8));
        qToBigEndian(width, bytes.data() + 16);
        qToBigEndian(height, bytes.data() + 20);
        return bytes;
    }

    /// A 1×1 WebP with two frames.
    static QByteArray animatedWebp() {
        const auto chunk = [](const QByteArray& tag, const QByteArray& payload) {
            QByteArray size(4, 0);
            qToLittleEndian(static_cast<quint32>(payload.size()), size.data());
            return tag + size + payload;
        };
        QImage dot(1, 1, QImage::Format_ARGB32);
        dot.fill(0x80ff0000);
        const QByteArray frame = chunk("ANMF", QByteArray(16, 0) + encodeWebp(dot).mid(12));
        return chunk("RIFF", "WEBP" + chunk("VP8X", '\x12' + QByteArray(9, 0)) +
                                 chunk("ANIM", QByteArray(6, 0)) + frame + frame);
    }

    Scratch m_scratch;

private slots:
    void whatCannotBeDecodedNamesItsCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("cause");
        const QByteArray png = encodePng(TestAtlas().image());
        const QByteArray webp = encodeWebp(TestAtlas().image());
        const QByteArray jpeg = jpegOf(TestAtlas().image());
        const auto row = [](const char* name, const QByteArray& bytes, const char* rule, const char* cause) {
            QTest::newRow(name) << name << bytes << rule << cause;
        };
        row("empty.png", {}, "file.unreadable", "is empty");
        row("half.png", png.left(png.size() / 2), "file.unreadable", "truncated");
        row("signature.png", png.left(10), "file.unreadable", "truncated");
        row("half.webp", webp.left(webp.size() / 2), "file.unreadable", "truncated");
        row("half.jpg", jpeg.left(jpeg.size() / 2), "file.unreadable", "truncated");
        row("damaged.png", QByteArray(png).replace(200, 64, QByteArray(64, 'x')), "file.unreadable",
            "damaged");
        row("pointer.webp", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n",
            "file.unreadable", "Git LFS pointer");
        row("page.png", "\n<!DOCTYPE html><html>", "file.unreadable", "web page");
        row("words.png", "BMW parts list, nothing more than that", "file.unreadable", "not an image");
        row("wide.png", pngClaiming(16'385, 1), "file.limit", "16385×1");
        row("vast.png", pngClaiming(8001, 8000), "file.limit", "8001×8000");
        row("overflowing.png", pngClaiming(0xffffffff, 0xffffffff), "file.limit", "4294967295");
        row("at-the-limit.png", pngClaiming(16'384, 1), "file.unreadable", "damaged");
    }
    void whatCannotBeDecodedNamesItsCause() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, rule);
        QFETCH(QString, cause);
        const QString path = m_scratch.write(name, bytes);
        const Inspection inspection = inspectPath(path);
        QCOMPARE(linesOf(inspection), {rule + " error"});
        VERIFY_CONTAINS(inspection.findings[0].detail, cause);
        QVERIFY(!openSkin(path));
        VERIFY_CONTAINS(openSkin(path).error().message, path);
    }

    void aHugeFileIsRefusedByItsSize() {
        QFile file(m_scratch.write("huge.png", QByteArray("x")));
        QVERIFY(file.resize((qint64{256} * 1024 * 1024) + 1));
        QCOMPARE(linesOf(inspectPath(file.fileName())), {"file.limit error"});
    }

    void aJpegOpensWithItsFindings() {
        const Inspection inspection = inspectPath(m_scratch.write("photo.png", jpegOf(TestAtlas().image())));
        QCOMPARE(linesOf(inspection).mid(0, 2), QStringList({"file.format error", "file.alpha error"}));
        VERIFY_CONTAINS(inspection.findings[0].detail, "JPEG");
        QCOMPARE(inspection.skin.clipCount(), 9);
    }

    void theExtensionMustAgreeWithTheContent() {
        const QByteArray png = encodePng(TestAtlas().image());
        QCOMPARE(linesOf(inspectPath(m_scratch.write("misnamed.webp", png))), {"file.format error"});
        QCOMPARE(linesOf(inspectPath(m_scratch.write("LOUD@2x.PNG", png))), QStringList());
    }

    void anAnimationShowsItsFirstFrame() {
        const Inspection inspection = inspectPath(m_scratch.write("moving.webp", animatedWebp()));
        QCOMPARE(linesOf(inspection), QStringList({"file.format error", "atlas.size error"}));
        VERIFY_CONTAINS(inspection.findings[0].detail, "animated");
        QCOMPARE(inspection.skin.frames[0].pixels().pixel(0, 0), 0x80ff0000);
    }

    void oneTranslucentPixelIsTransparency() {
        QImage image(20, 20, QImage::Format_ARGB32);
        image.fill(0xff808080);
        QCOMPARE(linesOf(inspectImage(image)), QStringList({"file.alpha error", "atlas.size error"}));
        image.setPixel(19, 19, 0xfe808080);
        QCOMPARE(linesOf(inspectImage(image)), {"atlas.size error"});
    }

    void aWrongSizeIsNamedForWhatItIs_data() {
        QTest::addColumn<QImage>("image");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("clips");
        const QImage atlas = TestAtlas().dot(Idle, 0, {1, 1}, 0x00ff00ff).image();
        QTest::newRow("half") << atlas.scaled(768, 936) << "scaled to 50%" << 9;
        QTest::newRow("uneven scale") << atlas.scaled(1024, 1248) << "scaled to 67%" << 9;
        QTest::newRow("half of version 2") << TestAtlas(2).image().scaled(768, 1144) << "scaled to 50%" << 10;
        QTest::newRow("one pixel taller") << atlas.copy(0, 0, 1536, 1873) << "padded" << 1;
        QTest::newRow("square canvas") << atlas.copy(-256, -88, 2048, 2048) << "padded" << 1;
        QTest::newRow("one cell") << atlas.copy(0, 0, 192, 208) << "standalone image" << 1;
        QTest::newRow("portrait of the same proportions")
            << atlas.copy(0, 0, 192, 208).scaled(768, 936) << "standalone image" << 1;
    }
    void aWrongSizeIsNamedForWhatItIs() {
        QFETCH(QImage, image);
        QFETCH(QString, cause);
        QFETCH(int, clips);
        const Inspection inspection = inspectImage(image);
        QCOMPARE(linesOf(inspection), {"atlas.size error"});
        VERIFY_CONTAINS(inspection.findings[0].detail, cause);
        QCOMPARE(inspection.skin.clipCount(), clips);
        QCOMPARE(formatOf(inspection.skin).labelOf(inspection.skin).id == "image",
                 cause == "standalone image");
    }

    void everyPixelSurvivesEncodingAndDecoding() {
        QRandomGenerator random(11);
        QImage noise(61, 47, QImage::Format_ARGB32);
        noise = mapPixels(noise, [&](QRgb) {
            return random.generate() & (random.bounded(3) == 0 ? 0x00ffffff : 0xffffffff);
        });
        QCOMPARE(decodeImage(encodePng(noise))->pixels, noise);
        QCOMPARE(decodeImage(encodeWebp(noise))->pixels, noise);
    }

    void anImageThatCannotBeHadNeverPassesForAnEmptyOne() {
        constexpr int side = std::numeric_limits<int>::max();
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, blankImage({side, side}));
        QVERIFY(blankImage({0, 5}).isNull());
    }

    void aFileCutAnywhereIsRefused() {
        const QImage cell = TestAtlas().image().copy(60, 28, 16, 16);
        for (const QByteArray& whole : {encodePng(cell), encodeWebp(cell), animatedWebp()}) {
            for (qsizetype length = 0; length < whole.size(); ++length) {
                QVERIFY2(!decodeImage(whole.left(length)), qPrintable(QString::number(length)));
            }
        }
    }
};

SKINSMITH_TEST(BadInputTest)

} // namespace skinsmith::test

#include "bad_input_test.moc"
