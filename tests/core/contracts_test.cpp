#include "core/data/yaml_parser.h"
#include "core/formats/sidecar.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>

namespace skinsmith::test {

class ContractsTest : public QObject {
    Q_OBJECT

    Result<Contract> contractOf(const QByteArray& yaml) {
        return loadContract(m_scratch.write("own.yaml", yaml));
    }

    static QByteArray extending(const QByteArray& keys) {
        return "version: 1\nid: own\nextends: smolforge\n" + keys;
    }

    Scratch m_scratch;

private slots:
    void theAtlasHas57FramesWithTheirTimings() {
        const Skin skin = TestAtlas().inspected().skin;
        QStringList clips;
        for (const Clip& clip : skin.clips) {
            clips.append(QString("%1 %2 %3").arg(clip.id).arg(clip.stepCount()).arg(clip.durationMs()));
        }
        QCOMPARE(clips, QStringList({"idle 6 1100", "running-right 8 1060", "running-left 8 1060",
                                     "waving 4 700", "jumping 5 840", "failed 8 1220", "waiting 6 1010",
                                     "running 6 820", "review 6 1030"}));
        QCOMPARE(skin.findClip("work"), Work);
        QCOMPARE(skin.findClip("running"), Work);
    }

    void aContractCanChangeOneThingOfAnother() {
        const Result<Contract> own =
            contractOf(extending("geometry: { safeX: [70, 174] }\nrules: { geometry.safe-bounds: warning, "
                                 "atlas.unused-cell: off }"));
        QVERIFY(own);
        const Findings findings = TestAtlas().dot(Idle, 7, {5, 5}, 0xff000000).inspected(*own).findings;
        QCOMPARE(findings.size(), 57);
        QCOMPARE(countOf(findings, Severity::Warning), 57);
        QVERIFY(passes(findings) && !passes(findings, Strictness::WarningsFail));
    }

    void aContractCanHaveItsOwnGrid() {
        const Result<Contract> own = contractOf(
            "version: 1\nid: tiny\natlas:\n  cell: [16, 16]\n  columns: 2\n"
            "  clips: [{ id: rest, frames: 3, ms: 100 }]\nrules: { frame.empty: error, atlas.size: error }");
        QVERIFY(own);
        QImage sheet(32, 32, QImage::Format_ARGB32);
        sheet.fill(0);
        sheet.setPixel(3, 3, 0xff000000);
        sheet.setPixel(3, 19, 0xff000000);
        QCOMPARE(linesOf(inspectImage(sheet, *own)), {"frame.empty error rest 1"});
    }

    void anyLineEndingIsRead() {
        for (const char* ending : {"\r\n", "\r"}) {
            QCOMPARE(contractOf("\xef\xbb\xbf" + extending("name: Mine\n").replace('\n', ending))->name,
                     "Mine");
        }
    }

    void aLesserCaseCanBeWeighedApart() {
        const TestAtlas stray = TestAtlas().pose(Review, 4, TestAtlas::body.translated(30, 0));
        QCOMPARE(exactLinesOf(stray.inspected(*contractOf(extending("rules: { geometry.anchor: note }")))),
                 {"geometry.anchor note review 4"});
        QCOMPARE(exactLinesOf(stray.inspected(*contractOf(
                     extending("rules: { geometry.anchor: { severity: error, lesserCase: off } }")))),
                 QStringList());
    }

    void aBadContractNamesTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << extending("rules: [") << "Not valid YAML";
        QTest::newRow("newer") << QByteArray("version: 2\nid: own") << "own.yaml:1: “version” is newer";
        QTest::newRow("no id") << QByteArray("version: 1\nextends: smolforge") << "“id” is missing";
        QTest::newRow("a list") << QByteArray("- 1") << "must be a set of keys";
        QTest::newRow("unknown rule") << extending("rules:\n  geometry.basline: off")
                                      << "own.yaml:5: “rules.geometry.basline” is not a rule";
        QTest::newRow("unknown key") << extending("geometry: { safe: 1 }")
                                     << "“geometry.safe” is not a known key";
        QTest::newRow("severity") << extending("rules: { frame.empty: no }")
                                  << "one of error, warning, note, off";
        QTest::newRow("repeated") << extending("id: again") << "“id” is repeated";
        QTest::newRow("mandatory") << extending("rules: { file.unreadable: off }") << "always an error";
        QTest::newRow("range") << extending("geometry: { height: [9, 1] }") << "lower end first";
        QTest::newRow("no columns") << extending("atlas: { columns: 0 }") << "from 1 to 256, not 0";
        QTest::newRow("inherited bounds past a smaller cell")
            << extending("atlas: { cell: [96, 104] }") << "own.yaml: “geometry.safeX[1]”";
        QTest::newRow("self-reference") << extending("name: &a [*a]") << "contains itself";
    }
    void aBadContractNamesTheLineAndTheCause() {
        QFETCH(QByteArray, yaml);
        QFETCH(QString, message);
        const Result<Contract> contract = contractOf(yaml);
        QVERIFY(!contract);
        VERIFY_CONTAINS(contract.error().message, message);
    }

    void aliasesCountAsExpanded() {
        const auto nested = [](int levels, int copies) {
            QString yaml = "k0: &a0 x\n";
            for (int level = 1; level <= levels; ++level) {
                yaml += QString("k%1: &a%1 [%2]\n")
                            .arg(level)
                            .arg(QString("*a%1, ").arg(level - 1).repeated(copies));
            }
            return parseYaml(yaml.toUtf8());
        };
        QCOMPARE(nested(3, 10)->member("k3")->children[9].children[9].children[9].text, "x");
        QCOMPARE(nested(9, 10).error().kind, ReadFailure::Kind::TooLarge);
        QVERIFY(nested(63, 1));
        QCOMPARE(nested(64, 1).error().kind, ReadFailure::Kind::TooLarge);
    }

    void theContractIsTheFlagsThenTheSidecarsThenTheFormats() {
        QCOMPARE(inspectPath(m_scratch.write("one.webp", TestAtlas(1).image())).contract.id, "smolforge");
        QCOMPARE(inspectPath(m_scratch.write("two.webp", TestAtlas(2).image())).contract.id, "codex-pet");
        const QString pet = m_scratch.writePet("pet");
        QCOMPARE(inspectPath(pet).contract.id, "codex-pet");
        QVERIFY(rememberContract(pet + "/pet.json", *contractOf(extending(""))));
        VERIFY_CONTAINS(bytesOf(pet + "/pet.skinsmith.json"), "\"../own.yaml\"");
        QCOMPARE(inspectPath(pet).contract.id, "own");
        QCOMPARE(inspectPath(pet, smolForge()).contract.id, "smolforge");
    }

    void aSidecarKeepsWhatItDoesNotKnow() {
        const QString pet = m_scratch.writePet("kept");
        const QByteArray before =
            "{\n  \"z\": [8.0, 18446744073709551615],\n  \"contract\": \"codex-pet\",\n  \"version\": 1\n}\n";
        const QString sidecar = m_scratch.write("kept/pet.skinsmith.json", before);
        QVERIFY(rememberContract(pet + "/pet.json", smolForge()));
        QCOMPARE(bytesOf(sidecar), QByteArray(before).replace("codex-pet", "smolforge"));
    }

    void aBadSidecarIsReportedAndLeftAlone() {
        const QString pet = m_scratch.writePet("bad");
        for (const QByteArray text : {"{\"version\": 1,", "{\"version\": 2}"}) {
            const QString sidecar = m_scratch.write("bad/pet.skinsmith.json", text);
            const Inspection inspection = inspectPath(pet);
            QCOMPARE(inspection.findings.value(0).file, "pet.skinsmith.json");
            QVERIFY(inspection.skin.hasFrames() && !passes(inspection.findings));
            QVERIFY(!rememberContract(pet + "/pet.json", smolForge()));
            QCOMPARE(bytesOf(sidecar), text);
        }
    }
};

SKINSMITH_TEST(ContractsTest)

} // namespace skinsmith::test

#include "contracts_test.moc"
