#include "core/formats/project/project_file.h"
#include "core/formats/project/project_format.h"
#include "core/formats/skin_format.h"
#include "core/image/ground.h"
#include "core/image/pixels.h"
#include "core/import/extraction.h"
#include "core/import/importer.h"
#include "core/import/new_from_art.h"
#include "core/import/project_import.h"
#include "tests/support/fixtures.h"
#include "tests/support/spoilers.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QPainter>
#include <QPainterPath>

namespace skinsmith::test {
namespace {

constexpr QRgb magentaGround = 0xffff00ff;

/// A ring with an outline and a white eye, 100×160, whose hole shows the ground.
void drawRingFigure(QPainter& painter, QPoint corner, int shade = 0) {
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath ring;
    ring.addEllipse(QRect(corner, QSize(100, 160)));
    ring.addEllipse(QRect(corner + QPoint(35, 90), QSize(30, 34)));
    painter.setPen(QPen(QColor(40, 30, 20), 3));
    painter.setBrush(QColor(220, 120 + shade, 50));
    painter.drawPath(ring);
    painter.setBrush(Qt::white);
    painter.drawEllipse(QRect(corner + QPoint(38, 30), QSize(24, 24)));
    painter.setRenderHint(QPainter::Antialiasing, false);
}

QImage sheetOfRings(const QList<QPoint>& corners, const std::function<void(QPainter&)>& behind = {},
                    QSize size = {800, 260}, QRgb ground = magentaGround) {
    QImage sheet(size, QImage::Format_ARGB32);
    sheet.fill(ground);
    QPainter painter(&sheet);
    if (behind) {
        behind(painter);
    }
    for (int index = 0; index < corners.size(); ++index) {
        drawRingFigure(painter, corners[index], 8 * index);
    }
    return sheet;
}

QList<QPoint> ringsInARow() {
    return {{100, 40}, {280, 40}, {460, 40}, {640, 40}};
}

Extracted extractedFrom(const QImage& sheet, const QList<QPoint>& kept = {}, const QList<QPoint>& gaps = {}) {
    return extractPoses({.pictures = {{sheet}}, .isStrip = true, .keptClutter = kept, .gapClicks = gaps}, {},
                        std::nullopt)
        .value();
}

/// Whether there are four, each within `slack` pixels of the clean figure's area.
bool areCleanRings(const Extracted& extracted, int slack = 120) {
    const int area = extractedFrom(sheetOfRings(ringsInARow())).found.poses[0].frame.metrics().solid.count;
    return extracted.found.poses.size() == 4 &&
           std::ranges::all_of(extracted.found.poses, [&](const LooseFrame& pose) {
               return std::abs(pose.frame.metrics().solid.count - area) <= slack &&
                      pose.frame.size().width() < 110;
           });
}

} // namespace

class MessyImportTest : public QObject {
    Q_OBJECT

    static Result<Repair> imported(const QString& path, const ImportOptions& options = {},
                                   const QString& output = "a.png") {
        RawArt art = readRawArt(path).value();
        chooseTargets(art, smolForge());
        return importIntoNew(blankSkinAt(output, formatOfFile(output), smolForge()), art, options);
    }

private slots:
    void clutterIsLeftOutAndNamed_data() {
        QTest::addColumn<QList<QRect>>("rects");
        QTest::addColumn<QString>("text");
        QTest::newRow("floor") << QList<QRect>{{10, 201, 780, 4}} << "1 line";
        QTest::newRow("dividers") << QList<QRect>{{240, 0, 2, 260}, {420, 0, 2, 260}} << "2 line";
        QTest::newRow("label") << QList<QRect>{{40, 110, 9, 14},
                                               {53, 110, 9, 14},
                                               {66, 110, 9, 14},
                                               {79, 110, 9, 14}}
                               << "1 label";
        QTest::newRow("numbers") << QList<QRect>{{145, 212, 9, 14}, {325, 212, 9, 14}} << "2 stray mark";
        QTest::newRow("box") << QList<QRect>{{80, 20, 140, 2},
                                             {80, 220, 140, 2},
                                             {80, 20, 2, 200},
                                             {218, 20, 2, 200}}
                             << "1 border";
    }

    void clutterIsLeftOutAndNamed() {
        QFETCH(QList<QRect>, rects);
        QFETCH(QString, text);
        const QImage sheet = sheetOfRings(ringsInARow(), [&](QPainter& painter) {
            for (const QRect& rect : rects) {
                painter.fillRect(rect, Qt::black);
            }
        });
        const Extracted clean = extractedFrom(sheet);
        QVERIFY(areCleanRings(clean));
        VERIFY_CONTAINS(clutterText(clean.clutter), text);
        QCOMPARE(extractedFrom(sheet, {rects.first().topLeft()}).art.pixel(rects.first().center()) >> 24,
                 255U);
    }

    void aHaloStaysWithItsBody() {
        const Extracted extracted = extractedFrom(sheetOfRings(
            ringsInARow(), [](QPainter& painter) { painter.fillRect(125, 22, 50, 8, Qt::yellow); }));
        QVERIFY(extracted.clutter.isEmpty());
        QVERIFY(extracted.found.poses[0].corner.y() < 24);
    }

    void shadowsAndGapsInADimmerKeyAreCleared() {
        QVERIFY(areCleanRings(extractedFrom(sheetOfRings(ringsInARow(), [](QPainter& painter) {
            painter.fillRect(95, 190, 110, 20, QColor(150, 0, 150));
            painter.fillRect(312, 126, 38, 42, QColor(200, 20, 165));
        }))));
    }

    void aCharacterWithPurpleOfItsOwnKeepsItsGem() {
        QImage sheet = sheetOfRings(ringsInARow());
        QPainter painter(&sheet);
        painter.fillRect(115, 100, 70, 22, QColor(110, 50, 170));
        painter.fillRect(145, 175, 10, 10, QColor(190, 30, 220));
        painter.end();
        QCOMPARE(extractedFrom(sheet).art.pixel(150, 180), qRgb(190, 30, 220));
    }

    void aCheckerboardIsClearedInGapsButNotInEyes() {
        const Extracted extracted = extractedFrom(sheetOfRings(
            ringsInARow(),
            [](QPainter& painter) {
                for (int square = 0; square < 81 * 26; square += 2) {
                    painter.fillRect(10 * (square % 81), 10 * (square / 81), 10, 10, QColor(204, 204, 204));
                }
            },
            {800, 260}, 0xffffffff));
        QCOMPARE(extracted.ground, ClearedPicture::Ground::Checkerboard);
        QVERIFY(areCleanRings(extracted, 250));
        QCOMPARE(extracted.art.pixel(150, 82), 0xffffffff);
        QCOMPARE(extracted.art.pixel(150, 147), 0U);
    }

    void jpegRingingOnWhiteIsGroundAndAClickClearsAGap() {
        QBuffer file;
        QVERIFY(sheetOfRings(ringsInARow(), {}, {800, 260}, 0xffffffff).save(&file, "jpg", 75));
        const QImage sheet = QImage::fromData(file.data()).convertToFormat(QImage::Format_ARGB32);
        const QList<QPoint> holes{{150, 147}, {330, 147}, {510, 147}, {690, 147}};
        QVERIFY(!areCleanRings(extractedFrom(sheet), 300));
        QVERIFY(areCleanRings(extractedFrom(sheet, {}, holes), 300));
        QCOMPARE(qAlpha(extractedFrom(sheetOfRings(ringsInARow()), {}, holes).art.pixel(holes[0])), 255);
    }

    void captionedPanelsAreOneGround() {
        const Extracted extracted = extractedFrom(sheetOfRings(
            ringsInARow(),
            [](QPainter& painter) {
                for (const QPoint corner : ringsInARow()) {
                    painter.fillRect(corner.x() - 35, 10, 170, 210, QColor(magentaGround));
                    painter.fillRect(corner.x(), 232, 80, 14, Qt::white);
                }
            },
            {800, 260}, 0xff202830));
        QCOMPARE(extracted.ground, ClearedPicture::Ground::Panels);
        QVERIFY(areCleanRings(extracted));
    }

    void aGridIsOneClipInReadingOrderOrARowForEach() {
        const Scratch scratch;
        const QImage grid =
            sheetOfRings({{20, 20}, {160, 20}, {300, 5}, {20, 215}, {160, 215}, {300, 175}}, {}, {440, 400});
        const Skin one = imported(scratch.write("idle.png", grid))->after.skin;
        for (int step = 0; step < 6; ++step) {
            const Frame& frame = one.frameAt({Idle, step});
            QCOMPARE(qGreen(frame.pixels().pixel(frame.metrics().solid.bounds.center())), 120 + (8 * step));
        }
        VERIFY_CONTAINS(imported(scratch.write("sheet.png", grid))->done.first(),
                        "(idle 3, running-right 3)");
    }

    void commonNamesAreMirroredAndFittedOnRequest() {
        const Scratch scratch;
        scratch.write("raw/cat_walk.png", sheetOfRings(ringsInARow()));
        scratch.write("raw/hello.png",
                      sheetOfRings(ringsInARow() << QPoint(820, 40) << QPoint(1000, 40), {}, {1200, 260}));
        VERIFY_CONTAINS(imported(scratch.path("raw")).error().message, "--fit-frames");
        VERIFY_CONTAINS(imported(scratch.path("raw"), {.fitsFrames = true})->undone.join(' '),
                        "--mirror-run");

        const Repair whole =
            *imported(scratch.path("raw"), {.fitsFrames = true, .mirrorsRun = true}, "a.skinsmith");
        VERIFY_CONTAINS(whole.done.join(' '), "running-right: taken from “cat_walk”");
        const auto shadesOf = [&](int clip) {
            QList<int> shades;
            for (const Step& step : whole.after.skin.clips[clip].steps) {
                const Frame& frame = whole.after.skin.frames[step.frame];
                shades.append((qGreen(frame.pixels().pixel(frame.metrics().solid.bounds.center())) - 120) /
                              8);
            }
            return shades;
        };
        QCOMPARE(shadesOf(Waving), QList({0, 2, 3, 5}));
        QCOMPARE(shadesOf(RunRight), QList({0, 0, 1, 1, 2, 2, 3, 3}));
        QCOMPARE(shadesOf(RunLeft), shadesOf(RunRight));
        const Project reopened = *decodeProject(*encodeProject(whole.after.project, {}), {});
        QCOMPARE(rememberedArtOf(reopened, Waving)->clips.first().picks, QList({0, 2, 3, 5}));
    }

    void anImportTakesThePlaceOfAPuppetsClip() {
        const Scratch scratch;
        RawArt art = *readRawArt(scratch.write("waving.png", sheetOfRings(ringsInARow())));
        chooseTargets(art, smolForge());
        const Project project =
            importInto(inspectPath(sourcePath("resources/samples/thunder-smith.skinsmith")), art, {})
                ->after.project;
        QCOMPARE(project.frames[project.clips[Waving].steps[0].frame].cels.size(), 1);
        QVERIFY(project.frames[project.clips[Idle].steps[0].frame].pose);
    }

    void aTinyResultNamesItsCause() {
        const Scratch scratch;
        const QImage chained = sheetOfRings(
            ringsInARow(), [](QPainter& painter) { painter.fillRect(150, 70, 540, 50, Qt::blue); });
        VERIFY_CONTAINS(imported(scratch.write("idle.png", chained))->undone.first(),
                        "Most likely poses touch");
    }
};

SKINSMITH_TEST(MessyImportTest)

} // namespace skinsmith::test

#include "messy_import_test.moc"
