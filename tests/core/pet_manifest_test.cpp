#include "core/edit/timeline_edits.h"
#include "core/formats/pet/pet_format.h"
#include "core/packaging/install.h"
#include "core/playback/cue.h"
#include "core/playback/state_wheel.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QRandomGenerator>
#include <QStringEncoder>

namespace skinsmith::test {

class PetManifestTest : public QObject {
    Q_OBJECT

    BakedProject pet(const QByteArray& manifest, int version = 1) {
        return inspectPath(m_scratch.writePet("pet", manifest, version));
    }

    static void row(const char* name, const QByteArray& manifest, const QString& rule = {},
                    const QString& words = {}) {
        QTest::newRow(name) << manifest << rule << words;
    }

    static QByteArray animation(const QByteArray& keys) {
        return json("{'animations': {'spin': {") + keys + "}}}";
    }

    static QByteArray grid(const QByteArray& width, int height, int columns, int rows) {
        return QString(json("{'frame': {'width': %1, 'height': %2, 'columns': %3, 'rows': %4}}"))
            .arg(QString(width))
            .arg(height)
            .arg(columns)
            .arg(rows)
            .toUtf8();
    }

    Scratch m_scratch;

private slots:
    void eachRefusalHasItsRule_data() {
        QTest::addColumn<QByteArray>("manifest");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("words");
        row("no keys", "{}");
        row("unknown keys, repeated", json("{'kind': 1, 'kind': {'id': [1, 2]}}"));
        row("null and blank", json("{'id': null, 'displayName': ' ', 'spritesheetPath': '', 'frame': null}"));
        row("CRLF", "{\r\n\"id\": \"a\"\r\n}\r\n");
        row("comment marks in text", "{\"description\": \"a // b /* c */ ,] \\\" ,}\"}");
        row("empty file", "", "file.unreadable", "empty");
        row("BOM", "\xef\xbb\xbf{}", "manifest.bom", "byte-order mark");
        row("UTF-16",
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom).encode(u"{}"),
            "manifest.syntax", "UTF-16");
        row("Latin-1", "{\"id\": \"caf\xe9\"}", "manifest.syntax", "not UTF-8");
        row("comment", "{\n  // mine\n}", "manifest.syntax", "line 2, column 3: JSON has no comments");
        row("trailing comma", "{\"id\": \"é\",\n}", "manifest.syntax", "line 1, column 11");
        row("missing comma", "{\n\"id\": \"a\"\n\"x\": 1}", "manifest.syntax", "line 3");
        row("broken off", json("{'id': 'a"), "manifest.syntax", "line 1");
        row("text after a NUL", QByteArray("{}\0x", 4), "manifest.syntax", "NUL");
        row("64 levels", json("{'a':") + QByteArray(63, '[') + QByteArray(63, ']') + '}');
        row("65 levels", json("{'a':") + QByteArray(64, '[') + QByteArray(64, ']') + '}', "file.limit",
            "64 levels");
        row("over 4 MB", "{}" + QByteArray(qsizetype{4} * 1024 * 1024, ' '), "file.limit", "4 MB");
        row("a list", "[]", "manifest.field", "not a list");
        row("repeated key", "{\"id\": \"a\",\n\"id\": \"b\"}", "manifest.field",
            "pet.json:2: “id” is repeated");
        row("mistyped id", json("{'id': 7}"), "manifest.field", "must be text, not 7");
        row("mistyped path", json("{'spritesheetPath': ['a']}"), "manifest.field", "spritesheetPath");
        row("null animations", json("{'animations': null}"), "manifest.field", "“animations” cannot be null");
        row("null fallback", animation(json("'frames': [0], 'fallback': null")), "manifest.field",
            "fallback” cannot be null");
        row("null rate and loop", animation(json("'frames': [0], 'fps': null, 'loop': null")));
        row("UTF-16 with no mark", QStringEncoder(QStringConverter::Utf16BE).encode(u"{}"), "manifest.syntax",
            "UTF-16");
        row("commas before comments", "{\"a\": [1, /* ] */], // }\n}", "manifest.syntax",
            "JSON has no comments");
        row("render mode", json("{'renderMode': 'terminal-image'}"));
        row("null render mode", json("{'renderMode': null}"), "manifest.field", "not null");
        row("misspelt render mode", json("{'renderMode': 'Terminal-Image'}"), "manifest.field",
            "ansi-half-block");
        row("version 1", json("{'spriteVersionNumber': 1}"));
        row("version 2 on a short sheet", json("{'spriteVersionNumber': 2}"), "atlas.version", "to 1");
        row("version 3", json("{'spriteVersionNumber': 3}"), "manifest.field", "1 or 2");
        row("dotted name", json("{'spritesheetPath': './spritesheet.webp'}"));
        row("absolute path", json("{'spritesheetPath': '/tmp/a.webp'}"), "manifest.path", "is absolute");
        row("drive letter", json("{'spritesheetPath': 'C:\\\\a.webp'}"), "manifest.path", "is absolute");
        row("out and back in", json("{'spritesheetPath': '../pet/spritesheet.webp'}"), "manifest.path",
            "“..”");
        row("two dots in a name", json("{'spritesheetPath': 'a..b.webp'}"), "file.unreadable", "missing");
        row("wrong extension", json("{'spritesheetPath': 'spritesheet.png'}"), "file.unreadable",
            "There is a “spritesheet.webp”");
        row("the atlas's grid", grid("192", 208, 8, 9));
        row("a real number", grid("192.0", 208, 8, 9), "manifest.field", "whole number 192, not 192.0");
        row("a number as text", grid("\"192\"", 208, 8, 9), "manifest.field", "frame.width");
        row("negative", grid("-192", 208, 8, 9), "manifest.field", "frame.width");
        row("no rows", json("{'frame': {'width': 192, 'height': 208, 'columns': 8}}"), "manifest.field",
            "frame.rows");
        row("zero", grid("0", 208, 8, 9), "avatar.grid", "zero");
        row("does not cover", grid("192", 208, 8, 8), "avatar.grid", "1536×1664");
        row("288 frames", grid("96", 104, 16, 18), "avatar.grid", "256");

        row("last index", animation(json("'frames': [0, 69], 'fps': 60, 'loop': false, 'fallback': ''")));
        row("fractional rate", animation(json("'frames': [0, 1], 'fps': 0.5, 'fallback': 'bounce'")));
        row("a held frame", animation(json("'frames': [3, 3, 3]")));
        row("no frames", animation(json("'frames': []")), "avatar.animation", "no frames");
        row("past the grid", animation(json("'frames': [0, 72]")), "avatar.animation", "last frame is 71");
        row("zero fps", animation(json("'frames': [0], 'fps': 0")), "avatar.animation", "0 fps");
        row("too fast", animation(json("'frames': [0], 'fps': 60.5")), "avatar.animation", "60.5 fps");
        row("overflowing duration", animation(json("'frames': [0], 'fps': 1e-30")), "avatar.animation",
            "fps");
        row("loop as text", animation(json("'frames': [0], 'loop': 'true'")), "manifest.field",
            "true or false");
        row("unknown fallback on a loop", animation(json("'frames': [0], 'fallback': 'nap'")),
            "avatar.fallback", "“nap”");
        row("a package's name as fallback", animation(json("'frames': [0], 'fallback': 'celebrate'")),
            "avatar.fallback", "celebrate");
    }
    void eachRefusalHasItsRule() {
        QFETCH(QByteArray, manifest);
        QFETCH(QString, rule);
        QFETCH(QString, words);
        const Findings findings = pet(manifest).findings;
        QCOMPARE(linesOf(findings), rule.isEmpty() ? QStringList() : QStringList{rule + " error"});
        if (!findings.isEmpty()) {
            VERIFY_CONTAINS(findings[0].message(), words);
        }

        // The same holds for an avatar, whose runtime knows no sheet versions.
        QStringList asAvatar = linesOf(inspectPath(m_scratch.write("pet/avatar.json", manifest)));
        asAvatar.removeAll("avatar.coverage note");
        QCOMPARE(asAvatar, manifest.contains("spriteVersionNumber") ? QStringList() : linesOf(findings));
    }

    void smolForgeWeighsTheManifestDifferently() {
        const QString folder = m_scratch.writePet("pet", "\xef\xbb\xbf" + animation(json("'frames': [99]")));
        QCOMPARE(exactLinesOf(inspectPath(folder, smolForge())), {"manifest.bom warning"});
    }

    void aTallSheetNeedsItsVersion() {
        QCOMPARE(exactLinesOf(pet("{}", 2)), {"atlas.version error"});
        QCOMPARE(exactLinesOf(pet(json("{'spriteVersionNumber': 2}"), 2)), {"atlas.version note"});
        QCOMPARE(exactLinesOf(pet(json("{'id': 'a' 'spriteVersionNumber': 2}"), 2)),
                 {"manifest.syntax error"});
    }

    void anAliasMustFitTheGridToo() {
        const auto redeclaring = [&](const QByteArrayList& names) {
            return pet(
                json("{'frame': {'width': 1536, 'height': 1872, 'columns': 1, 'rows': 1}, 'animations': {'" +
                     names.join("': {'frames': [0]}, '") + "': {'frames': [0]}}}"));
        };
        const QByteArrayList clips =
            QByteArray("idle running-right running-left waving jumping failed waiting running review")
                .split(' ');
        const Findings refusals = redeclaring(clips).runtimeRefusals();
        QCOMPARE(linesOf(refusals), {"avatar.animation error"});
        VERIFY_CONTAINS(refusals[0].detail, "move_right, move_left, wave, bounce, sad.");
        QVERIFY(redeclaring(clips + QByteArray("move_right move_left wave bounce sad").split(' '))
                    .runtimeRefusals()
                    .isEmpty());
    }

    void anOwnGridKeepsTheDefaultAnimationsThroughAnEdit() {
        Document document(pet(json("{'frame': {'width': 96, 'height': 208, 'columns': 16, 'rows': 9}, "
                                   "'animations': {'review': {'frames': [1, 2]}}}")),
                          {});
        const auto clipNamed = [&](const char* name) {
            return document.skin().clips[runtimeClip(document.skin(), name).value()];
        };
        QCOMPARE(clipNamed("idle").stepCount(), 6);
        QCOMPARE(clipNamed("waiting").steps[0].frame, 48);
        QCOMPARE(clipNamed("review").stepCount(), 2);

        const QImage sheet = document.skin().sheet->pixels;
        QVERIFY(applyTo(
            document, setDuration(document.baked(), {*runtimeClip(document.skin(), "review"), {0, 1}}, 50)));
        QCOMPARE(clipNamed("review").durationMs(), 100);
        QVERIFY(!clipNamed("waiting").isDeclared);
        QCOMPARE(document.skin().sheet->pixels, sheet);
    }

    void aClientRepeatsARowAndLoopsADeclaredAnimation() {
        const BakedProject own =
            pet(json("{'animations': {'review': {'frames': [1, 2], 'fps': 10}, 'failed': "
                     "{'frames': [3], 'fps': 10, 'loop': false}}}"));
        const auto frameAt = [&](const char* name, double ms) {
            return own.skin.poolIndexOf(
                cueAt(own.skin, *runtimeClip(own.skin, name), {.client = own.contract.clientTiming}, ms)
                    .frame);
        };
        QCOMPARE(frameAt("review", 60'150), 2);
        QCOMPARE(frameAt("waiting", 3 * 1010 - 1), 53);
        QCOMPARE(frameAt("waiting", 3 * 1010 + 6 * 280 - 1), 0);
        QCOMPARE(frameAt("failed", 99), 3);
        QCOMPARE(frameAt("failed", 6 * 280 + 1), 1);
    }

    void keysThatNoClientReadsDoNotBlockAVersion2Pet_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("rule");
        QTest::newRow("grid") << json("'frame': {'width': 192, 'height': 208, 'columns': 8, 'rows': 9}")
                              << "avatar.grid";
        QTest::newRow("mistyped grid") << json("'frame': 3") << "manifest.field";
        QTest::newRow("null") << json("'animations': null") << "manifest.field";
        QTest::newRow("index") << json("'animations': {'a': {'frames': [99]}}") << "avatar.animation";
        QTest::newRow("fallback") << json("'animations': {'a': {'frames': [0], 'fallback': 'b'}}")
                                  << "avatar.fallback";
        QTest::newRow("render mode") << json("'renderMode': 'smooth'") << "manifest.field";
        QTest::newRow("half blocks") << json("'renderMode': 'ansi-half-block'") << "manifest.field";
    }

    void keysThatNoClientReadsDoNotBlockAVersion2Pet() {
        QFETCH(QByteArray, keys);
        QFETCH(QString, rule);
        const BakedProject own = pet(json("{'spriteVersionNumber': 2, ") + keys + '}', 2);
        QCOMPARE(linesOf(own).filter(rule), {rule + " warning"});
        QVERIFY(passes(own.findings) && own.skin.findClip("look"));
        const Scratch home;
        const Outcome installed = installPet(own.skin, home.path());
        QCOMPARE(installed.kind, Outcome::Kind::Done);
        VERIFY_CONTAINS(installed.details.join(' '), "the terminal client does not");
    }

    void otherKeysStillBlockAVersion2Pet() {
        const Scratch home;
        QCOMPARE(installPet(pet(json("{'spriteVersionNumber': 2, 'id': 7}"), 2).skin, home.path()).kind,
                 Outcome::Kind::Refused);
    }

    void installingSaysThatAPetNamedDisabledIsHidden() {
        const Scratch home;
        VERIFY_CONTAINS(installPet(pet(json("{'id': 'disabled'}")).skin, home.path()).details.join(' '),
                        "hides the id");
        QCOMPARE(installPet(pet(json("{'id': 'enabled'}")).skin, home.path()).details, QStringList());
    }

    void identityFallsBackToTheFolder() {
        QCOMPARE(pet("{}").skin.identity.name, "pet");
        QCOMPARE(pet(json("{'id': ' moss '}")).skin.identity.name, "moss");
        const Skin skin = pet(json("{'displayName': '米粉', 'tags': [], 'kind': 1}")).skin;
        QCOMPARE(skin.identity.name, "米粉");
        QCOMPARE(skin.extraKeys, QStringList({"tags", "kind"}));
    }

    void aBrokenManifestStillOpensWhatIsClear() {
        const Skin skin = pet("{ /* mine */ \"displayName\": \"Moss\", }").skin;
        QCOMPARE(skin.identity.name, "Moss");
        QCOMPARE(skin.clipCount(), 9);
        QCOMPARE(pet("nonsense").skin.clipCount(), 9);
    }

    void aLinkOutOfTheFolderIsNeverOpened() {
        const QString outside = m_scratch.writePet("elsewhere") + "/spritesheet.webp";
        const QString folder = m_scratch.writePet("linked", json("{'spritesheetPath': 'link.webp'}"));
        QVERIFY(QFile::link(outside, folder + "/link.webp"));
        QCOMPARE(linesOf(inspectPath(folder)), {"manifest.path error"});
        QVERIFY(!inspectPath(folder).skin.hasFrames());

        QVERIFY(QFile::remove(folder + "/link.webp") &&
                QFile::link("spritesheet.webp", folder + "/link.webp"));
        QCOMPARE(linesOf(inspectPath(folder)), QStringList());
    }

    void onlyAtlasSizeJudgesAnImageModeSheet() {
        const QString folder = m_scratch.writePet("half", grid("192", 208, 8, 9));
        m_scratch.write("half/spritesheet.webp", TestAtlas().image().scaled(768, 936));
        QCOMPARE(linesOf(inspectPath(folder)), {"atlas.size error"});
    }

    void aSmallStripIsToldWhichKeyItLacks() {
        const QString folder = m_scratch.writePet("strip");
        m_scratch.write("strip/spritesheet.webp", TestAtlas().image().copy(50, 20, 96, 24));
        VERIFY_CONTAINS(inspectPath(folder).findings.value(0).detail, "renderMode");
    }

    void declaredAnimationsPlayAndMayUseSpareCells() {
        const QString folder =
            m_scratch.writePet("own", animation(json("'frames': [6, 0, 6], 'fps': 4, 'loop': false")));
        m_scratch.write("own/spritesheet.webp", TestAtlas().pose(Idle, 6, TestAtlas::body).image());
        const BakedProject inspection = inspectPath(folder);
        QCOMPARE(linesOf(inspection), QStringList());
        const Clip& spin = inspection.skin.clips.last();
        QCOMPARE(spin.id, "spin");
        QCOMPARE(spin.durationMs(), 750.0);
        QCOMPARE(spin.steps[0].frame, spin.steps[2].frame);
        QCOMPARE(spin.playback, Playback::Once);
        QCOMPARE(linesOf(inspectPath(folder, smolForge())), {"atlas.unused-cell error idle 6"});
    }

    void damagedTextAlwaysGivesFramesOrAnError() {
        const QByteArray sound =
            json("{'id': 'a', 'frame': {'width': 192, 'height': 208, 'columns': 8, 'rows': 9}, 'animations': "
                 "{'spin': {'frames': [0, 1], 'fps': 4, 'fallback': 'idle'}}}");
        const QString folder = m_scratch.writePet("damaged");
        m_scratch.write("damaged/spritesheet.webp", TestAtlas().image().copy(50, 20, 96, 24));
        QRandomGenerator random(3);
        const QByteArray noise("{}[],:\"\\/*-.09e \n\xff");
        for (int round = 0; round < 300; ++round) {
            QByteArray text = sound;
            text.replace(random.bounded(text.size()), random.bounded(3),
                         QByteArray(1, noise.at(random.bounded(noise.size()))));
            m_scratch.write("damaged/pet.json", text);
            const BakedProject inspection = inspectPath(folder);
            QVERIFY2(inspection.skin.hasFrames() || !inspection.whyUnopened().message.isEmpty(),
                     text.constData());
        }
    }
};

SKINSMITH_TEST(PetManifestTest)

} // namespace skinsmith::test

#include "pet_manifest_test.moc"
