#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDir>

namespace skinsmith::test {

class MaintainerTest : public QObject {
    Q_OBJECT

    static ProgramRun runShell(const QString& script, const QString& folder = {}) {
        return runProgram("bash", {"-c", "PATH=$0:$PATH; cd \"${1:-.}\"; " + script,
                                   QCoreApplication::applicationDirPath(), folder,
                                   sourcePath("packaging/maintainers")});
    }

private slots:
    void theHookJudgesWhatIsStaged() {
        const Scratch scratch;
        scratch.writePackage("skins/a b");
        const QString commit = "git -c user.name=Test -c user.email=test@example.invalid -c "
                               "core.hooksPath=.git/hooks commit -qm skins";
        QCOMPARE(runShell("git init -q && mkdir -p .git/hooks && cp \"$2\"/* .git/hooks && skinsmith-cli "
                          "build skins/a* && git add -A && " +
                              commit,
                          scratch.path())
                     .status,
                 0);

        const QString strip = "skins/a b/source/strips/wave.png";
        scratch.write(strip, TestAtlas().dot(Waving, 0, {90, 90}, 0xff000000).strip(Waving));
        QCOMPARE(runShell("git add -A && " + commit, scratch.path()).status, 1);
        QCOMPARE(runShell("skinsmith-cli build skins/a* && " + commit, scratch.path()).status, 1);
        QCOMPARE(runShell("git add -A && " + commit, scratch.path()).status, 0);

        QCOMPARE(runShell("git rm -q skins/a*/source/skin.json && " + commit, scratch.path()).status, 1);
        QCOMPARE(runShell("git reset -q --hard", scratch.path()).status, 0);

        scratch.write("skins/bad.png", TestAtlas().dot(Idle, 7, {9, 9}, 0xff000000).image());
        const ProgramRun refused = runShell("git add -A && " + commit, scratch.path());
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.out + refused.err, "atlas.unused-cell");
        QCOMPARE(
            runShell(
                "git rm -qrf skins && mkdir -p skins && echo Soon >skins/README && git add skins/README && " +
                    commit,
                scratch.path())
                .status,
            0);
    }

    void bashCompletesCommandsFlagsAndContracts() {
        const auto offers = [](const QString& line) {
            return runShell("eval \"$(skinsmith-cli completion bash)\"; COMP_WORDS=(skinsmith-cli " + line +
                            "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                            "_skinsmith_cli skinsmith-cli \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; echo "
                            "-n \"${COMPREPLY[*]}\"")
                .out;
        };
        QCOMPARE(offers("con"), "contact-sheet convert conform");
        QCOMPARE(offers("validate x --con"), "--contract --content");
        QCOMPARE(offers("validate --contract c"), "codex-pet clanker clawd-on-desk");
        QCOMPARE(offers("export x --lic"), "--license --licence");
        QCOMPARE(offers("convert x --to p"), "package pet project");
        QCOMPARE(offers("validate c"), "");
        QCOMPARE(runCli({"completion", "csh"}).status, 2);
    }

    void theManualsNameEveryCommandAndRule() {
        const QString page = runCli({"manual"}).out.remove('\\');
        const QString reference = bytesOf(sourcePath("docs/cli.md"));
        const QStringList lines = runCli({"--help"}).out.split('\n').filter(QRegularExpression("^  [a-z]"));
        QVERIFY(lines.size() > 20);
        for (const QString& line : lines) {
            VERIFY_CONTAINS(page, ".SS &" + line.trimmed().section(' ', 0, 0));
            VERIFY_CONTAINS(reference, '`' + line.trimmed().section(' ', 0, 0));
        }
        QVERIFY2(
            QString(bytesOf(sourcePath("docs/severities.md"))).contains(runCli({"rules", "--markdown"}).out),
            "Put the output of \"rules --markdown\" into docs/severities.md.");
    }
};

SKINSMITH_TEST(MaintainerTest)

} // namespace skinsmith::test

#include "maintainer_test.moc"
