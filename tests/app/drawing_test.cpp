#include "core/edit/templates.h"
#include "core/formats/avatar/avatar_format.h"
#include "core/image/pixels.h"
#include "tests/app/artist.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "widgets/colour/colour_field.h"
#include "widgets/colour/swatch_grid.h"
#include "widgets/draw/mini_preview.h"

#include <QClipboard>
#include <QPointingDevice>
#include <QSpinBox>
#include <QTabletEvent>

namespace skinsmith::test {

class DrawingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    int m_made = 0;

    QString blankAvatar() {
        const QString path = m_scratch.path(QString("avatar%1").arg(++m_made));
        createSkin({&avatarFormat(), Start::Blank, path});
        return path;
    }

    QString picture(const QImage& image = blankImage({24, 24})) {
        return m_scratch.write(QString("picture%1.png").arg(++m_made), image);
    }

    static void penStroke(const Artist& artist, QPointingDevice::PointerType end,
                          const QList<std::pair<QPoint, double>>& path) {
        const QPointingDevice pen("pen", 1, QInputDevice::DeviceType::Stylus, end,
                                  QInputDevice::Capability::Pressure, 1, 1);
        const auto send = [&](QEvent::Type type, const std::pair<QPoint, double>& at) {
            const QPoint point = artist.onScreen(at.first);
            QTabletEvent event(type, &pen, point, point, at.second, 0, 0, 0, 0, 0, {},
                               type == QEvent::TabletMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton);
            QApplication::sendEvent(artist.canvas(), &event);
        };
        send(QEvent::TabletPress, path.first());
        // As Windows does.
        QTest::mouseClick(artist.canvas(), Qt::LeftButton, {}, artist.onScreen({22, 22}));
        std::ranges::for_each(path, [&](const auto& at) { send(QEvent::TabletMove, at); });
        send(QEvent::TabletRelease, path.last());
    }

private slots:
    void init() { QSettings().clear(); }

    void theHandOnlyLooks() {
        Artist artist(picture());
        artist.stroke({{2, 2}, {9, 9}});
        artist.press(Qt::Key_B);
        QTest::keyPress(artist.canvas(), Qt::Key_Space);
        artist.stroke({{2, 2}, {9, 9}});
        QCOMPARE(artist.steps(), 0);
        QCOMPARE(artist.window.size(), QSize(1280, 720));
    }

    void aPencilStrokeIsPixelPerfectAndOneStep() {
        Artist artist(picture());
        artist.press(Qt::Key_B);
        artist.stroke({{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}});
        artist.stroke({{5, 2}}, Qt::ShiftModifier);
        QCOMPARE(artist.silhouette({0, 0, 7, 3}), QStringList({"#......", ".#.....", "..####."}));
        QCOMPARE(artist.steps(), 2);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        clickNamed(artist.window, "Pixel-perfect");
        artist.stroke({{0, 0}, {1, 0}, {1, 1}});
        artist.press(Qt::Key_BracketRight);
        artist.press(Qt::Key_BracketRight);
        artist.stroke({{5, 1}});
        QCOMPARE(artist.silhouette({0, 0, 7, 3}), QStringList({"##...#.", ".#..###", ".....#."}));
    }

    void shapesAreDraggedOutAndEscapeDropsThem() {
        Artist artist(picture());
        artist.press(Qt::Key_U);
        artist.stroke({{3, 2}, {20, 20}, {0, 0}});
        artist.press(Qt::Key_U, Qt::ShiftModifier);
        artist.stroke({{5, 0}, {9, 2}}, Qt::ShiftModifier);
        artist.press(Qt::Key_L);
        artist.stroke({{11, 0}, {16, 3}}, Qt::ShiftModifier);
        QTest::mousePress(artist.canvas(), Qt::LeftButton, {}, artist.onScreen({0, 4}));
        artist.press(Qt::Key_Escape);
        QTest::mouseRelease(artist.canvas(), Qt::LeftButton, {}, artist.onScreen({3, 4}));
        QCOMPARE(artist.silhouette({0, 0, 17, 5}),
                 QStringList({"####..###..##....", "#..#.#...#...##..", "####.#...#.....##",
                              ".....#...#.......", "......###........"}));
    }

    void theFillKeepsToItsToleranceAndItsRegion() {
        const QImage ground = painted(blankImage({24, 24}), {0, 0, 24, 24}, 0xff646464);
        Artist artist(picture(painted(painted(ground, {4, 0, 1, 24}, 0xff000000), {1, 1, 1, 1}, 0xff6e6464)));
        artist.press(Qt::Key_G);
        artist.useColour("ff000080");
        artist.stroke({{0, 0}});
        QCOMPARE(artist.pixels().pixel(3, 9), 0x80ff0000);
        QCOMPARE(artist.silhouette({0, 1, 6, 1}), QStringList{"+#++##"});
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        QTest::keyClick(childNamed<QSpinBox>(artist.window, "Tolerance"), Qt::Key_Up, Qt::ControlModifier);
        clickNamed(artist.window, "Contiguous");
        artist.stroke({{0, 0}}, {}, Qt::RightButton);
        QCOMPARE(artist.silhouette({0, 1, 6, 1}), QStringList{"....#."});
    }

    void aSoftBrushIsHardUnderABinaryAlphaContract() {
        Artist artist(picture());
        artist.press(Qt::Key_B, Qt::ShiftModifier);
        artist.stroke({{12, 12}, {13, 12}, {12, 12}});
        QCOMPARE(artist.silhouette({5, 12, 7, 1}), QStringList{".++++##"});
        const QImage once = artist.pixels();
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        artist.stroke({{12, 12}, {13, 12}, {12, 12}, {13, 12}, {12, 12}});
        QCOMPARE(artist.pixels(), once);

        artist.open(blankAvatar());
        artist.useColour("33669940");
        artist.stroke({{12, 12}});
        QCOMPARE(artist.silhouette({5, 12, 7, 1}), QStringList{"...####"});
        QCOMPARE(linesOf(artist.documents.findings()).filter("warning"), QStringList());
    }

    void erasingLeavesNoHiddenColourAndAltPicks() {
        Artist artist(picture(
            painted(painted(blankImage({24, 24}), {0, 0, 4, 1}, 0x80204060), {2, 0, 1, 1}, 0x00ff00ff)));
        artist.press(Qt::Key_E);
        artist.stroke({{0, 0}}, Qt::AltModifier);
        QCOMPARE(childNamed<QLineEdit>(artist.window, "Hex")->text(), "#20406080");
        artist.stroke({{1, 0}, {2, 0}});
        QCOMPARE(artist.silhouette({0, 0, 4, 1}), QStringList{"+..+"});
    }

    void aPenDrawsByPressureAndItsOtherEndErases() {
        Artist artist(picture());
        artist.press(Qt::Key_B);
        childNamed<QSpinBox>(artist.window, "Size")->setValue(7);
        penStroke(artist, QPointingDevice::PointerType::Pen, {{{2, 10}, 0.1}, {{18, 10}, 1}});
        QCOMPARE(artist.silhouette({2, 7, 1, 7}).join(""), "...#...");
        QCOMPARE(artist.silhouette({18, 7, 1, 7}).join(""), "#######");
        QCOMPARE(artist.pixels().pixel(22, 22), 0U);
        penStroke(artist, QPointingDevice::PointerType::Eraser, {{{18, 10}, 0.1}});
        QCOMPARE(artist.silhouette({18, 7, 1, 7}).join(""), "###.###");
        QCOMPARE(artist.steps(), 2);
    }

    void drawingMirrorsWrapsAndKeepsToTheMouth() {
        Artist artist(blankAvatar());
        artist.press(Qt::Key_B);
        artist.choose("Mirror Left and Right");
        artist.stroke({{1, 0}});
        artist.choose("Mirror Left and Right");
        artist.choose("Wrap Round the Edges");
        artist.stroke({{22, 1}, {25, 1}});
        QCOMPARE(artist.silhouette({0, 0, 24, 2}),
                 QStringList({".#....................#.", "##....................##"}));

        artist.press(Qt::Key_M);
        artist.stroke({{10, 15}, {13, 17}});
        artist.choose("Mark the Selection as the Mouth");
        artist.press(Qt::Key_D, Qt::ControlModifier);
        artist.press(Qt::Key_B);
        artist.pick("Where to draw", "Only in the mouth");
        artist.stroke({{8, 16}, {15, 16}});
        QCOMPARE(artist.silhouette({8, 16, 8, 1}), QStringList{"..####.."});
    }

    void selectionsAddSubtractAndHoldPaintIn() {
        Artist artist(picture(painted(blankImage({24, 24}), {20, 0, 2, 2}, 0x80000000)));
        artist.press(Qt::Key_M);
        artist.stroke({{0, 0}, {5, 2}});
        artist.stroke({{1, 1}, {2, 1}}, Qt::AltModifier);
        artist.press(Qt::Key_Q);
        artist.stroke({{8, 0}, {10, 2}, {8, 2}}, Qt::ShiftModifier);
        artist.press(Qt::Key_W);
        artist.stroke({{20, 0}}, Qt::ShiftModifier);
        artist.press(Qt::Key_U);
        clickNamed(artist.window, "Filled");
        artist.stroke({{0, 0}, {23, 23}});
        QCOMPARE(artist.silhouette({0, 0, 24, 4}),
                 QStringList({"######..#...........##..", "#..###..##..........##..",
                              "######..###.............", "........................"}));
    }

    void aMovedSelectionGivesBackWhatItCoveredAndWhatItLost() {
        const QImage before =
            painted(painted(blankImage({24, 24}), {1, 1, 3, 2}, 0x80ff0000), {10, 1, 2, 2}, 0xff0000ff);
        Artist artist(picture(before));
        artist.press(Qt::Key_M);
        artist.stroke({{1, 1}, {3, 2}});
        artist.stroke({{2, 2}, {11, 2}});
        QCOMPARE(artist.silhouette({0, 1, 14, 1}), QStringList{"..........##+."});
        artist.stroke({{11, 2}, {1, 2}});
        artist.press(Qt::Key_Left);
        VERIFY_CONTAINS(artist.workspace.drawing.notice(), "2 pixels would be lost");
        artist.press(Qt::Key_Right);
        artist.press(Qt::Key_Right);
        QCOMPARE(artist.pixels(), before);
        QCOMPARE(artist.workspace.drawing.notice(), "");
    }

    void aSelectionIsFlippedTurnedAndScaled() {
        const QImage before =
            painted(painted(blankImage({24, 24}), {8, 8, 3, 1}, 0xff000000), {8, 9, 1, 1}, 0x80000000);
        Artist artist(picture(before));
        artist.press(Qt::Key_M);
        artist.stroke({{8, 8}, {10, 9}});
        artist.press(Qt::Key_H, Qt::ShiftModifier);
        QCOMPARE(artist.silhouette({8, 8, 3, 2}), QStringList({"###", "..+"}));
        artist.choose("Rotate Right");
        QCOMPARE(artist.silhouette(artist.workspace.drawing.selectionBox()), QStringList({".#", ".#", "+#"}));
        artist.choose("Rotate Left");
        QCOMPARE(artist.silhouette({8, 8, 3, 2}), QStringList({"###", "..+"}));

        const QPoint handle = artist.canvas()->viewport().toView(QPointF(11, 10)).toPoint() + QPoint(5, 5);
        dragThrough(artist.canvas(), {handle, handle + artist.onScreen({3, 2}) - artist.onScreen({0, 0})});
        QCOMPARE(artist.silhouette({8, 8, 7, 4}), QStringList({"######.", "######.", "....++.", "....++."}));
    }

    void theClipboardIsExactAndTakesOtherProgramsPictures() {
        const QImage before = painted(blankImage({24, 24}), {2, 3, 2, 2}, 0x03fe0175);
        Artist artist(picture(before));
        artist.press(Qt::Key_M);
        artist.stroke({{1, 1}, {6, 6}});
        artist.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(artist.pixels(), blankImage({24, 24}));
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(6, 6));
        artist.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(artist.pixels(), before);

        QGuiApplication::clipboard()->setImage(noiseTile(1, 26));
        artist.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(artist.pixels(), noiseTile(1, 26).copy(1, 1, 24, 24));
        VERIFY_CONTAINS(artist.workspace.drawing.notice(), "100 pixels");
        artist.press(Qt::Key_Delete);
        QCOMPARE(artist.pixels(), before);
    }

    void aDraggedFrameSnapsToTheAnchorAndTheBaseline() {
        Artist artist(m_scratch.write("adrift.png", TestAtlas().pose(Idle, 0, {50, 20, 60, 160}).image()));
        artist.press(Qt::Key_Home);
        artist.press(Qt::Key_V);
        artist.stroke({{80, 80}, {94, 94}}, Qt::ControlModifier);
        QCOMPARE(artist.workspace.drawing.frame().metrics().contactPoint(), QPointF(94, 194));
        artist.press(Qt::Key_Z, Qt::ControlModifier);
        artist.stroke({{80, 80}, {94, 94}});
        QCOMPARE(artist.workspace.drawing.frame().metrics().contactPoint(), QPointF(96, 192));
        QCOMPARE(linesOf(artist.documents.findings()), QStringList());
    }

    void aMoveOrARecolouringReachesItsWholeScope() {
        TestAtlas atlas;
        atlas.dot(Idle, 0, {70, 70}, 0xff102030)
            .dot(Idle, 3, {70, 70}, 0x80122030)
            .dot(Review, 2, {70, 70}, 0xff102030);
        Artist artist(m_scratch.write("scope.png", atlas.image()));
        const Skin& skin = artist.documents.skin();
        artist.press(Qt::Key_Home);
        artist.press(Qt::Key_R, Qt::ShiftModifier);
        artist.pick("Apply to", "Whole clip");
        childNamed<QSpinBox>(artist.window, "Tolerance")->setValue(4);
        artist.useColour("f0f000");
        artist.stroke({{70, 70}});
        QCOMPARE(skin.frameAt({Idle, 3}).pixels().pixel(70, 70), 0x80f2f000);
        QCOMPARE(skin.frameAt({Review, 2}).pixels().pixel(70, 70), 0xff102030);

        artist.press(Qt::Key_V);
        artist.pick("Apply to", "Whole skin");
        artist.press(Qt::Key_Up);
        QCOMPARE(skin.frameAt({Review, 2}).pixels().pixel(70, 69), 0xff102030);
        QCOMPARE(artist.steps(), 2);
    }

    void thePickerAndThePalettesSetTheColours() {
        Artist artist(picture(painted(blankImage({24, 24}), {0, 0, 2, 2}, 0xff112233)));
        artist.press(Qt::Key_B);
        const Observable<Colours>& colours = artist.workspace.drawing.colours;
        auto* field = artist.window.findChild<ColourField*>();
        QTest::mouseClick(field, Qt::LeftButton, {}, field->boxOf(ColourField::Part::Hue).topRight());
        QTest::mouseClick(field, Qt::LeftButton, {}, field->boxOf(ColourField::Part::Square).topRight());
        QCOMPARE(colours.value().primary, 0xffff0000);
        auto* palette = childNamed<SwatchGrid>(artist.window, "Palette");
        QTest::mouseClick(palette, Qt::RightButton, {}, palette->boxOf(0).center());
        artist.stroke({{5, 5}});
        artist.press(Qt::Key_X);
        artist.stroke({{6, 5}});
        QCOMPARE(childNamed<SwatchGrid>(artist.window, "Recent colours")->colours(),
                 QList<QRgb>({0xff112233, 0xffff0000}));

        artist.choose("Import a Palette…", {m_scratch.write("in.gpl", QByteArray("GIMP Palette\n1 2 3\n"))});
        QCOMPARE(palette->colours(), QList<QRgb>{0xff010203});
        artist.choose("Export the Palette…", {m_scratch.path("out.gpl")});
        VERIFY_CONTAINS(bytesOf(m_scratch.path("out.gpl")), "  1   2   3");
    }

    void aReferenceShowsUnderTheFrameAndThePreviewPlaysOn() {
        Artist artist(copySample(m_scratch, "ember", "traced"));
        artist.press(Qt::Key_B);
        const QRgb before = artist.canvas()->grab().toImage().pixel(artist.onScreen({0, 10}));
        artist.choose("Load a Reference Image…",
                      {picture(painted(blankImage({8, 8}), {0, 0, 8, 8}, 0xff00ff00))});
        QVERIFY(qGreen(artist.canvas()->grab().toImage().pixel(artist.onScreen({0, 10}))) >
                qGreen(before) + 50);
        QVERIFY(artist.documents.current().changedFiles().isEmpty() &&
                lostByFlattening(artist.documents.baked()).isEmpty());
        const auto* preview = artist.window.findChild<MiniPreview*>();
        const FrameRef first = preview->shownFrame();
        QTRY_VERIFY(preview->isVisible() && preview->shownFrame() != first);
        QVERIFY(!artist.documents.player().isPlaying());
    }

    void anAvatarIsDrawnFromBlankToValid() {
        const QString path = blankAvatar();
        Artist artist(path);
        artist.press(Qt::Key_U, Qt::ShiftModifier);
        artist.stroke({{4, 6}, {19, 21}});
        artist.press(Qt::Key_G);
        artist.stroke({{12, 12}});
        artist.press(Qt::Key_N, Qt::AltModifier);
        QCOMPARE(linesOf(artist.documents.findings()).filter("warning"),
                 QStringList{"motion.inert warning idle"});
        artist.press(Qt::Key_V);
        artist.press(Qt::Key_Up);
        artist.save();
        QCOMPARE(runCli({"validate", path, "--strict"}).status, 0);
    }

    void aSeamIsPaintedOutAcrossTheEdge() {
        TestCatalog catalog;
        catalog.write("cells/static/terrain_sand_idle_0.png",
                      painted(noiseTile(), {0, 0, 2, 64}, 0xff203020));
        QCOMPARE(catalog.lines().size(), 1);
        Artist artist(catalog.path("terrain.sand.yaml"));
        artist.press(Qt::Key_B, Qt::ShiftModifier);
        artist.choose("Wrap Round the Edges");
        artist.stroke({{30, 30}}, Qt::AltModifier);
        artist.stroke({{64, 0}, {64, 63}});
        artist.save();
        QCOMPARE(catalog.lines(), QStringList());
    }
};

SKINSMITH_TEST(DrawingTest)

} // namespace skinsmith::test

#include "drawing_test.moc"
