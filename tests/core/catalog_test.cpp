#include "core/formats/atlas/sheet_rules.h"
#include "core/image/image_writer.h"
#include "core/render/previews.h"
#include "core/rules/catalog_inspection.h"
#include "tests/support/fixtures.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

namespace skinsmith::test {

class CatalogTest : public QObject {
    Q_OBJECT

private slots:
    void anyWholeVersionLoadsButOnlyOneDocument() {
        TestCatalog catalog;
        catalog.replace("manifest.yaml", "version: 1", "---\nversion: 7");
        const QByteArray sheet = bytesOf(catalog.path("npc.slime.yaml"));
        QCOMPARE(catalog.write("npc.slime.yaml", sheet + "...\n# The end.\n").lines(), QStringList());
        for (const char* second : {"---\nid: npc.other\n", "---\n[broken\n"}) {
            QCOMPARE(catalog.write("npc.slime.yaml", sheet + second).lines(),
                     {"manifest.syntax error npc.slime.yaml:10"});
            QVERIFY(inspectPath(catalog.path("npc.slime.yaml")).skin.hasFrames());
        }
    }

    void thePlayersStatesAreKnown() {
        TestCatalog catalog;
        catalog.addSheet("npc.player", {"idle", "sprinting", "crafting", "chatting"});
        catalog.content("player.yaml", "tile_id: npc.player\nsprite_modes: {sprinting: idle, crafting: "
                                       "crafting, chatting: chatting, walking: sprinting}\n");
        QCOMPARE(catalog.lines(), QStringList());
    }

    void modesAreClipsAtTheirOwnRates() {
        TestCatalog catalog;
        catalog.replace(
            "npc.slime.yaml", "idle_1.png\n",
            "idle_1.png\n  - id: rest\n    fps: 8\n    cells:\n      - path: cells/npc/slime_idle_0.png\n");
        QCOMPARE(catalog.lines(), QStringList());
        const Inspection slime = inspectPath(catalog.path("npc.slime.yaml"));
        QCOMPARE(slime.contract.id, "flatland");
        QCOMPARE(slime.skin.clips[0].durationsMs(), QList<double>({200, 200}));
        QCOMPARE(slime.skin.clips[1].durationsMs(), QList<double>({125}));
        QCOMPARE(slime.skin.frames.size(), 2);
    }

    void everyWayIntoACatalogFindsIt() {
        const Scratch game;
        const FileSet files = treeOf(QFileInfo(meadowPath()).path());
        for (auto file = files.begin(); file != files.end(); ++file) {
            game.write("assets/gfx/" + file.key(), file.value());
        }
        game.write("docs/logo.png", cutOut());
        for (const char* path : {"", "assets", "assets/gfx/sprites", "assets/gfx/sprites/manifest.yaml",
                                 "assets/gfx/sprites/cells/npc"}) {
            const Result<SkinLocation> found = findOneSkin(game.path(path));
            QVERIFY2(found, path);
            QCOMPARE(QDir::cleanPath(found->entry), game.path("assets/gfx/sprites/manifest.yaml"));
        }
        QCOMPARE(findSkins(game.path())->size(), 2);
    }

    void anotherProgramsManifestHidesNoSkins() {
        const Scratch folder;
        folder.write("manifest.yaml", QByteArray("kind: Deployment\n"));
        folder.writePet("moss");
        QCOMPARE(formatOfFile(findOneSkin(folder.path())->entry).id(), "pet");
    }

    void aSpoiltFileIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char* file, const char* from, const char* to, const QStringList& expected) {
            QTest::addRow("%s", QByteArray(to).simplified().constData())
                << file << QByteArray(from) << QByteArray(to) << expected;
        };
        const char* sheet = "npc.slime.yaml";
        const char* manifest = "manifest.yaml";
        const QString unused = "catalog.unlisted note slime_idle_1.png";
        row(sheet, "kind: npc", "kind: npc\nglow: [1, 2]", {});
        row(sheet, "id: npc", "\xEF\xBB\xBFid: npc", {});
        row(sheet, "cell_size: 64\nfps: 5.0", "# defaults", {});
        row(sheet, "kind: npc", "kind: monster", {"manifest.field error npc.slime.yaml:2"});
        row(sheet, "kind: npc", "kind: npc\nkind: npc", {"manifest.field error npc.slime.yaml:3"});
        row(sheet, "fps: 5.0", "fps: 0", {"manifest.field error npc.slime.yaml:4"});
        row(sheet, "fps: 5.0", "fps: fast", {"manifest.field error npc.slime.yaml:4"});
        row(sheet, "fps: 5.0", "fps: 0.5", {});
        row(sheet, "kind: npc", "kind: npc: x", {"manifest.syntax error npc.slime.yaml:2"});
        row(sheet, "kind: npc", "kind: npc\nloop: &a [*a]", {"file.limit error npc.slime.yaml:3"});
        row(sheet, "cell_size: 64", "cell_size: 32",
            {"cell.size error slime_idle_0.png", "cell.size error slime_idle_1.png"});
        row(sheet, "cell_size: 64", "cell_size: 48",
            {"manifest.field error npc.slime.yaml:3", "cell.size error slime_idle_0.png",
             "cell.size error slime_idle_1.png"});
        row(sheet, "id: npc.slime", "id: npc.ooze_slime",
            {"catalog.entry error manifest.yaml:3", "sheet.id error npc.slime.yaml:1"});
        row(sheet, "cells/npc/slime_idle_1", "../slime_idle_1",
            {"manifest.path error npc.slime.yaml:9", unused});
        row(sheet, "cells/npc/slime_idle_1", "/tmp/slime_idle_1",
            {"manifest.path error npc.slime.yaml:9", unused});
        row(sheet, "idle_1", "idle_9", {"file.unreadable error slime_idle_9.png", unused});
        row(sheet, "cells/npc/slime_idle_1", "./cells/npc/slime_idle_1", {});
        row(sheet, "- path: cells/npc/slime_idle_1.png", "- cells/npc/slime_idle_1.png",
            {"manifest.field error npc.slime.yaml:9", unused});
        row(manifest, "version: 1", "version: two", {"manifest.field error manifest.yaml:1"});
        row(manifest, "sheets:", "sheets:\n  - id: npc.slime\n    file: npc.slime.yaml",
            {"catalog.entry error manifest.yaml:5"});
        row(manifest, "sheets:", "sheets:\n  - id: npc.gone\n    file: npc.gone.yaml",
            {"catalog.entry error manifest.yaml:4"});
        row(manifest, "sheets:", "sheets:\n  - id: npc.out\n    file: ../npc.out.yaml",
            {"manifest.path error manifest.yaml:4"});
        row(manifest, "  - id: npc.slime\n    file: npc.slime.yaml", "# none",
            {"catalog.unlisted warning npc.slime.yaml:1"});
    }
    void aSpoiltFileIsNamedWithItsLine() {
        QFETCH(QString, file);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QTEST(TestCatalog().replace(file, from, to).lines(), "expected");
    }

    void anIdHasOnlyTheAllowedCharacters() {
        QCOMPARE(TestCatalog().addSheet("npc.Bat", {"idle"}).lines(),
                 QStringList{"sheet.id error npc.Bat.yaml:1"});
        QCOMPARE(TestCatalog().addSheet("paperdoll.bat-2_b", {"idle"}).lines(), QStringList());
    }

    void otherYamlIsNoSheet() {
        QCOMPARE(TestCatalog().write("palette.yaml", QByteArray("id: palette\ncolours: [red]\n")).lines(),
                 QStringList());
    }

    void aLinkOutOfTheCatalogIsNotFollowed() {
        TestCatalog catalog;
        const QString cell = catalog.path("cells/npc/slime_idle_1.png");
        QVERIFY(QFile::remove(cell) &&
                QFile::link(catalog.scratch().write("outside.png", cutOut({1, 0})), cell));
        QCOMPARE(catalog.lines(), QStringList{"manifest.path error npc.slime.yaml:9"});
    }

    void anAliasBombOrABrokenManifestHidesNoOtherSheet() {
        QByteArray bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 12; ++level) {
            bomb += QString("a%1: &a%1 [%2x]\n")
                        .arg(level)
                        .arg(QString("*a%1, ").arg(level - 1).repeated(9))
                        .toUtf8();
        }
        TestCatalog catalog;
        catalog.write("npc.slime.yaml", bomb).write("cells/static/terrain_sand_idle_0.png", noiseTile(1, 32));
        QCOMPARE(catalog.lines(), QStringList({"file.limit error npc.slime.yaml:7",
                                               "cell.size error terrain_sand_idle_0.png"}));
        catalog.write("manifest.yaml", bomb);
        QCOMPARE(catalog.lines().last(), "cell.size error terrain_sand_idle_0.png");
    }

    void aCellsFindingNamesItsSheetAndTheLineThatListsIt() {
        const Finding finding = TestCatalog()
                                    .write("cells/npc/slime_idle_1.png", encodeWebp(cutOut({1, 0})))
                                    .findings()
                                    .constFirst();
        QCOMPARE(finding.rule, rule::fileFormat);
        QCOMPARE(finding.sheet, "npc.slime");
        QCOMPARE(finding.place, "idle frame 1 (cells/npc/slime_idle_1.png, npc.slime.yaml:9)");
    }

    void aMissingCellKeepsItsTurn() {
        TestCatalog catalog;
        QFile::remove(catalog.path("cells/npc/slime_idle_0.png"));
        const Inspection slime = inspectPath(catalog.path("npc.slime.yaml"));
        QCOMPARE(linesOf(slime), QStringList{"file.unreadable error idle 0"});
        QCOMPARE(slime.skin.frameAt({0, 0}).metrics().visible.count, 0);
        QCOMPARE(slime.skin.frameAt({0, 1}).pixels(), cutOut({0, -1}));
    }

    void cellsOfTwoSizesAnimateOnOneBottomCentre() {
        TestCatalog catalog;
        catalog.write("cells/npc/slime_idle_0.png", cutOut({}, 32));
        const Animation animation = animationOf(inspectPath(catalog.path("npc.slime.yaml")).skin, 0);
        QCOMPARE(animation.size(), QSize(64, 64));
        QCOMPARE(animation.pictures[0].pixels.copy(16, 32, 32, 32), cutOut({}, 32));
    }

    void aCellsNameFollowsTheConventionLoosely_data() {
        QTest::addColumn<bool>("isNoted");
        QTest::newRow("cells/npc/slime_h1.png") << false;
        QTest::newRow("cells/npc/Slime_idle_1.png") << true;
        QTest::newRow("cells/static/slime_idle_1.png") << true;
        QTest::newRow("cells/npc/slime_second.png") << true;
        QTest::newRow("cells/npc/untitled_1.png") << true;
        QTest::newRow("slime_idle_1.png") << true;
    }
    void aCellsNameFollowsTheConventionLoosely() {
        TestCatalog catalog;
        QVERIFY(
            QFile::rename(catalog.path("cells/npc/slime_idle_1.png"), catalog.path(QTest::currentDataTag())));
        catalog.replace("npc.slime.yaml", "cells/npc/slime_idle_1.png", QTest::currentDataTag());
        QTEST(linesOf(catalog.findings()) == QStringList{"cell.name note idle 1"}, "isNoted");
    }

    void aPictureInACatalogIsJudgedAsItsSheetsKind() {
        TestCatalog catalog;
        catalog.write("cells/npc/slime_idle_0.png", noiseTile());
        QCOMPARE(linesOf(inspectPath(catalog.path("cells/npc/slime_idle_0.png"))),
                 QStringList{"cell.background error idle 0"});
        QCOMPARE(linesOf(inspectPath(catalog.path("cells/static/terrain_sand_idle_0.png"))), QStringList());
    }

    void theHeroIsAFourByTwoAtlas() {
        const Scratch folder;
        const QImage pixels = pixelsOf(meadowPath() + "/../player/hero.png");
        const Inspection hero = inspectPath(folder.write("hero.png", pixels));
        QCOMPARE(hero.contract.id, "flatland");
        QCOMPARE(linesOf(hero), QStringList());
        QCOMPARE(hero.skin.placeOf({1, 2}), "walk frame 2 (south)");
        QCOMPARE(hero.skin.frameAt({1, 2}).pixels(), pixels.copy(64, 32, 32, 32));
        QCOMPARE(inspectPath(folder.write("villain.png", pixels)).contract.id, "smolforge");
        VERIFY_CONTAINS(
            inspectPath(folder.write("hero.png", cutOut()), hero.contract).findings.first().detail,
            "not 128×64");
    }

    void neitherKindOfSkinPassesTheOthersContract() {
        QVERIFY(!passes(inspectPath(meadowPath() + "/npc.goblin.yaml", smolForge()).findings));
        QVERIFY(!passes(inspectPath(samplePath(), builtInContract(BuiltInContract::Flatland)).findings));
    }

    void theSampleCatalogHasNoFindings() {
        const SharedCatalog catalog = catalogAt(*findOneSkin(meadowPath()));
        QCOMPARE(linesOf(validateCatalog(catalog, std::nullopt)), QStringList());
        QCOMPARE(catalog->entryWithId("npc.goblin")->uses.first().behaviourStates->size(), 4);
    }
};

SKINSMITH_TEST(CatalogTest)

} // namespace skinsmith::test

#include "catalog_test.moc"
