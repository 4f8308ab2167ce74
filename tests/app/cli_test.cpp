#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>

namespace skinsmith::test {

class CliTest : public QObject {
    Q_OBJECT

    static QJsonValue resultOf(const ProgramRun& run, int index = 0) {
        return run.json()["results"].toArray().at(index);
    }

    Scratch m_scratch;
    QString m_sound;
    QString m_faulty;
    QString m_warned;

private slots:
    void initTestCase() {
        m_sound = m_scratch.writePet("sound", R"({"displayName": "Evil\u001b[2J", "kind": 1})");
        m_faulty =
            m_scratch.write("faulty.png", TestAtlas().paint(Idle, 2, {14, 35, 2, 40}, 0xff000000).image());
        m_warned = m_scratch.write("warned.png", TestAtlas().poseRow(Idle, {66, 92, 60, 100}).image());
    }

    void theExitStatusSaysWhatHappened_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        const QString unreadable = m_scratch.write("empty.png", QByteArray());
        const QString picture = m_scratch.path("picture.png");
        const auto row = [](const char* name, const QStringList& arguments, int status) {
            QTest::newRow(name) << arguments << status;
        };
        row("sound", {"validate", m_sound, "--strict"}, 0);
        row("warning", {"validate", m_warned}, 0);
        row("strict warning", {"validate", "--strict", m_warned}, 1);
        row("error", {"validate", m_sound, m_faulty}, 1);
        row("another contract", {"validate", m_faulty, "--contract", "codex-pet"}, 0);
        row("unreadable", {"validate", unreadable}, 1);
        row("unreadable info", {"info", unreadable}, 1);
        row("unreadable stage", {"stage", unreadable, "-o", picture}, 1);
        row("picture of a faulty skin", {"contact-sheet", m_faulty, "-o", picture}, 0);
        row("help", {"stage", "--help"}, 0);
        row("no command", {}, 2);
        row("unknown command", {"paint"}, 2);
        row("unknown option", {"validate", m_sound, "--fast"}, 2);
        row("no path", {"validate"}, 2);
        row("no such path", {"validate", m_faulty, m_scratch.path("absent")}, 2);
        row("no such contract", {"validate", m_sound, "--contract", "absent"}, 2);
        row("no output", {"stage", m_sound}, 2);
        row("not written", {"contact-sheet", m_sound, "-o", m_faulty + "/in-a-file.png"}, 2);
        for (const char* option :
             {"--clip", "--frame", "--scene", "--prop", "--layers", "--pack", "--preset"}) {
            row(option, {"stage", m_sound, "-o", picture, option, "99"}, 2);
        }
    }
    void theExitStatusSaysWhatHappened() {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        const ProgramRun run = runCli(arguments);
        QCOMPARE(run.status, status);
        QVERIFY2(status == 1 || run.err.isEmpty() == (status == 0), qPrintable(run.err));
    }

    void jsonHasOneResultPerSkinInArgumentOrder() {
        const QString broken = m_scratch.writePet("broken", "{\n\n,");
        const ProgramRun run = runCli({"validate", "--json", m_faulty, m_sound, broken});
        QCOMPARE(run.json()["version"].toInt(), 1);
        const QJsonObject finding{
            {"rule", "geometry.safe-bounds"},
            {"severity", "error"},
            {"clip", "idle"},
            {"frame", 2},
            {"file", "faulty.png"},
            {"rect", QJsonArray{14, 35, 2, 40}},
            {"count", 80},
            {"message", "idle frame 2: 80 pixels lie left of x = 18. Move it 4 px right."}};
        QCOMPARE(resultOf(run, 0).toObject(), QJsonObject({{"path", m_faulty},
                                                           {"format", "atlas"},
                                                           {"contract", "smolforge"},
                                                           {"ok", false},
                                                           {"findings", QJsonArray{finding}}}));
        QCOMPARE(resultOf(run, 1).toObject(), QJsonObject({{"path", m_sound},
                                                           {"format", "pet"},
                                                           {"contract", "codex-pet"},
                                                           {"ok", true},
                                                           {"findings", QJsonArray()}}));
        QCOMPARE(resultOf(run, 2)["findings"][0].toObject().keys(),
                 QStringList({"file", "line", "message", "rule", "severity"}));
        QCOMPARE(resultOf(run, 2)["findings"][0]["line"].toInt(), 3);
    }

    void aFolderKeepsItsOrderAcrossThreads() {
        for (int number = 10; number < 40; ++number) {
            const QString name = QString("lot/%1").arg(number);
            number % 7 == 0 ? m_scratch.writePet(name) : m_scratch.write(name + ".png", QByteArray("x"));
        }
        const ProgramRun run = runCli({"validate", "--json", m_scratch.path("lot")});
        for (int index = 0; index < 30; ++index) {
            VERIFY_CONTAINS(resultOf(run, index)["path"].toString(), QString("lot/%1").arg(index + 10));
        }
    }

    void textGroupsLikeFindings() {
        const QString wide =
            m_scratch.write("wide.png", TestAtlas().poseRow(Failed, {17, 32, 158, 160}).image());
        const QString out = runCli({"validate", wide}).out;
        QCOMPARE(out.count("geometry.safe-bounds"), 1);
        VERIFY_CONTAINS(out, "8 frames in failed");
        VERIFY_CONTAINS(out, "and 5 more");
        QCOMPARE(runCli({"validate", wide, "--all"}).out.count("failed frame"), 8);
    }

    void usersTextCannotSteerTheTerminal() {
        const QString odd =
            m_scratch.writePet("odd\x1b[31m %2", R"({"spritesheetPath": "\u001b]0;x\u0007%1.png"})");
        for (const ProgramRun& run : {runCli({"info", m_sound}), runCli({"validate", odd}),
                                      runCli({"info", odd}), runCli({"validate", "--json", odd})}) {
            QVERIFY(!(run.out + run.err).contains('\x1b'));
            VERIFY_CONTAINS(run.out + run.err, "\\u001b");
        }
        VERIFY_CONTAINS(runCli({"validate", odd}).out, "[31m %2 (pet");
    }

    void infoDescribesTheSkin() {
        const QJsonObject info = runCli({"info", m_sound, "--json"}).json();
        QCOMPARE(info["name"].toString(), "Evil\x1b[2J");
        QCOMPARE(info["sheet"]["height"].toInt(), 1872);
        QCOMPARE(info["clips"][3]["durationsMs"].toArray(), QJsonArray({140, 140, 140, 280}));
        QCOMPARE(info["extraKeys"].toArray(), QJsonArray({"kind"}));
    }

    void rulesListsWhatAContractTurnsOn() {
        const QString pet = runCli({"rules", "--contract", "codex-pet"}).out;
        QVERIFY(pet.contains("atlas.version") && !pet.contains("geometry.baseline"));
        const QJsonArray all = runCli({"rules", "--json"}).json()["rules"].toArray();
        QCOMPARE(all.size(), allRules().size());
        const QString manual = bytesOf(sourcePath("docs/rules.md"));
        for (const QJsonValue rule : all) {
            VERIFY_CONTAINS(manual, '`' + rule["id"].toString() + '`');
        }
    }

    void eitherNameSelectsAClip() {
        const auto staged = [this](const QStringList& options) {
            runCli(QStringList{"stage", m_sound, "-o", m_scratch.path("clip.png"), "--layers", "character"} +
                   options);
            return pixelsOf(m_scratch.path("clip.png"));
        };
        const QImage byAction = staged({"--clip", "work", "--frame", "3"});
        QCOMPARE(byAction.pixel(440, 400),
                 TestAtlas().image().pixel(TestAtlas::cornerOf(Work, 3) + QPoint(96, 96)));
        QCOMPARE(staged({"--clip", "running", "--frame", "3", "--status", "-platform"}), byAction);
    }

    void anInputIsNeverOverwrittenWithoutForce() {
        const QString input = m_scratch.write("input.png", TestAtlas().image());
        const QByteArray before = bytesOf(input);
        QVERIFY(QFile::link(input, m_scratch.path("link.png")));
        QCOMPARE(runCli({"contact-sheet", input, "-o", input}).status, 2);
        QCOMPARE(runCli({"stage", input, "-o", m_scratch.path("link.png")}).status, 2);
        QCOMPARE(runCli({"stage", input, "-o", m_scratch.path()}).status, 2);
        QCOMPARE(bytesOf(input), before);
        QCOMPARE(runCli({"stage", input, "-o", input, "--force"}).status, 0);
        QCOMPARE(pixelsOf(input).size(), QSize(960, 600));
    }

    void anotherSkinsArtIsNotOverwrittenEither() {
        const QString victim = m_scratch.write("victim.png", TestAtlas().image());
        QCOMPARE(runCli({"stage", m_sound, "-o", victim}).status, 2);
        QCOMPARE(pixelsOf(victim), TestAtlas().image());
    }

    void ownPicturesAreNotTakenForSkins() {
        const QString atlas = m_scratch.write("mixed/atlas.png", TestAtlas().image());
        QCOMPARE(runCli({"contact-sheet", atlas, "-o", m_scratch.path("mixed/sheet.png")}).status, 0);
        QCOMPARE(
            runCli({"preview", atlas, "--format", "webp", "-o", m_scratch.path("mixed/previews")}).status, 0);
        QCOMPARE(runCli({"validate", "--json", m_scratch.path("mixed")}).json()["results"].toArray().size(),
                 1);
    }

    void manySkinsGoToAFolderAgainAndAgain() {
        m_scratch.writePet("batch/one/moss", R"({"id": "../../escape"})");
        m_scratch.writePet("batch/two/moss");
        const QString out = m_scratch.path("batch/out");
        for (int run = 0; run < 2; ++run) {
            QCOMPARE(runCli({"stage", m_scratch.path("batch"), "-o", out}).status, 0);
            QCOMPARE(QDir(out).entryList(QDir::Files), QStringList({"moss-2.png", "moss.png"}));
        }
        QCOMPARE(runCli({"stage", m_scratch.path("batch"), "-o", m_scratch.path("one.png")}).status, 2);
    }
};

SKINSMITH_TEST(CliTest)

} // namespace skinsmith::test

#include "cli_test.moc"
