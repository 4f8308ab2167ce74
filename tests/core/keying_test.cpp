#include "core/image/keying.h"
#include "core/image/pixels.h"
#include "core/image/resample.h"
#include "core/import/loop_finder.h"
#include "core/import/pose_finder.h"
#include "tests/support/fixtures.h"
#include "tests/support/spoilers.h"
#include "tests/support/suite.h"

namespace skinsmith::test {

class KeyingTest : public QObject {
    Q_OBJECT

    template <typename Draw>
    static QImage drawnOn(QRgb ground, const Draw& draw, QSize size = {200, 100}) {
        QImage picture(size, QImage::Format_ARGB32);
        picture.fill(ground);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        draw(painter);
        return picture;
    }

    static QImage blocks(const QList<QRect>& rects) {
        return drawnOn(0, [&](QPainter& painter) {
            for (const QRect& rect : rects) {
                painter.fillRect(rect, Qt::black);
            }
        });
    }

    static QList<int> areasOf(const FoundPoses& found) {
        QList<int> areas;
        for (const LooseFrame& pose : found.poses) {
            areas.append(pose.frame.metrics().solid.count);
        }
        return areas;
    }

private slots:
    void edgesComeOutSoftAndInTheirOwnColour_data() {
        QTest::addColumn<QRgb>("ground");
        QTest::addColumn<QRgb>("body");
        QTest::newRow("orange on magenta") << 0xfff20ae8 << 0xfff0a028;
        QTest::newRow("purple on magenta") << 0xfff20ae8 << 0xff783cb4;
        QTest::newRow("white on green") << 0xff14e022 << 0xffffffff;
        QTest::newRow("leaf on green") << 0xff14e022 << 0xff4a8a3a;
        QTest::newRow("black on white") << 0xfffcfcfa << 0xff101010;
    }

    void edgesComeOutSoftAndInTheirOwnColour() {
        QFETCH(QRgb, ground);
        QFETCH(QRgb, body);
        const auto disc = [=](QPainter& painter) {
            painter.setBrush(QColor(body));
            painter.drawEllipse(QPointF(100, 50), 35.3, 35.3);
        };
        const QImage picture = drawnOn(ground, disc);
        const QImage truth = drawnOn(0, disc);
        QCOMPARE(findKey(picture)->colour, ground);
        const QImage keyed = keyedOut(picture, *findKey(picture));
        for (int index = 0; index < 200 * 100; ++index) {
            const QRgb pixel = keyed.pixel(index % 200, index / 200);
            QVERIFY(std::abs(qAlpha(pixel) - qAlpha(truth.pixel(index % 200, index / 200))) < 64);
            QVERIFY(qAlpha(pixel) == 0 ? pixel == 0 : colourGap(pixel, body) < 24);
        }
    }

    void aGapIsClearedButALikeColourIsKept() {
        const QImage picture = drawnOn(0xfff20ae8, [](QPainter& painter) {
            painter.fillRect(20, 20, 160, 60, QColor(0x604020));
            painter.fillRect(40, 40, 20, 20, QColor(0xf00ce6));
            painter.fillRect(100, 35, 30, 30, QColor(0xdc22d0));
        });
        const QImage keyed = keyedOut(picture, *findKey(picture));
        QCOMPARE(keyed.pixel(50, 50), 0U);
        QCOMPARE(keyed.copy(100, 35, 30, 30), picture.copy(100, 35, 30, 30));
    }

    void aDarkOutlineSurvivesABlackGround() {
        const QImage picture = drawnOn(0xff000000, [](QPainter& painter) {
            painter.fillRect(20, 20, 160, 60, QColor(0x101828));
            painter.fillRect(23, 23, 154, 54, QColor(0x4090f0));
        });
        const QImage keyed = keyedOut(picture, *findKey(picture));
        QCOMPARE(keyed.copy(20, 20, 160, 60), picture.copy(20, 20, 160, 60));
        QCOMPARE(keyed.pixel(19, 50), 0U);
    }

    void aPictureWithNoOneGroundHasNoKey() {
        QVERIFY(!findKey(
            drawnOn(0xffff0000, [](QPainter& painter) { painter.fillRect(0, 0, 100, 100, Qt::blue); })));
        QVERIFY(!findKey(blocks({{10, 10, 5, 5}})));
    }

    void posesMayOverlapInXAndKeepTheirSparkles() {
        // The first one's tail reaches over the second.
        const QImage strip =
            blocks({{5, 30, 40, 60}, {45, 30, 30, 4}, {55, 45, 40, 45}, {140, 30, 40, 60}, {186, 20, 3, 3}});
        QCOMPARE(areasOf(*findPoses(strip, 3)), QList({2520, 1800, 2409}));
        QCOMPARE(areasOf(*findPoses(strip, 4)).size(), 3);
        QCOMPARE(areasOf(*findPoses(strip, 2)).size(), 3);
        QCOMPARE(areasOf(cutPoses(strip, {50, 120})), QList({2520, 1800, 2409}));
    }

    void posesThatTouchArePartedAtTheirNeckOrWhereTheyAreCut() {
        const QImage touching =
            blocks({{5, 30, 40, 60}, {45, 50, 6, 3}, {51, 30, 40, 60}, {140, 30, 40, 60}});
        QVERIFY(findPoses(touching, 3)->wereParted);
        QCOMPARE(areasOf(*findPoses(touching, 3)), QList({2400, 2418, 2400}));
        const QImage merged = blocks({{5, 30, 80, 60}, {140, 30, 40, 60}});
        QCOMPARE(areasOf(*findPoses(merged, 3)).size(), 2);
        QCOMPARE(areasOf(cutPoses(merged, {110, 45})), QList({2400, 2400, 2400}));
    }

    void resamplingLetsNoHiddenColourInAndKeepsPixelArtCrisp() {
        const QImage art = mapPixels(blocks({{11, 11, 51, 51}}),
                                     [](QRgb pixel) { return pixel == 0 ? 0x0000ff00 : 0xffc02010; });
        for (const double scale : {0.37, 0.9, 1.6}) {
            for (const Texture texture : {Texture::Painted, Texture::PixelArt}) {
                const QImage result = resampled(art, scale, {0.3, 0.3}, {110, 110}, texture);
                QCOMPARE(mapPixels(result,
                                   [](QRgb pixel) {
                                       return pixel == 0 || (pixel & 0xffffff) == 0xc02010 ? 0 : pixel;
                                   }),
                         blankImage({110, 110}));
                const FrameMetrics metrics = Frame(result).metrics();
                QCOMPARE(metrics.visible.count == metrics.solid.count, texture == Texture::PixelArt);
            }
        }
        QCOMPARE(textureOf({Frame(art)}), Texture::PixelArt);
    }

    void theLoopThatIsSuggestedIsOneWholeSwing() {
        QList<Frame> pictures;
        for (int index = 0; index < 40; ++index) {
            const int x = index < 8 ? 19 * index : 80 + qRound(60 * std::sin(index * M_PI / 5));
            pictures.append(Frame(blocks({{x, index < 8 ? 0 : 30, 40, 40}})));
        }
        const Range loop = suggestLoop(pictures, {0, 39});
        QVERIFY(loop.low >= 8);
        QCOMPARE(loop.high - loop.low + 1, 10);
        QCOMPARE(suggestLoop(pictures, {0, 7}).high, 7);
        QCOMPARE(spreadOver({10, 19}, 4), QList({10, 12, 15, 17}));
    }
};

SKINSMITH_TEST(KeyingTest)

} // namespace skinsmith::test

#include "keying_test.moc"
