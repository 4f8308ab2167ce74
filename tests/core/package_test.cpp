#include "core/formats/package/package_format.h"
#include "core/formats/package/package_rules.h"
#include "core/formats/package/profile_coverage.h"
#include "core/formats/sidecar.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace skinsmith::test {

class PackageTest : public QObject {
    Q_OBJECT

    /// Without the note that the game profile is not covered, which nearly every package has.
    static QStringList problemsOf(const QString& path) {
        QStringList lines = linesOf(inspectPath(path));
        lines.removeOne("package.profile note");
        return lines;
    }

    static QStringList namesOf(const Skin& skin) {
        QStringList names;
        std::ranges::transform(skin.clips, std::back_inserter(names), &Clip::name);
        return names;
    }

private slots:
    void itOpensFromAnywhereWithin() {
        const Scratch scratch;
        const QString root = scratch.writePackage("moss");
        QVERIFY(writeTree(root + "/dist", treeOf(root + "/source")) && QDir().mkpath(root + "/qa/previews"));
        for (const char* part : {"", "/", "/source", "/source/skin.json", "/source/strips", "/qa/previews",
                                 "/dist", "/dist/strips", "/.."}) {
            const Inspection package = inspectPath(root + part);
            QCOMPARE(package.skin.format, &packageFormat());
            QCOMPARE(package.skin.entryPath.contains("/dist/"), QString(part).startsWith("/dist"));
            QCOMPARE(linesOf(package), {"package.profile note"});
            QCOMPARE(sidecarPathOf(package.skin.entryPath), root + "/source/skin.skinsmith.json");
        }
    }

    void eachManifestMistakeHasItsRule_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("finding");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* from, const char* to, const char* finding = "",
                            const char* words = "") {
            QTest::newRow(name) << QByteArray(from) << QByteArray(to) << finding << words;
        };
        constexpr const char* field = "manifest.field error";
        constexpr const char* wave = "[140, 140, 140, 280]";
        row("unknown keys", "'id'", "'mine': [1], 'mine': 2, 'id'");
        row("last poster", wave, "[140, 140, 140, 280], 'poster': 3, 'playback': 'hold'");
        row("poster past the end", wave, "[140, 140, 140, 280], 'poster': 4", field,
            "skin.json:8: “actions.wave[0].poster” must be a whole number from 0 to 3");
        row("unknown playback", wave, "[140, 140, 140, 280], 'playback': 'bounce'", field,
            "loop, once, hold");
        row("zero duration", wave, "[140, 0, 140, 280]", field, "durationsMs[1]");
        row("no durations", wave, "[]", field, "is empty");
        row("too few durations", wave, "[140, 140, 280]", "package.strip error wave",
            "768×208, but “durationsMs” lists 3 frames");
        row("no id", "'id': 'blocks',", "", field, "“id” is missing");
        row("blank name", "'Blocks'", "' '", field, "“name” is missing or empty");
        row("no schema", "'schema': 'skinsmith.skin/1',", "", field, "“schema” is missing");
        row("newer schema", "skin/1", "skin/2", field, "the newest");
        row("repeated action", "'wait':", "'wave': [], 'wait':", field, "“actions.wave” is repeated");
        row("other anchor", "[96, 192]", "[96, 191]", field, "must be the contract’s");
        row("other badge", "'id'", "'badge': 'crest', 'id'", field, "emblem, blank, none");
        row("unknown profile", "['product']", "['product', 'kiosk']", field, "“kiosk” is not a profile");
        row("declared with gaps", "['product']", "['product', 'game']", "package.profile error",
            "lacks jump, fall, land, attack, hurt, defeat");
        row("atlas name", "'wave':", "'waving':", "package.profile error", "“waving” is called “wave”");
        row("unconfirmed", "true", "false", "package.rights note", "only a declaration");
        row("no licence", "'license': 'CC0-1.0',", "", "package.rights note", "No licence");
        row("missing strip", "strips/wave.png", "strips/gone.png", "file.unreadable error",
            "strips/gone.png: The file is missing");
        row("escaping strip", "strips/wave.png", "../source/strips/wave.png", "manifest.path error",
            "not opened");
    }
    void eachManifestMistakeHasItsRule() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, finding);
        QFETCH(QString, words);
        const Scratch scratch;
        const QString root = scratch.writePackage("moss", from, to);
        QCOMPARE(problemsOf(root), finding.isEmpty() ? QStringList() : QStringList{finding});
        const Inspection package = inspectPath(root);
        QVERIFY(package.skin.clipCount() >= 8);
        QVERIFY(std::ranges::any_of(package.findings,
                                    [&](const Finding& found) { return found.message().contains(words); }));
    }

    void aStripHasAtMostEightFrames() {
        const Scratch scratch;
        const QString root =
            scratch.writePackage("moss", "[140, 140, 140, 280]", "[9, 9, 9, 9, 9, 9, 9, 9, 9]");
        scratch.write("moss/source/strips/wave.png", TestAtlas().image().copy(0, 208, 9 * 192, 208));
        QCOMPARE(problemsOf(root), {"package.strip error wave"});
        QCOMPARE(inspectPath(root).skin.clips[Waving].stepCount(), 9);
    }

    void pixelRulesJudgeEveryVariant() {
        const Scratch scratch;
        const QString root = scratch.writePackage(
            "moss", "[140, 140, 140, 280]}",
            "[140, 140, 140, 280]}, {'variant': 'v02', 'strip': 'late.webp', 'durationsMs': [90, 90]}");
        scratch.write(
            "moss/source/late.webp",
            TestAtlas().pose(Idle, 1, TestAtlas::body.translated(0, -5)).image().copy(0, 0, 384, 208));
        const Inspection package = inspectPath(root);
        QCOMPARE(namesOf(package.skin).mid(2, 4),
                 QStringList({"walk-left", "wave.v01", "wave.v02", "celebrate"}));
        QCOMPARE(package.skin.findClip("waving"), 3);
        QCOMPARE(package.skin.findClip("waving.v02"), 4);
        const Finding& finding = package.findings.first();
        QCOMPARE(
            QStringList({idOf(finding.rule), finding.clipId, finding.variant, finding.file, finding.place}),
            QStringList({"geometry.baseline", "wave", "v02", "late.webp", "wave.v02 frame 1"}));
    }

    void eachStripsFileIsChecked() {
        const Scratch scratch;
        const QString root = scratch.writePackage("moss", "strips/wave.png", "wave.webp");
        scratch.write("moss/source/wave.webp", bytesOf(root + "/source/strips/wave.png"));
        QCOMPARE(problemsOf(root), {"file.format error"});
    }

    void onlyIdleIsTheRestingClip() {
        const Scratch scratch;
        const QString root = scratch.writePackage("moss", "'idle':", "'nap':");
        scratch.write("moss/source/strips/walk-right.png",
                      TestAtlas().poseRow(RunRight, {66, 92, 60, 100}).strip(RunRight));
        const Inspection package = inspectPath(root);
        QCOMPARE(exactLinesOf(package).filter(QRegularExpression("error|warning")),
                 {"package.profile error"});
        QCOMPARE(namesOf(package.skin).last(), "nap");
        QCOMPARE(profileCoverage(package.skin, package.contract).first().missing, {"idle"});
    }

    void bareStripsAreMatchedByName() {
        const Scratch scratch;
        const TestAtlas atlas;
        scratch.write("loose/Moss_Running_Right.png", atlas.strip(RunRight));
        scratch.write("loose/moss-idle.v02.png", atlas.strip(Waving));
        scratch.write("loose/moss-idle.webp", atlas.strip(Idle));
        scratch.write("loose/moss-cover.png", atlas.strip(Idle));
        const Inspection strips = inspectPath(scratch.path("loose"));
        QCOMPARE(namesOf(strips.skin), QStringList({"idle.v01", "idle.v02", "walk-right"}));
        QCOMPARE(strips.skin.clips[0].durationMs(), 1100.0);
        QVERIFY(passes(strips.findings));
        QCOMPARE(strips.findings.last().rule, rule::packageAssumed);
        VERIFY_CONTAINS(strips.findings.last().detail, "Moss_Running_Right.png as walk-right");
        VERIFY_CONTAINS(strips.findings.last().detail, "ignored moss-cover.png");
    }

    void aPileOfAtlasesIsNotOneSkin() {
        const Scratch scratch;
        for (const char* name : {"cat.png", "dog.png", "wave.png"}) {
            scratch.write(name, QByteArray("x"));
        }
        QCOMPARE(findSkins(scratch.path())->size(), 3);
    }

    void anotherDialectOpensByFileNames() {
        const Scratch scratch;
        const QString root = scratch.writePackage("moss");
        scratch.write("moss/source/skin.json",
                      json("{'schemaVersion': 4, 'displayName': 'Theirs', 'clips': []}"));
        const Inspection package = inspectPath(root);
        QCOMPARE(package.skin.identity.name, "Theirs");
        QCOMPARE(package.skin.clipCount(), 9);
        QCOMPARE(problemsOf(root), QStringList({"package.rights note", "package.assumed note"}));

        QVERIFY(QDir(root + "/source/strips").removeRecursively());
        VERIFY_CONTAINS(openSkin(root).error().message, "no image beside it is named after an action");
    }
};

SKINSMITH_TEST(PackageTest)

} // namespace skinsmith::test

#include "package_test.moc"
