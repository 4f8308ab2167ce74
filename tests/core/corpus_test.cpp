#include "core/packaging/conversion.h"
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
        row("frankie", {"motion.reversed", "clean.fringe"});
        row("pixel-duck", {"motion.same-facing", "motion.no-lift", "motion.duplicate-clip"});
        row("sapling", {"pixel.hidden-rgb", "motion.reversed", "motion.no-lift", "clean.fringe"}, -1);
        row("mi-fen", {"pixel.hidden-rgb", "motion.reversed", "motion.duplicate-clip", "clean.fringe"},
            871'577);
        row("tigris-whippet", {"pixel.hidden-rgb", "motion.reversed", "clean.fringe"}, 1'347'594);
        row("yuzubou", {"pixel.hidden-rgb", "motion.no-lift", "clean.fringe"}, 1'166'207);
        row("hajimi", {"atlas.unused-cell", "motion.no-lift"});
        row("shian-helper", {"atlas.unused-cell", "clean.fringe"});
        row("bella", {"motion.no-lift", "atlas.version"});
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
            found.append(idOf(group.rule));
        }
        QCOMPARE(found, rules);

        int hidden = 0;
        for (const Finding& finding : pet.findings) {
            hidden += finding.rule == Rule::PixelHiddenRgb ? finding.count.value_or(0) : 0;
        }
        // What a lossy file hides depends on the decoder.
        QVERIFY(hiddenPixels < 0 ? hidden > 100'000 : hidden == hiddenPixels);

        const Findings strict = inspect(pet.skin, smolForge()).findings;
        QCOMPARE(std::ranges::count(strict, Rule::GeometrySafeBounds, &Finding::rule) > 0,
                 pet.skin.isCutIntoCells());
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
