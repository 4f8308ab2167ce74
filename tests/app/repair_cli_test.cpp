#include "core/formats/project/project_format.h"
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

namespace skinsmith::test {

class RepairCliTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderIsRepairedSkinBySkin() {
        const Scratch scratch;
        copySample(scratch, "thunder-smith-flawed", "in/flawed");
        scratch.write("in/plain.png", TestAtlas().image());
        const FileSet before = treeOf(scratch.path("in"));
        const ProgramRun run = runCli({"repair", scratch.path("in"), "-o", scratch.path("out"), "--contract",
                                       "smolforge", "--skip", "clean.fringe", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["results"].toArray().size(), 2);
        QVERIFY(QFileInfo::exists(scratch.path("out/plain.png")));
        const QStringList lines = linesOf(inspectPath(scratch.path("out/flawed"), smolForge()));
        QVERIFY(lines.filter(" error").isEmpty() && !lines.filter("clean.fringe").isEmpty());
        QCOMPARE(treeOf(scratch.path("in")), before);
        QCOMPARE(runCli({"repair", scratch.path("in"), "-o", scratch.path("in")}).status, 2);
        QCOMPARE(
            runCli({"repair", scratch.path("in"), "-o", scratch.path("x"), "--skip", "clean.shadow"}).status,
            2);
    }

    void aRepairIntoAProjectKeepsTheOriginalPixels() {
        const Scratch scratch;
        QCOMPARE(runCli({"repair", flawedSamplePath(), "-o", scratch.path("a.skinsmith"), "--contract",
                         "smolforge"})
                     .status,
                 0);
        const Project project = inspectPath(scratch.path("a.skinsmith")).project;
        const Frame source = inspectPath(flawedSamplePath()).skin.frames[0];
        QCOMPARE(project.cels.first().image.pixels(), source.pixels().copy(source.metrics().visible.bounds));
    }
};

SKINSMITH_TEST(RepairCliTest)

} // namespace skinsmith::test

#include "repair_cli_test.moc"
