#include "core/image/pixels.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QImageReader>
#include <QJsonArray>

namespace skinsmith::test {

class SpritesCliTest : public QObject {
    Q_OBJECT

    static QImage gridOf(int columns, int rows, int lastRowColumns) {
        QImage grid = blankImage({columns * 32, rows * 32});
        for (int cell = 0; cell < ((rows - 1) * columns) + lastRowColumns; ++cell) {
            copyPixels(grid, {cell % columns * 32, cell / columns * 32},
                       painted(cutOut({cell % 2, 0}, 32), {0, 0, 1, 1}, 0x00010203 + cell));
        }
        return grid;
    }

private slots:
    void aCatalogIsOneResultWhoseFindingsNameTheirSheets() {
        TestCatalog catalog;
        catalog.write("cells/npc/slime_idle_1.png", noiseTile())
            .content("a.yaml", "tile_id: npc.slime\nsprite_modes: {idle: doze}\n");
        const ProgramRun run =
            runCli({"validate", catalog.path(), "--json", "--content", catalog.contentPath()});
        QCOMPARE(run.status, 1);
        const QJsonArray results = run.json()["results"].toArray();
        QCOMPARE(results.size(), 1);
        QCOMPARE(results[0]["format"], "flatland");
        const QJsonValue cell = results[0]["findings"][0];
        QCOMPARE(cell["sheet"], "npc.slime");
        QCOMPARE(cell["file"], "cells/npc/slime_idle_1.png");
        QCOMPARE(cell["listedAt"]["line"], 9);
        QCOMPARE(results[0]["findings"][1]["file"], "../content/a.yaml");
        QCOMPARE(runCli({"info", catalog.path(), "--json"}).json()["sheets"][1]["id"], "terrain.sand");
        QCOMPARE(runCli({"validate", catalog.path(), "--content", catalog.path("none")}).status, 2);
    }

    void aLonePictureIsJudgedAsTheKindThatIsNamed() {
        const Scratch folder;
        const QString tile = folder.write("tile.png", noiseTile());
        QCOMPARE(runCli({"validate", tile, "--kind", "terrain", "--strict"}).status, 0);
        QCOMPARE(runCli({"validate", tile, "--kind", "item"}).status, 1);
        QCOMPARE(runCli({"validate", tile, "--kind", "rock"}).status, 2);
    }

    void resolvePrintsTheModeAloneAndTheReasonAside() {
        const ProgramRun run = runCli({"resolve", meadowPath(), "npc.goblin", "pursue"});
        QCOMPARE(run.out, "chase\n");
        VERIFY_CONTAINS(run.err, "another name");
        QCOMPARE(
            runCli({"resolve", meadowPath(), "npc.goblin", "combat", "--wind-up", "--json"}).json()["mode"],
            "telegraph");
        QCOMPARE(runCli({"resolve", meadowPath(), "npc.orc", "idle"}).status, 2);
        QCOMPARE(runCli({"resolve", meadowPath(), "npc.goblin"}).status, 2);
    }

    void resolveSaysWhenTwoUsersOfASheetDiffer() {
        TestCatalog catalog;
        catalog.addSheet("npc.bat", {"idle", "rest"})
            .content("a.yaml",
                     "day: {tile_id: npc.bat, sprite_modes: {idle: rest}}\nnight: {tile_id: npc.bat}\n");
        const QStringList arguments{"resolve", catalog.path(), "npc.bat",
                                    "idle",    "--content",    catalog.contentPath()};
        VERIFY_CONTAINS(runCli(arguments).err, "night draws “idle”");
        QCOMPARE(runCli(arguments).out, "rest\n");
        QCOMPARE(runCli(arguments + QStringList{"--entity", "night"}).out, "idle\n");

        catalog.content("b.yaml", "x: [");
        QCOMPARE(runCli(arguments).status, 1);
        QCOMPARE(
            runCli({"validate", catalog.path("npc.bat.yaml"), "--content", catalog.contentPath()}).status, 1);
    }

    void newSheetsOfEveryKindLackOnlyTheirArt() {
        const Scratch folder;
        for (const auto& [kind, name] : spriteKindNames) {
            QCOMPARE(runCli({"new", "flatland", "-o", folder.path("made"), "--kind", name}).status, 0);
        }
        QCOMPARE(
            runCli({"new", "flatland", "-o", folder.path("made/building.oak_door.yaml"), "--cell-size", "32"})
                .status,
            0);
        const QStringList lines = linesOf(inspectPath(folder.path("made")));
        QCOMPARE(lines.size(), 12);
        QCOMPARE(lines.filter("frame.empty"), lines);
        QCOMPARE(pixelsOf(folder.path("made/cells/static/building_oak_door_open_0.png")).size(),
                 QSize(32, 32));
        QVERIFY(QFileInfo::exists(folder.path("made/cells/resource/new_harvest_0.png")));
    }

    void aNewSheetAddsToTheManifestAndTouchesNothingElse() {
        TestCatalog catalog;
        catalog.replace("manifest.yaml", "sheets:", "# Ours\ntheme: 'dusk'\nsheets:   # all")
            .replace("manifest.yaml", "id: npc.slime", "id: \"npc.slime\"");
        const FileSet before = treeOf(catalog.path());
        QCOMPARE(runCli({"new", "flatland", "-o", catalog.path(), "--id", "item.key"}).status, 0);
        FileSet after = treeOf(catalog.path());
        QCOMPARE(after.take("manifest.yaml"),
                 before["manifest.yaml"] + "  - id: item.key\n    file: item.key.yaml\n");
        QVERIFY(after.remove("item.key.yaml") == 1 && after.remove("cells/item/key_idle_0.png") == 1);
        after["manifest.yaml"] = before["manifest.yaml"];
        QVERIFY(after == before);
    }

    void whatCannotBeAddedWritesNothing() {
        TestCatalog catalog;
        catalog.write("cells/npc/bat_idle_0.png", cutOut())
            .write("npc.rat.yaml", QByteArray("notes: mine\n"));
        QVERIFY(QDir().mkpath(catalog.contentPath()) &&
                QFile::link(catalog.contentPath(), catalog.path("cells/item")));
        const FileSet before = treeOf(catalog.scratch().path());
        for (const char* id : {"npc.slime", "npc.bat", "npc.rat", "item.key", "../npc.up", "NPC.Loud",
                               "kindless", "manifest"}) {
            QVERIFY2(runCli({"new", "flatland", "-o", catalog.path(), "--id", id}).status == 2, id);
        }
        QVERIFY(treeOf(catalog.scratch().path()) == before);
    }

    void aGridBecomesModesWithItsPixelsUnchanged() {
        const Scratch folder;
        const QImage grid = gridOf(3, 2, 2);
        const QStringList arguments{"split",   folder.write("grid.png", grid),
                                    "-o",      folder.path("made"),
                                    "--id",    "npc.bat",
                                    "--modes", "idle,rest"};
        QCOMPARE(runCli(arguments).status, 0);
        const Inspection bat = inspectPath(folder.path("made/npc.bat.yaml"));
        QCOMPARE(linesOf(bat), QStringList());
        QCOMPARE(bat.skin.clips[1].stepCount(), 2);
        QCOMPARE(pixelsOf(folder.path("made/cells/npc/bat_rest_1.png")), grid.copy(32, 32, 32, 32));
        VERIFY_CONTAINS(runCli(arguments).err, "has art already");
        VERIFY_CONTAINS(runCli({"split", folder.write("all.png", gridOf(4, 2, 4)), "-o", folder.path("made"),
                                "--id", "npc.all"})
                            .out,
                        "8 cells of 32×32");
        QCOMPARE(runCli({"split", folder.write("odd.png", grid.copy(0, 0, 90, 32)), "-o", folder.path("made"),
                         "--id", "npc.odd"})
                     .status,
                 2);
    }

    void splittingIntoASheetKeepsItsTextAndLeavesOtherFilesAlone() {
        TestCatalog catalog;
        catalog.replace("npc.slime.yaml", "kind: npc", "kind: 'npc'  # soft\nglow: yes")
            .replace("npc.slime.yaml", "idle_0.png", "idle_0.png # base");
        const QByteArray before = bytesOf(catalog.path("npc.slime.yaml"));
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000);
        QFile manifest(catalog.path("manifest.yaml"));
        QVERIFY(manifest.open(QIODevice::Append) &&
                manifest.setFileTime(longAgo, QFile::FileModificationTime));
        const QStringList arguments{"split", catalog.scratch().write("one.png", cutOut({2, 0})), "-o",
                                    catalog.path("npc.slime.yaml")};
        QCOMPARE(runCli(arguments + QStringList{"--modes", "rest"}).status, 0);
        const QByteArray rest = "  - id: rest\n    cells:\n      - path: cells/npc/slime_rest_0.png\n";
        QCOMPARE(bytesOf(catalog.path("npc.slime.yaml")), before + rest);
        QCOMPARE(runCli(arguments + QStringList{"--force"}).status, 0);
        QCOMPARE(bytesOf(catalog.path("npc.slime.yaml")),
                 QByteArray(before).replace("      - path: cells/npc/slime_idle_1.png\n", "") + rest);
        QCOMPARE(QFileInfo(manifest.fileName()).lastModified(), longAgo);
    }

    void theMapDrawsByNearestNeighbourAndRepeatsTerrain() {
        TestCatalog catalog;
        const QString output = catalog.scratch().path("map.png");
        QCOMPARE(runCli({"stage", catalog.path("npc.slime.yaml"), "-o", output, "--cell-size", "128",
                         "--stretch", "150", "--frame", "1", "--layers", "character"})
                     .status,
                 0);
        QCOMPARE(pixelsOf(output).size(), QSize(960, 600));
        QCOMPARE(pixelsOf(output).copy(480 - 96, 300 - 64, 192, 128), cutOut({0, -1}).scaled(192, 128));

        QCOMPARE(runCli({"stage", catalog.path("terrain.sand.yaml"), "-o", output}).status, 0);
        for (int cell = 0; cell < 9; ++cell) {
            QCOMPARE(pixelsOf(output).copy(384 + (cell % 3 * 64), 204 + (cell / 3 * 64), 64, 64),
                     noiseTile());
        }
        QCOMPARE(runCli({"stage", catalog.path("terrain.sand.yaml"), "-o", output, "--offset"}).status, 0);
        QCOMPARE(pixelsOf(output).copy(480, 300, 64, 64), noiseTile());
        QCOMPARE(runCli({"stage", catalog.path(), "-o", output, "--ground", "terrain.ice"}).status, 2);
    }

    void onlyAFailingSeamIsLit() {
        TestCatalog catalog;
        catalog.write("cells/static/terrain_sand_idle_0.png",
                      painted(noiseTile(), {0, 0, 20, 64}, 0xff103010));
        const QString output = catalog.scratch().path("map.png");
        runCli({"stage", catalog.path("terrain.sand.yaml"), "-o", output});
        QCOMPARE(pixelsOf(output).pixel(448, 300), 0xffff2d6f);
        QCOMPARE(pixelsOf(output).pixel(450, 268), 0xff103010);
        runCli({"stage", catalog.path("terrain.sand.yaml"), "-o", output, "--no-seams"});
        QCOMPARE(pixelsOf(output).pixel(448, 300), 0xff103010);
    }

    void anAnimatedMapLoopsWithItsWater() {
        const Scratch folder;
        QCOMPARE(runCli({"stage", meadowPath(), "-o", folder.path("map.gif")}).status, 0);
        QImageReader reader(folder.path("map.gif"));
        int totalMs = 0;
        while (!reader.read().isNull()) {
            totalMs += reader.nextImageDelay();
        }
        // The goblin takes 0.8 s, the ore 1 s and the water 4/3 s.
        QCOMPARE(totalMs, 4000);
    }

    void picturesOfAWholeCatalogNeverReplaceACell() {
        TestCatalog catalog;
        const Scratch folder;
        QCOMPARE(runCli({"preview", catalog.path(), "-o", folder.path("moves")}).status, 0);
        QCOMPARE(runCli({"stage", catalog.path(), "-o", folder.path("maps")}).status, 0);
        QCOMPARE(treeOf(folder.path()).size(), 4);
        const QString tile = catalog.path("cells/static/terrain_sand_idle_0.png");
        QCOMPARE(runCli({"contact-sheet", catalog.path(), "-o", tile}).status, 2);
        QCOMPARE(runCli({"stage", catalog.path("npc.slime.yaml"), "-o", tile}).status, 2);
        QCOMPARE(pixelsOf(tile), noiseTile());
        QCOMPARE(runCli({"convert", catalog.path(), "--to", "pet", "-o", folder.path("pet")}).status, 1);
    }
};

SKINSMITH_TEST(SpritesCliTest)

} // namespace skinsmith::test

#include "sprites_cli_test.moc"
