#include "core/packaging/conversion.h"
#include "core/rules/named_rules.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace skinsmith::test {

class CorpusTest : public QObject {
    Q_OBJECT

    static QString petPath(const QString& name) {
        return qEnvironmentVariable("SKINSMITH_CORPUS") + "/pets/" + name;
    }

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("SKINSMITH_CORPUS")) {
            QSKIP("SKINSMITH_CORPUS is not set, so the tests on real skins are skipped.");
        }
    }

    void realPetsGetTheirKnownFindings_data() {
        QTest::addColumn<QStringList>("rules");
        QTest::addColumn<int>("hiddenPixels");
        const auto row = [](const char* pet, const QStringList& rules, int hiddenPixels = 0) {
            QTest::newRow(pet) << rules << hiddenPixels;
        };
        row("frankie", {});
        row("pixel-duck", {});
        row("sapling", {"pixel.hidden-rgb"}, -1);
        row("mi-fen", {"pixel.hidden-rgb"}, 871'577);
        row("tigris-whippet", {"pixel.hidden-rgb"}, 1'347'594);
        row("yuzubou", {"pixel.hidden-rgb"}, 1'166'207);
        row("hajimi", {"atlas.unused-cell"});
        row("shian-helper", {"atlas.unused-cell"});
        row("bella", {"atlas.version"});
        row("carrot-half", {"atlas.size"});
        row("kiln", {"geometry.cell-edge", "atlas.version"});
        row("grove-evo", {"geometry.cell-edge", "atlas.version"});
        for (const char* sound : {"minty", "gudong", "aetherwing"}) {
            row(sound, {"atlas.version"});
        }
    }
    void realPetsGetTheirKnownFindings() {
        QFETCH(QStringList, rules);
        QFETCH(int, hiddenPixels);
        const Inspection pet = inspectPath(petPath(QTest::currentDataTag()));
        QStringList found;
        for (const FindingGroup& group : groupFindings(pet.findings)) {
            if (group.rule < rule::motionMirrored) {
                found.append(idOf(group.rule));
            }
        }
        QCOMPARE(found, rules);

        int hidden = 0;
        for (const Finding& finding : pet.findings) {
            hidden += finding.rule == rule::pixelHiddenRgb ? finding.count.value_or(0) : 0;
        }
        // What a lossy file hides depends on the decoder.
        QVERIFY(hiddenPixels < 0 ? hidden > 100'000 : hidden == hiddenPixels);

        const Findings strict = inspect(pet.skin, smolForge()).findings;
        QCOMPARE(std::ranges::count(strict, rule::geometrySafeBounds, &Finding::rule) > 0,
                 pet.skin.isCutIntoCells());
    }

    void realPetsGetTheirVisualFaults_data() {
        QTest::addColumn<QString>("found");
        QTest::addColumn<QString>("spared");
        QTest::newRow("frankie") << "mirrored reversed fringe scale-pop jitter no-lift facing"
                                 << "shadow palette prop";
        QTest::newRow("sapling") << "mirrored reversed fringe no-lift" << "shadow detached";
        QTest::newRow("mi-fen") << "mirrored reversed fringe no-lift facing" << "shadow palette";
        QTest::newRow("tigris-whippet") << "mirrored reversed fringe scale-pop no-lift" << "shadow facing";
        QTest::newRow("yuzubou") << "no-lift" << "mirrored shadow palette";
        QTest::newRow("hajimi") << "shadow mirrored no-lift prop" << "fringe reversed scale-pop jitter";
        QTest::newRow("shian-helper")
            << "detached scale-pop prop no-gait" << "no-lift reversed wrong-facing fringe";
        QTest::newRow("pixel-duck") << "same-facing duplicate-clip no-lift" << "mirrored scale-pop fringe";
        QTest::newRow("minty") << "mirrored" << "reversed fringe no-lift";
        QTest::newRow("gudong") << "detached sliced no-lift" << "mirrored fringe palette";
        QTest::newRow("bella") << "no-lift scale-pop" << "mirrored fringe";
        QTest::newRow("aetherwing") << "no-lift detail" << "reversed fringe shadow palette";
        for (const char* pet : {"grove-evo", "kiln"}) {
            QTest::newRow(pet) << "" << "reversed same-facing no-lift duplicate-clip fringe shadow palette";
        }
    }

    void realPetsGetTheirVisualFaults() {
        QFETCH(QString, found);
        QFETCH(QString, spared);
        QStringList rules;
        for (const FindingGroup& group :
             groupFindings(inspectPath(petPath(QTest::currentDataTag()), smolForge()).findings)) {
            rules.append(idOf(group.rule).section('.', 1));
        }
        for (const QString& rule : found.split(' ', Qt::SkipEmptyParts)) {
            QVERIFY2(rules.contains(rule), qPrintable(rule));
        }
        for (const QString& rule : spared.split(' ')) {
            QVERIFY2(!rules.contains(rule), qPrintable(rule));
        }
    }

    void realPetsComeBackFromAPackageUnchanged() {
        for (const char* name : {"frankie", "sapling", "kiln"}) {
            const Scratch scratch;
            const Inspection pet = inspectPath(petPath(name), smolForge());
            QCOMPARE(exportPackage(pet, {.output = scratch.path("package")}).kind,
                     Outcome::Kind::ErrorsFound);
            const Skin package = inspectPath(scratch.path("package")).skin;
            for (int clip = Idle; clip <= Review; ++clip) {
                for (int step = 0; step < TestAtlas::frameCountOf(clip); ++step) {
                    QCOMPARE(package.frameAt({clip, step}).pixels(), pet.skin.frameAt({clip, step}).pixels());
                }
            }
        }
    }

    void onlyTheAvatarWithTheWrongMouthIsWarnedAbout() {
        const QString avatars = qEnvironmentVariable("SKINSMITH_CORPUS") + "/avatars/";
        for (const char* sound : {"clanker", "chloe", "hai"}) {
            QVERIFY2(passes(inspectPath(avatars + sound).findings, Strictness::WarningsFail), sound);
        }
        QVERIFY(!linesOf(inspectPath(avatars + "hai-wrong-mouth")).filter("avatar.mouth warning").isEmpty());
    }

    void kilnsFeetAreCutInTwoJumpFrames() {
        QCOMPARE(
            linesOf(inspectPath(petPath("kiln"))).filter("cell-edge"),
            QStringList({"geometry.cell-edge warning jumping 0", "geometry.cell-edge warning jumping 4"}));
    }

    void frankiesIdleDriftsSevenPixels() {
        const Skin skin = inspectPath(petPath("frankie")).skin;
        QList<int> footLines;
        for (int step = 0; step < 6; ++step) {
            footLines.append(skin.frameAt({Idle, step}).metrics().feet.bottom());
        }
        QCOMPARE(std::ranges::max(footLines) - std::ranges::min(footLines), 7);
    }
};

SKINSMITH_TEST(CorpusTest)

} // namespace skinsmith::test

#include "corpus_test.moc"
