#include "core/data/json_writer.h"
#include "core/data/yaml_parser.h"
#include "tests/app/studio_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "widgets/import/brief_dialog.h"

#include <QComboBox>

namespace skinsmith::test {

class BriefsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    bool meetsSchema(const QByteArray& yaml) const {
        return runProgram("/usr/bin/python3",
                          {"-m", "jsonschema", "-i", m_scratch.write("sheet.json", toJson(*parseYaml(yaml))),
                           sourcePath("resources/schemas/flatland-sheet.schema.json")})
                   .status == 0;
    }

private slots:
    void theSpriteBriefHasTheStyleTheNamesAndTheModes() {
        const QString brief = runCli({"brief", "flatland", "--kind", "npc"}).out;
        for (const char* part : {"Pixel art", "soft fantasy", "north-west", "cells/npc/name_idle_0.png",
                                 "npc.name.yaml", "idle, alert, chase, combat, telegraph"}) {
            VERIFY_CONTAINS(brief, part);
        }
    }

    void theBoardShowsTheSampleInEachRow() {
        const QString path = m_scratch.path("board.png");
        QCOMPARE(runCli({"brief", "package", "--board", path}).status, 0);
        const QImage whole = pixelsOf(path);
        QCOMPARE(runCli({"brief", "package", "--clip", "wave", "--board", path}).status, 0);
        const QImage wave = pixelsOf(path);
        QCOMPARE(QSize(whole.width() / 192, whole.height() / 238), QSize(8, 9));
        QCOMPARE(QSize(wave.width() / 192, wave.height() / 238), QSize(4, 1));
        QCOMPARE(wave.pixel(16 + 96, 30 + 130),
                 inspectPath(samplePath()).skin.frameAt({Waving, 0}).pixels().pixel(96, 130));
        QCOMPARE(runCli({"brief", "flatland", "--board", m_scratch.path("none.png")}).status, 2);
        QCOMPARE(runCli({"brief", "package", "--board", path, "-o", path}).status, 2);
    }

    void theDialogOffersTheBoardWhereThereIsOne() {
        BriefDialog dialog(inspectPath(samplePath()));
        showAt(dialog, {720, 640});
        QVERIFY(dialog.wantsBoard());
        clickNamed(dialog, "Also save a board of the sample acting each row");
        QVERIFY(!dialog.wantsBoard());
        clickNamed(dialog, "Also save a board of the sample acting each row");
        QTest::keyClick(childNamed<QComboBox>(dialog, "Format"), Qt::Key_End);
        QVERIFY(!dialog.wantsBoard());
    }

    void sheetsMeetTheSchemaUnlessTheyAreWrong() {
        if (runProgram("/usr/bin/python3", {"-c", "import jsonschema"}).status != 0) {
            QSKIP("Python's jsonschema is not installed.");
        }
        QCOMPARE(runCli({"new", "flatland", "-o", m_scratch.path("sprites"), "--id", "resource.ore"}).status,
                 0);
        const QByteArray ours = bytesOf(m_scratch.path("sprites/resource.ore.yaml"));
        QVERIFY(meetsSchema(ours + "unknown_key: 1\n"));
        QVERIFY(meetsSchema(bytesOf(sourcePath("resources/samples/meadow/sprites/npc.goblin.yaml"))));
        for (const auto& [from, to] : {std::pair{"resource.ore", "Ore"},
                                       {"kind: resource", "kind: rock"},
                                       {"cell_size: 64", "cell_size: 48"},
                                       {"path:", "file:"},
                                       {"modes:", "rows:"}}) {
            QVERIFY2(!meetsSchema(QByteArray(ours).replace(from, to)), to);
        }
    }
};

SKINSMITH_TEST(BriefsTest)

} // namespace skinsmith::test

#include "briefs_test.moc"
