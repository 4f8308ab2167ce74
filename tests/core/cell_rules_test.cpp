#include "core/image/pixels.h"
#include "tests/support/fixtures.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QDir>

namespace skinsmith::test {

class CellRulesTest : public QObject {
    Q_OBJECT

    static Inspection judged(const QImage& cell, SpriteKind kind) {
        const Scratch folder;
        return inspect(*findOneSkin(folder.write("cell.png", cell)), std::nullopt, {.kind = kind});
    }

    static QImage over(QImage ground, const QImage& subject) {
        QPainter(&ground).drawImage(0, 0, subject);
        return ground;
    }

    static QImage haloed(QRgb colour) {
        QImage halo = blankImage({64, 64});
        for (const QPoint shift : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            halo = over(halo, cutOut(shift));
        }
        return over(mapPixels(halo, [=](QRgb pixel) { return pixel == 0 ? 0 : colour; }), cutOut());
    }

    /// Brightens the tile by `amount(x, y)`.
    template <typename Amount>
    static QImage shaded(const Amount& amount) {
        int index = 0;
        return mapPixels(noiseTile(), [&](QRgb pixel) {
            const int more = static_cast<int>(amount(index % 64, index / 64));
            ++index;
            return qRgb(qRed(pixel) + more, qGreen(pixel) + more, qBlue(pixel) + more);
        });
    }

    static int flaggedIn(const QString& folder, SpriteKind kind, const QString& rulePrefix) {
        const QList<SkinLocation> tiles =
            *findSkins(qEnvironmentVariable("SKINSMITH_CORPUS") + "/tiles/" + folder);
        return static_cast<int>(std::ranges::count_if(tiles, [&](const SkinLocation& tile) {
            return !linesOf(inspect(tile, std::nullopt, {.kind = kind})).filter(rulePrefix).isEmpty();
        }));
    }

private slots:
    void aCellIsJudgedByItsKind_data() {
        QTest::addColumn<QImage>("cell");
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, SpriteKind kind, const QImage& cell,
                            const char* expected = "") {
            QTest::newRow(name) << cell << static_cast<int>(kind) << expected;
        };
        using enum SpriteKind;
        const QImage clear = blankImage({64, 64});
        row("sound", Npc, cutOut());
        row("empty", Npc, clear, "frame.empty warning");
        row("not square", Other, cutOut().copy(0, 0, 64, 60), "cell.size error");
        row("odd size", Npc, cutOut({}, 48), "cell.size error");
        row("largest size", Npc, cutOut({}, 128));

        row("keyed", Item, over(painted(clear, clear.rect(), 0xffff00ff), cutOut()), "cell.background error");
        row("half keyed", Item, over(painted(clear, {0, 0, 64, 20}, 0xff00ff00), cutOut()),
            "cell.background error");
        row("on a plate", Container, over(painted(clear, {2, 2, 60, 60}, 0xff808080), cutOut()),
            "cell.background error");
        row("on scenery", Resource, over(noiseTile(), cutOut()), "cell.background error");
        row("a crate", Container,
            painted(painted(clear, {2, 2, 60, 60}, 0xff302010), {4, 4, 56, 56}, 0xffa07040));
        row("an opaque building", Building, noiseTile());

        row("to the side", Npc, cutOut({-14, 0}), "cell.placement warning");
        row("a little aside", Npc, cutOut({-12, 0}));
        row("floating", Npc, cutOut({0, -20}), "cell.placement warning");
        row("hovering", Npc, cutOut({0, -17}));
        row("no margin", Npc, painted(cutOut(), {0, 44, 64, 2}, 0xff964b3c), "cell.placement note");
        row("on the bottom edge", Npc, cutOut({0, 6}));

        row("white halo", Npc, haloed(0xc0ffffff), "clean.fringe warning");
        row("magenta halo", Npc, haloed(0xffc030c0), "clean.fringe warning");
        row("dark outline", Npc, haloed(0xff201010));
        row("a magenta body", Npc,
            mapPixels(cutOut(), [](QRgb pixel) { return pixel == 0 ? 0 : 0xffc030c0; }));

        row("flat ground", Terrain, painted(clear, clear.rect(), 0xff408040));
        row("a slope", Terrain, shaded([](int x, int /*y*/) { return x / 2; }), "tile.seam warning");
        row("a slope downwards", Terrain, shaded([](int /*x*/, int y) { return y / 2; }),
            "tile.seam warning");
        row("a wave that wraps", Terrain,
            shaded([](int x, int /*y*/) { return 30 * std::sin(x * M_PI / 32); }));
        row("a chequer", Terrain, shaded([](int x, int y) { return (x / 8 + y / 8) % 2 * 60; }));
        row("a rock", Terrain, painted(noiseTile(), {24, 24, 14, 14}, 0xff404860), "tile.focal warning");
        row("a pebble", Terrain, painted(noiseTile(), {28, 28, 8, 8}, 0xff404860));
        row("a glow", Terrain,
            shaded([](int x, int y) { return std::max(0.0, 40 - std::hypot(x - 32, y - 32) * 1.4); }),
            "tile.focal warning");
        row("flowers", Terrain, shaded([](int x, int y) { return x % 20 > 16 && y % 20 > 16 ? 110 : 0; }));
        row("a hole", Terrain, painted(noiseTile(), {10, 10, 10, 10}, 0), "tile.focal warning");
        row("a pinhole", Terrain, painted(noiseTile(), {10, 10, 4, 4}, 0));
    }
    void aCellIsJudgedByItsKind() {
        QFETCH(QImage, cell);
        QFETCH(int, kind);
        QTEST(linesOf(judged(cell, static_cast<SpriteKind>(kind))).join(", ").remove(" idle 0"), "expected");
    }

    void evenNoiseIsNeverFlagged() {
        for (quint32 seed = 0; seed < 60; ++seed) {
            QCOMPARE(linesOf(judged(noiseTile(seed, 32 << (seed % 3)), SpriteKind::Terrain)), QStringList());
        }
    }

    void aSeamLightsItsTwoEdgesAndABackgroundItsPixels() {
        const Inspection slope = judged(shaded([](int x, int /*y*/) { return x; }), SpriteKind::Terrain);
        const QImage lit = maskOf(slope.skin.frames[0], *slope.findings[0].pixels, 1);
        QCOMPARE(slope.findings[0].count, 128);
        QVERIFY(lit.pixel(0, 9) == 1 && lit.pixel(63, 9) == 1 && lit.pixel(9, 0) == 0);

        const Finding keyed =
            judged(over(painted(cutOut(), {0, 0, 64, 64}, 0xffff00ff), cutOut()), SpriteKind::Npc)
                .findings[0];
        QCOMPARE(keyed.count, (64 * 64) - Frame(cutOut()).metrics().visible.count);
        VERIFY_CONTAINS(keyed.detail, "#ff00ff");
    }

    void thickStrokesMustGoOnAcrossTheEdges() {
        const auto tile = [](const QList<QPoint>& copies) {
            QImage ground = painted(blankImage({64, 64}), {0, 0, 64, 64}, 0xff50963c);
            QPainter painter(&ground);
            painter.setPen(QPen(QColor(0x19, 0x2d, 0x19), 7, Qt::SolidLine, Qt::RoundCap));
            for (const QPoint shift : copies) {
                for (const QLine stroke : {QLine(-6, 30, 30, 48), QLine(-6, 52, 22, 36),
                                           QLine(30, -6, 48, 30), QLine(52, -6, 36, 22)}) {
                    painter.drawLine(stroke.translated(shift));
                }
            }
            painter.end();
            return linesOf(judged(ground, SpriteKind::Terrain)).filter("tile.seam");
        };
        QCOMPARE(tile({{0, 0}}), {"tile.seam warning idle 0"});
        QCOMPARE(tile({{0, 0}, {64, 0}, {0, 64}}), QStringList());
    }

    void everyFrameOfATileIsJudged() {
        TestCatalog catalog;
        catalog.write("cells/static/terrain_sand_idle_1.png", shaded([](int x, int /*y*/) { return x; }));
        catalog.replace("terrain.sand.yaml", "_0.png\n",
                        "_0.png\n      - path: cells/static/terrain_sand_idle_1.png\n");
        QCOMPARE(linesOf(catalog.findings()), QStringList{"tile.seam warning idle 1"});
    }

    void aLoopMovesAndComesBack_data() {
        QTest::addColumn<QList<int>>("shifts");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("drifts") << QList{-6, -3, 0, 3, 6} << QStringList{"motion.loop-seam warning idle 4"};
        QTest::newRow("returns") << QList{-3, 0, 3, 6, 3, 0} << QStringList();
        QTest::newRow("three frames") << QList{-3, 0, 3} << QStringList();
        QTest::newRow("stands") << QList{0, 0, 0, 0} << QStringList{"motion.inert warning idle"};
    }
    void aLoopMovesAndComesBack() {
        QFETCH(QList<int>, shifts);
        TestCatalog catalog;
        QByteArray yaml = bytesOf(catalog.path("npc.slime.yaml"));
        for (int frame = 0; frame < shifts.size(); ++frame) {
            const QString cell = QString("cells/npc/slime_idle_%1.png").arg(frame);
            catalog.write(cell, cutOut({shifts[frame], 0}));
            yaml += frame < 2 ? "" : "      - path: " + cell.toUtf8() + '\n';
        }
        QTEST(linesOf(catalog.write("npc.slime.yaml", yaml).findings()), "expected");
    }

    void realTilesAreToldApart() {
        if (qEnvironmentVariableIsEmpty("SKINSMITH_CORPUS")) {
            QSKIP("SKINSMITH_CORPUS is not set, so the test on real tiles is skipped.");
        }
        QCOMPARE(flaggedIn("seamless", SpriteKind::Terrain, "tile."), 0);
        QVERIFY(flaggedIn("not-seamless", SpriteKind::Terrain, "tile.") >= 13);
        QCOMPARE(flaggedIn("cutout", SpriteKind::Npc, "cell.background"), 0);
        QCOMPARE(flaggedIn("seamless", SpriteKind::Npc, "cell.background"), 13);
    }
};

SKINSMITH_TEST(CellRulesTest)

} // namespace skinsmith::test

#include "cell_rules_test.moc"
