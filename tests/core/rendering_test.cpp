#include "core/image/pixels.h"
#include "core/render/compass.h"
#include "core/render/contact_sheet.h"
#include "core/render/frame_pictures.h"
#include "core/render/onion_skin.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QPainter>

namespace skinsmith::test {

class RenderingTest : public QObject {
    Q_OBJECT

    static QList<int> ghostSteps(FrameRef current, OnionSettings settings) {
        settings.enabled = true;
        QList<int> steps;
        for (const Ghost& ghost : ghostsAround(TestAtlas().inspected().skin, current, settings)) {
            steps.append(ghost.frame.index);
        }
        return steps;
    }

private slots:
    void ghostsWrapOnlyWhenAsked() {
        QCOMPARE(ghostSteps({Idle, 0}, {.before = 2, .after = 1}), QList<int>({5, 1, 4}));
        QCOMPARE(ghostSteps({Idle, 0}, {.before = 2, .after = 1, .wraps = false}), QList<int>({1}));
        QVERIFY(ghostsAround(TestAtlas().inspected().skin, {Idle, 0}, {}).isEmpty());
    }

    void noFrameHauntsTwice() {
        QCOMPARE(ghostSteps({Waving, 1}, {.before = 7, .after = 7}), QList<int>({0, 2, 3}));
    }

    void aPinnedFrameComesFromAnyClip() {
        QCOMPARE(ghostSteps({Waving, 0}, {.before = 0, .after = 0, .pinned = FrameRef{Failed, 7}}),
                 QList<int>({7}));
    }

    void hiddenColourDoesNotBleedWhenScaled() {
        const Inspection inspection = TestAtlas()
                                          .paint(Idle, 0, {0, 0, 192, 208}, 0x00ff00ff)
                                          .paint(Idle, 0, TestAtlas::body, 0xff00ff00)
                                          .inspected();
        const QImage small = scaledPictureOf(inspection.skin.frameAt({Idle, 0}), {50, 54});
        for (int x = 0; x < small.width(); ++x) {
            QCOMPARE(qRed(small.pixel(x, 30)), 0);
        }
    }

    void enlargingKeepsAnEdgeSharpAndWithinItsColours() {
        QImage edge(100, 100, QImage::Format_ARGB32);
        edge.fill(0xff404040);
        copyPixels(edge, {50, 0}, mapPixels(edge.copy(0, 0, 50, 100), [](QRgb) { return 0xffc0c0c0; }));
        const QImage large = scaledPictureOf(Frame(edge), {200, 200});
        QList<int> across;
        for (int x = 97; x <= 102; ++x) {
            across.append(qRed(large.pixel(x, 100)));
        }
        // Bilinear would give 96 and 160.
        QCOMPARE(across, QList<int>({64, 64, 90, 166, 192, 192}));
    }

    void channelsShowWhatTheColourHides() {
        const Inspection inspection =
            TestAtlas().dot(Idle, 0, {1, 1}, 0x00010000).dot(Idle, 0, {2, 2}, 0x01000000).inspected();
        const Frame& frame = inspection.skin.frameAt({Idle, 0});
        QCOMPARE(pictureOf(frame, Channel::HiddenRgb).pixel(1, 1), qRgb(110, 0, 0));
        QCOMPARE(pictureOf(frame, Channel::HiddenRgb).pixel(0, 0), 0U);
        QCOMPARE(pictureOf(frame, Channel::Alpha).pixel(1, 1), qRgb(0, 0, 0));
        QVERIFY(qRed(pictureOf(frame, Channel::Alpha).pixel(2, 2)) >= 40);
        QCOMPARE(pictureOf(frame, Channel::Alpha).pixel(96, 96), qRgb(255, 255, 255));
    }

    void theContactSheetIsNineRowsByEight() {
        const Inspection inspection = TestAtlas().inspected();
        const ContactSheetLayout layout(inspection.skin,
                                        {.cell = {192, 208}, .columns = contactSheetColumns(inspection)});
        QCOMPARE(layout.cells().size(), 72);
        QCOMPARE(layout.cells().last().frame, FrameRef({Review, 7}));
        QCOMPARE(ContactSheetLayout::rowCount(TestAtlas(2).inspected(codexPet()).skin, 8), 11);
    }

    void theCompassUnderASheetIsAsItWouldBeAlone() {
        const Inspection inspection = TestAtlas(2).inspected(codexPet());
        const QImage sheet = renderContactSheet(inspection, false);
        const int side = sheet.width() / 2;
        const QRect box(0, sheet.height() - side, side, side);
        QImage alone(sheet.size(), sheet.format());
        alone.fill(Qt::white);
        QPainter painter(&alone);
        Compass(inspection, box, Compass::Framing::Body).paint(painter, false, std::nullopt, false);
        const QRect middle = box.adjusted(side / 3, side / 3, -side / 3, -side / 3);
        QCOMPARE(sheet.copy(middle), alone.copy(middle));
    }

    void everyFrameIsOnTheSheetAtTrueSize() {
        const Inspection inspection = TestAtlas().inspected();
        const QImage sheet = renderContactSheet(inspection);
        QHash<QRgb, int> areas;
        for (int y = 0; y < sheet.height(); ++y) {
            for (int x = 0; x < sheet.width(); ++x) {
                ++areas[sheet.pixel(x, y)];
            }
        }
        for (int clip = Idle; clip <= Review; ++clip) {
            for (int step = 0; step < TestAtlas::frameCountOf(clip); ++step) {
                QCOMPARE(areas[inspection.skin.frameAt({clip, step}).pixels().pixel(96, 180)],
                         60 * (160 - 12));
            }
        }
    }

    void anUnusedCellShowsOnlyTheCheckerboardAndItsMark() {
        const Inspection leftovers = TestAtlas().pose(Waving, 5, TestAtlas::body).inspected();
        const QImage clean = renderContactSheet(TestAtlas().inspected());
        QCOMPARE(renderContactSheet(leftovers, false), clean);
        QVERIFY(renderContactSheet(leftovers, true) != clean);
    }
};

SKINSMITH_TEST(RenderingTest)

} // namespace skinsmith::test

#include "rendering_test.moc"
