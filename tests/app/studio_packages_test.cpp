#include "core/formats/package/package_format.h"
#include "tests/app/studio_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "widgets/skin/profile_panel.h"

#include <QImageReader>
#include <QLabel>

namespace skinsmith::test {

class StudioPackagesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void init() { QSettings().clear(); }

    void anAtlasBecomesABuiltPackage() {
        StudioDriver studio;
        studio.open(m_scratch.writePet("moss"));
        const auto* profiles = studio.window.findChild<ProfilePanel*>();
        QVERIFY(!profiles->isVisible());
        studio.choose("Export as a Package…", {m_scratch.path("package")});
        QCOMPARE(studio.takeOutcome("Open It").kind, Outcome::Kind::Done);
        studio.waitUntilOpen();
        QCOMPARE(studio.documents.skin().format, &packageFormat());
        QVERIFY(profiles->isVisible());
        VERIFY_CONTAINS(profiles->findChildren<QLabel*>().last()->text(), "9 of 15; lacks jump");

        studio.press(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(studio.takeOutcome().kind, Outcome::Kind::ErrorsFound);
        studio.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(studio.takeOutcome().kind, Outcome::Kind::Done);

        const FileSet fromWindow = treeOf(m_scratch.path("package"));
        QCOMPARE(runCli({"build", m_scratch.path("package")}).status, 0);
        QVERIFY(treeOf(m_scratch.path("package")) == fromWindow);
    }

    void whatIsInTheWayIsReplacedOnlyWhenTheUserInsists() {
        const QString theirs = m_scratch.write("occupied/pet.json", QByteArray("theirs"));
        StudioDriver studio;
        studio.open(m_scratch.writePackage("source"));
        studio.choose("Export as a Pet…", {m_scratch.path("occupied")});
        QCOMPARE(studio.takeOutcome("Cancel").kind, Outcome::Kind::InTheWay);
        QCOMPARE(bytesOf(theirs), "theirs");
        studio.choose("Export as a Pet…", {m_scratch.path("occupied")});
        studio.takeOutcome("Go Ahead Anyway");
        QCOMPARE(studio.takeOutcome().kind, Outcome::Kind::Done);
        QCOMPARE(linesOf(inspectPath(m_scratch.path("occupied"))), QStringList());
    }

    void everyOtherCommandWritesItsFiles() {
        qputenv("CODEX_HOME", m_scratch.path("home").toUtf8());
        StudioDriver studio;
        studio.open(m_scratch.writePackage("all"));
        for (const auto& [entry, path] : {std::pair{"Export as an Atlas…", "atlas.webp"},
                                          {"Export Motion Previews…", "previews"},
                                          {"Export Every Clip…", "clips"}}) {
            studio.choose(entry, {m_scratch.path(path)});
            QCOMPARE(studio.takeOutcome().kind, Outcome::Kind::Done);
        }
        studio.choose("Install for Codex");
        QCOMPARE(studio.takeOutcome().kind, Outcome::Kind::Done);
        studio.documents.player().selectFrame({Waving, 1});
        studio.choose("Export the Stage…", {m_scratch.path("wave.gif")});
        studio.choose("Export a Board of the Props…", {m_scratch.path("board.png")});
        studio.waitForWorkers();

        QCOMPARE(pixelsOf(m_scratch.path("atlas.webp")), TestAtlas().image());
        QCOMPARE(treeOf(m_scratch.path("previews")).size(), 9);
        QVERIFY(QFile::exists(m_scratch.path("home/pets/blocks/pet.json")));
        QCOMPARE(QImageReader(m_scratch.path("wave.gif")).imageCount(), 4);
        QCOMPARE(runCli({"stage", m_scratch.path("all"), "--all-clips", "--format", "gif", "-o",
                         m_scratch.path("cli")})
                     .status,
                 0);
        QVERIFY(treeOf(m_scratch.path("clips")) == treeOf(m_scratch.path("cli")));
        QCOMPARE(bytesOf(m_scratch.path("wave.gif")), bytesOf(m_scratch.path("cli/all.wave.v01.gif")));
        QCOMPARE(runCli({"stage", "--props-board", "-o", m_scratch.path("cli.png")}).status, 0);
        QCOMPARE(pixelsOf(m_scratch.path("board.png")).size(), QSize(1304, 872));
        QCOMPARE(bytesOf(m_scratch.path("board.png")), bytesOf(m_scratch.path("cli.png")));
    }
};

SKINSMITH_TEST(StudioPackagesTest)

} // namespace skinsmith::test

#include "studio_packages_test.moc"
