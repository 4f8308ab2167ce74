#include "core/formats/flatland/catalog_reader.h"
#include "core/formats/flatland/state_resolver.h"
#include "tests/support/fixtures.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

namespace skinsmith::test {

class StateMappingTest : public QObject {
    Q_OBJECT

    static SpriteSheet sheetWith(const QString& kind, const QString& modes) {
        SpriteSheet sheet{.id = kind + ".x", .kind = kindByPrefix(kind)};
        for (const QString& mode : modes.split(' ')) {
            sheet.modes.append({mode});
        }
        return sheet;
    }

private slots:
    void aStateDrawsTheFirstModeThatAnswers_data() {
        QTest::addColumn<QStringList>("given");
        // The kind, its modes, "state=mode" or nothing, the state, and what that draws.
        for (const char* row : {"resource|full idle||available|idle",
                                "resource|idle harvest||harvesting|harvest",
                                "resource|idle harvest harvesting||harvesting|harvesting",
                                "resource|idle cooldown||depleted|cooldown",
                                "resource|idle depleted||cooldown|depleted",
                                "resource|idle depleted stump|cooldown=stump|depleted|stump",
                                "resource|idle stump|depleted=stump|cooldown|stump",
                                "resource|idle harvest||depleted|idle",
                                "npc|idle alert chase||pursue|chase",
                                "npc|idle alert chase||alert|alert",
                                "npc|idle alert||pursue|alert",
                                "npc|idle alert chase|pursue=chase|alert|alert",
                                "npc|idle pursue||chase|pursue",
                                "npc|rest graze||idle|graze",
                                "npc|idle flee||running|flee",
                                "npc|idle combat rage|combat=rage|combat|rage",
                                "npc|idle combat|combat=rage|combat|combat",
                                "npc|idle walk_north|walking=walk|walking|walk_north",
                                "npc|idle walker|walking=walk|walking|idle",
                                "npc|idle harvest||harvesting|idle",
                                "npc|rest idle||unheard-of|rest"}) {
            QTest::newRow(row) << QString(row).split('|');
        }
    }
    void aStateDrawsTheFirstModeThatAnswers() {
        QFETCH(QStringList, given);
        const SpriteUse use{.mappings = {{given[2].section('=', 0, 0), given[2].section('=', 1)}}};
        QCOMPARE(resolveState(sheetWith(given[0], given[1]), &use, given[3]).mode, given[4]);
    }

    void aWindUpOverridesAnyState() {
        const SpriteUse use{.file = "../content/npcs.yaml", .mappings = {{"telegraph", "glow", 7}}};
        const ModeChoice choice =
            resolveState(sheetWith("npc", "idle combat glow"), &use, "combat", WindUp::Active);
        QCOMPARE(choice.mode, "glow");
        QCOMPARE(choice.reason,
                 "A wind-up makes the key “telegraph”. npcs.yaml:7 maps “telegraph” to “glow”.");
        QCOMPARE(resolveState(sheetWith("npc", "idle combat"), nullptr, "combat", WindUp::Active).mode,
                 "idle");
    }

    void contentIsHeldToTheGamesValidator_data() {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* yaml, const char* expected = "") {
            QTest::newRow(name) << QByteArray(yaml) << expected;
        };
        row("sound", "tile_id: npc.slime\nsprite_modes:\n  graze: idle\n");
        row("empty and no sheet", "sprite_modes: {}\n");
        row("no tile_id", "name: x\nsprite_modes:\n  idle: idle\n", "content.mapping error a.yaml:2");
        row("unknown sheet", "tile_id: npc.bat\nsprite_modes:\n  idle: idle\n",
            "content.mapping error a.yaml:1");
        row("unknown sheet, unmapped", "tile_id: npc.bat\n", "content.mapping warning a.yaml:1");
        row("unknown mode, deep down",
            "a:\n  - b:\n      tile_id: npc.slime\n      sprite_modes:\n        idle: doze\n",
            "content.mapping error a.yaml:5");
        row("unknown key", "tile_id: npc.slime\nsprite_modes:\n  sulking: idle\n",
            "content.mapping warning a.yaml:3");
        row("a behaviour's key", "tile_id: npc.slime\nbehavior_ref: moody\nsprite_modes:\n  sulking: idle\n");
        row("paperdoll preferred",
            "tile_id: npc.slime\npaperdoll_ref: knight\nsprite_modes:\n  work: rest\n");
        row("no such paperdoll", "tile_id: npc.slime\npaperdoll_ref: page\nsprite_modes:\n  work: rest\n",
            "content.mapping error a.yaml:4");
        row("a list of modes", "tile_id: npc.slime\nsprite_modes: [idle]\n", "manifest.field error a.yaml:2");
        row("a later document", "a: 1\n---\ntile_id: npc.slime\nsprite_modes: {idle: doze}\n",
            "content.mapping error a.yaml:4");
        row("a stray comma", "{a: 1}\n,\n", "manifest.syntax error a.yaml:2");
        row("merged", "base: &b {tile_id: npc.slime}\nboss:\n  <<: *b\n  sprite_modes: {idle: idle}\n");
        row("broken", "a: b: c\n", "manifest.syntax error a.yaml:1");
    }
    void contentIsHeldToTheGamesValidator() {
        QFETCH(QByteArray, yaml);
        TestCatalog catalog;
        catalog.addSheet("paperdoll.knight", {"idle", "rest"})
            .content("ai/moody.yaml", "states: [sulking]\n")
            .content("a.yaml", yaml);
        QTEST(catalog.lines().join(", "), "expected");
    }

    void aBehavioursStatesAreReadInAnyShape_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("yaml");
        QTest::newRow("by stem") << "ai/lazy.yml" << QByteArray("states: [idle, doze]");
        QTest::newRow("by id, as a map")
            << "all.yaml"
            << QByteArray(
                   "- id: lazy\n  states:\n    idle:\n    doze: {next: idle}\n- id: keen\n  states: [run]");
        QTest::newRow("by key, as maps")
            << "all.yaml" << QByteArray("lazy:\n  states:\n    - id: idle\n    - name: doze");
    }
    void aBehavioursStatesAreReadInAnyShape() {
        QFETCH(QString, file);
        QFETCH(QByteArray, yaml);
        TestCatalog catalog;
        catalog.content(file, yaml).content("npcs.yaml", "tile_id: npc.slime\nbehavior_ref: lazy\n");
        const CatalogEntry slime = readCatalog(catalog.path(), catalog.contentPath()).entries.constFirst();
        QCOMPARE(statesOf(slime.sheet, &slime.uses.first()).first(3),
                 QStringList({"idle", "doze", "walking"}));
        QCOMPARE(catalog.lines(), QStringList{"sheet.modes note npc.slime.yaml:5"});
        VERIFY_CONTAINS(catalog.findings().constFirst().detail, "draw “idle”: doze.");
    }

    void modesAreNotedWhenMissingOrOutOfReach_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("modes");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* id, const char* modes, const char* words = "") {
            QTest::addRow("%s: %s", id, modes) << id << modes << words;
        };
        row("resource.ore", "idle harvest");
        row("resource.ore", "idle harvest cooldown");
        row("resource.ore", "idle", "its kind: harvest");
        row("container.box", "closed open");
        row("container.box", "closed", "its kind: open");
        row("building.door", "closed open");
        row("building.door_open", "idle");
        row("building.gate", "open", "its kind: closed");
        row("npc.bat", "idle alert chase combat telegraph walking_north walking_south");
        row("npc.bat", "idle combat", "no “telegraph” mode");
        row("npc.bat", "idle dance", "draws: dance");
        row("other.fx", "spark fizz");
    }
    void modesAreNotedWhenMissingOrOutOfReach() {
        QFETCH(QString, id);
        QFETCH(QString, modes);
        QFETCH(QString, words);
        const Findings findings = TestCatalog().addSheet(id, modes.split(' ')).findings();
        QCOMPARE(linesOf(findings), words.isEmpty() ? QStringList() : QStringList{"sheet.modes note"});
        VERIFY_CONTAINS(findings.value(0).detail, words);
    }

    void theSnippetPassesAsContent() {
        const QString snippet = contentSnippet(sheetWith("resource", "idle harvest cooldown"), nullptr);
        QCOMPARE(snippet, "tile_id: resource.x\nsprite_modes:\n  available: idle\n  harvesting: harvest\n  "
                          "depleted: cooldown\n");
        QCOMPARE(TestCatalog()
                     .addSheet("resource.x", {"idle", "harvest", "cooldown"})
                     .content("ore.yaml", snippet.toUtf8())
                     .lines(),
                 QStringList());
    }
};

SKINSMITH_TEST(StateMappingTest)

} // namespace skinsmith::test

#include "state_mapping_test.moc"
