#include "core/image/cut_out_check.h"
#include "core/image/ground.h"
#include "core/image/pixels.h"
#include "core/import/extraction.h"
#include "core/puppet/figure.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QTest>

namespace skinsmith::test {

class CutOutTest : public QObject {
    Q_OBJECT

    static constexpr QPoint head{200, 110};
    static constexpr QPoint chest{200, 230};
    static constexpr QPoint leftLeg{178, 360};
    static constexpr QPoint betweenLegs{200, 370};

    struct Sketch {
        QColor line = Qt::black;
        std::optional<QColor> fill = QColor(200, 60, 50);
        QColor ground{228, 225, 216};
        int neckGap = 0;
        bool isGrainy = true;
    };

    static QImage drawn(const Sketch& sketch, const std::function<void(QPainter&)>& over = {}) {
        QImage picture = blankImage({400, 480});
        picture.fill(sketch.ground);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(sketch.line, 2));
        painter.setBrush(sketch.fill.value_or(sketch.ground));
        painter.drawRect(166, 280, 24, 120);
        painter.drawRect(210, 280, 24, 120);
        painter.drawEllipse(chest, 60, 80);
        painter.drawEllipse(head - QPoint(0, sketch.neckGap), 45, 45);
        painter.setPen(Qt::NoPen);
        if (over) {
            over(painter);
        }
        painter.end();
        QRandomGenerator random(1);
        return mapPixels(picture, [&](QRgb pixel) {
            const int grain = sketch.isGrainy ? random.bounded(7) : 0;
            return qRgb(std::max(0, qRed(pixel) - grain), std::max(0, qGreen(pixel) - grain),
                        std::max(0, qBlue(pixel) - grain));
        });
    }

    static void darken(QPainter& painter) {
        QLinearGradient shade(0, 280, 0, 330);
        shade.setColorAt(0, Qt::transparent);
        shade.setColorAt(1, QColor(0, 0, 0, 100));
        painter.fillRect(0, 280, 400, 200, shade);
    }

private slots:
    void onlyTheFigureIsKept_data() {
        QTest::addColumn<QImage>("picture");
        QTest::newRow("page on a table") << drawn({}, [](QPainter& painter) {
            painter.setPen(QPen(QColor(120, 80, 45), 90, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter.setBrush(Qt::NoBrush);
            painter.drawPolygon(QPolygon({{10, 0}, {405, -10}, {395, 485}, {-5, 475}}));
        });
        QTest::newRow("page that runs out of the picture") << drawn({}, [](QPainter& painter) {
            painter.setPen(QPen(QColor(120, 80, 45), 120));
            painter.drawLine(-40, 200, 90, -60);
            painter.drawLine(330, 520, 440, 300);
        });
        QTest::newRow("shadow") << drawn({}, darken);
        QTest::newRow("faint pen") << drawn({.line = {225, 180, 185}, .fill = {}});
        QTest::newRow("open outline") << drawn(
            {.fill = {}}, [](QPainter& painter) { painter.fillRect(252, 220, 14, 14, Sketch().ground); });
        QTest::newRow("open outline on white")
            << drawn({.fill = {}, .ground = Qt::white, .isGrainy = false},
                     [](QPainter& painter) { painter.fillRect(252, 220, 14, 14, Qt::white); });
        QTest::newRow("faint ring") << drawn({.ground = Qt::white, .isGrainy = false}, [](QPainter& painter) {
            painter.setCompositionMode(QPainter::CompositionMode_Darken);
            painter.fillRect(100, 40, 200, 380, QColor(251, 251, 251));
        });
    }

    void onlyTheFigureIsKept() {
        QFETCH(QImage, picture);
        const QImage art = clearGround(picture, {}).art;
        for (const QPoint inside : {head, chest, leftLeg}) {
            QCOMPARE(qAlpha(art.pixel(inside)), 255);
        }
        QCOMPARE(qAlpha(art.pixel(betweenLegs)), 0);
        const QRect bounds = Frame(art).metrics().solid.bounds;
        QVERIFY(QRect(135, 60, 130, 346).contains(bounds) && bounds.height() >= 334);
        QCOMPARE(cutOutFigure(picture)->doubt, std::nullopt);
    }

    void aShadowIsTakenOffTheArtToo() {
        const QImage art = clearGround(drawn({}, darken), {}).art;
        QCOMPARE_LT(colourGap(art.pixel(leftLeg), art.pixel(head)), 20);
    }

    void aLooseHeadIsJoinedAndASecondCharacterIsNot() {
        const Result<CutOut> figure = cutOutFigure(drawn({.neckGap = 16}));
        QVERIFY(figure);
        QCOMPARE(qAlpha(figure->pixels.pixel(figure->fromPicture.map({200, 144}).toPoint())), 255);
        QVERIFY(!cutOutFigure(
            drawn({}, [](QPainter& painter) { painter.drawEllipse(QPoint(330, 230), 45, 120); })));
    }

    void anImportJoinsEachLooseHeadOnPaperAndNoneOnAKey() {
        const auto piecesPerPose = [](const Sketch& sketch) {
            QImage strip = blankImage({800, 480});
            copyPixels(strip, {0, 0}, drawn(sketch));
            copyPixels(strip, {400, 0}, drawn(sketch));
            const QImage art = extractPoses({.pictures = {{strip}}, .isStrip = true}, {}, 2)->art;
            return piecesOf(solidMaskOf(art)).size() / 2;
        };
        QCOMPARE(piecesPerPose({.neckGap = 16}), 1);
        QCOMPARE(piecesPerPose({.ground = Qt::green, .neckGap = 16, .isGrainy = false}), 2);
    }

    void aBlackGroundDoesNotCostTheOutline() {
        const QImage art = clearGround(drawn({.ground = Qt::black, .isGrainy = false},
                                             [](QPainter& painter) {
                                                 for (const int y : {190, 230, 270}) {
                                                     painter.fillRect(130, y, 140, 2, Qt::black);
                                                 }
                                             }),
                                       {})
                               .art;
        QCOMPARE(art.pixel(200, 230), qRgb(0, 0, 0));
        QCOMPARE_GE(qAlpha(art.pixel(166, 360)), solidAlpha);
        QCOMPARE(qAlpha(art.pixel(betweenLegs)), 0);
    }

    void aWrongCutOutIsDoubted() {
        const Sketch keyed{.ground = Qt::green, .isGrainy = false};
        QCOMPARE(cutOutFigure(drawn(keyed))->doubt, std::nullopt);
        VERIFY_CONTAINS(*cutOutFigure(drawn({.fill = {}, .ground = Qt::green, .isGrainy = false}))->doubt,
                        "hollow");
        const auto cover = [](QPainter& painter) { painter.fillRect(40, 40, 320, 400, Qt::white); };
        VERIFY_CONTAINS(*cutOutFigure(drawn(keyed, cover))->doubt, "rectangle");
        const auto leaveSpeck = [](QPainter& painter) {
            painter.fillRect(0, 0, 400, 480, Qt::green);
            painter.drawEllipse(chest, 11, 11);
        };
        VERIFY_CONTAINS(*cutOutFigure(drawn(keyed, leaveSpeck))->doubt, "px tall");
    }

    void aStrokeKeepsOrRemovesWholePatches() {
        const QImage picture =
            drawn({.fill = {}, .ground = Qt::green, .isGrainy = false},
                  [](QPainter& painter) { painter.fillRect(252, 220, 14, 14, Qt::green); });
        QImage art = clearGround(picture, {}).art;
        art = withStrokes(art, picture, {{QPolygon(QList{head}), true}});
        QCOMPARE(qAlpha(art.pixel(head + QPoint(20, 0))), 255);
        QCOMPARE(qAlpha(art.pixel(chest)), 0);
        art = withStrokes(art, picture, {{QPolygon(QList<QPoint>{{259, 215}, {259, 240}}), true}});
        QCOMPARE(qAlpha(art.pixel(chest)), 255);
        QCOMPARE(qAlpha(art.pixel(300, 230)), 0);
        art = withStrokes(art, picture, {{QPolygon(QList{head}), false}});
        QCOMPARE(qAlpha(art.pixel(head + QPoint(20, 0))), 0);
        QCOMPARE(qAlpha(art.pixel(chest)), 255);
    }
};

SKINSMITH_TEST(CutOutTest)

} // namespace skinsmith::test

#include "cut_out_test.moc"
