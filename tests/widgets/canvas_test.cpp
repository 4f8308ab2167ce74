#include "core/rules/named_rules.h"
#include "tests/support/fixtures.h"
#include "tests/support/input.h"
#include "tests/support/suite.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/canvas_inspector.h"
#include "widgets/canvas/contact_readings.h"

#include <QSpinBox>

namespace skinsmith::test {

class CanvasTest : public QObject {
    Q_OBJECT

    struct Rig {
        /// Idle's frame 1 floats 5 px up and 3 px right, and frame 3 has a stray pixel.
        Rig() {
            documents.adopt(TestAtlas()
                                .pose(Idle, 1, TestAtlas::body.translated(3, -5))
                                .dot(Idle, 3, {8, 100}, 0xff000000)
                                .inspected());
            settings.set(
                {.backdrop = Backdrop::Dark, .guides = {.shown = false}, .onion = {.enabled = false}});
            showAt(canvas, {900, 660});
        }

        QPoint onScreen(QPoint pixel) const {
            return canvas.viewport().toView(QPointF(pixel) + QPointF(0.4, 0.4)).toPoint();
        }
        QRgb shownAt(QPoint pixel) { return canvas.grab().toImage().pixel(onScreen(pixel)); }

        DocumentManager documents;
        CanvasSettings settings;
        QObject owner;
        CanvasActions actions{documents, settings, &owner};
        Canvas canvas{documents, settings};
    };

    static constexpr QRgb darkBackdrop = 0xff0c0c0e;

private slots:
    void itFitsAtAWholeZoom() {
        Rig rig;
        QCOMPARE(rig.canvas.zoom(), 3.0);
        QCOMPARE(rig.shownAt({66, 32}), rig.documents.skin().frames[0].pixels().pixel(66, 32));
        QCOMPARE(rig.shownAt({65, 32}), darkBackdrop);
    }

    void artPixelsAreWholeDevicePixelsAtAnyScale() {
        for (const double ratio : {1.0, 1.25, 1.5, 2.0}) {
            Viewport viewport;
            viewport.setArt({192, 208});
            viewport.setView({801, 633}, ratio);
            viewport.zoomBy(1, {133.3, 77.7});
            const QPointF corner = viewport.toView(QPointF(7, 9)) * ratio;
            QVERIFY((corner - corner.toPoint()).manhattanLength() < 1e-6);
        }
    }

    void theWheelZoomsAboutTheCursor() {
        Rig rig;
        const QPoint cursor = rig.onScreen({40, 150});
        turnWheel(&rig.canvas, cursor, 5);
        QCOMPARE(rig.canvas.zoom(), 10.0);
        QCOMPARE(rig.canvas.hoveredPixel(), QPoint(40, 150));
        QTest::mouseDClick(&rig.canvas, Qt::LeftButton);
        QCOMPARE(rig.canvas.zoom(), 3.0);
    }

    void draggingPansButNeverLosesTheArt() {
        Rig rig;
        const QRectF before = rig.canvas.viewport().artRect();
        drag(&rig.canvas, {300, 300}, {340, 270});
        QCOMPARE(rig.canvas.viewport().artRect(), before.translated(40, -30));
        drag(&rig.canvas, {300, 300}, {9000, 9000});
        QVERIFY(rig.canvas.viewport().artRect().intersects(rig.canvas.rect()));
    }

    void aGhostShowsInItsTint() {
        Rig rig;
        rig.actions.onionSkin->trigger();
        const QRgb after = rig.shownAt({96, 29});
        QVERIFY(qBlue(after) > qRed(after) + 40);
        rig.documents.player().selectFrame({Idle, 2});
        const QRgb before = rig.shownAt({96, 29});
        QVERIFY(qRed(before) > qBlue(before) + 40);
    }

    void driftIsMeasuredFromTheCurrentFrame() {
        Rig rig;
        rig.documents.player().selectFrame({Idle, 1});
        rig.actions.pinFrame->trigger();
        rig.documents.player().selectFrame({Waving, 0});
        const QList<ContactReading> readings =
            contactReadings(sceneOf(rig.documents, rig.settings.value(), rig.canvas.viewport()));
        QCOMPARE(readings.size(), 4);
        QCOMPARE(readings.first().offset, QPointF(0, 0));
        QCOMPARE(readings.last().frame, FrameRef({Idle, 1}));
        QCOMPARE(readings.last().offset, QPointF(3, -5));
    }

    void aRevealedFindingLightsOnlyItsPixels() {
        Rig rig;
        QCOMPARE(rig.documents.findings()[0].rule, rule::geometrySafeBounds);
        rig.documents.reveal(rig.documents.findings()[0]);
        QCOMPARE(rig.documents.player().frame(), FrameRef({Idle, 3}));
        QCOMPARE(rig.shownAt({8, 100}), 0xffff2d6f);
        QVERIFY(rig.shownAt({96, 100}) != 0xffff2d6f);
        rig.documents.setSpotlight(std::nullopt);
        QCOMPARE(rig.shownAt({8, 100}), 0xff000000);
    }

    void everyControlChangesThePicture() {
        Rig rig;
        CanvasInspector inspector(rig.documents, rig.settings, rig.actions);
        showAt(inspector, {320, 420});
        rig.documents.player().selectFrame({Idle, 0});
        rig.canvas.resize(1000, 860);
        QTRY_COMPARE(rig.canvas.zoom(), 4.0);
        QImage last = rig.canvas.grab().toImage();
        const auto pictureChanged = [&] { return std::exchange(last, rig.canvas.grab().toImage()) != last; };

        for (QAction* action : {rig.actions.guides, rig.actions.onionSkin, rig.actions.pixelGrid}) {
            action->trigger();
            QVERIFY2(pictureChanged(), qPrintable(action->text()));
        }
        for (const char* box : {"Show ghosts across the loop’s end", "Safe bounds", "Baseline", "Anchor",
                                "Height range", "Contact points"}) {
            clickNamed(inspector, box);
            QVERIFY2(pictureChanged(), box);
        }
        QTest::keyClick(childNamed<QSpinBox>(inspector, "Ghosts after"), Qt::Key_Down);
        QVERIFY(pictureChanged());
        QTest::keyClick(childNamed<QComboBox>(inspector, "Backdrop"), Qt::Key_Down);
        QCOMPARE(rig.shownAt({30, 60}), rig.settings.value().customBackdrop.rgb());
        rig.actions.alphaOnly->trigger();
        QCOMPARE(rig.shownAt({96, 96}), 0xffffffff);
    }
};

SKINSMITH_TEST(CanvasTest)

} // namespace skinsmith::test

#include "canvas_test.moc"
