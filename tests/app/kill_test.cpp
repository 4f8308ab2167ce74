#include "tests/support/fixtures.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace skinsmith::test {

class KillTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// What another program would read there, through any links.
    static FileSet readersViewOf(const QString& folder) {
        FileSet files;
        for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            const FileSet inner =
                entry.isDir() ? readersViewOf(entry.filePath()) : FileSet{{{}, bytesOf(entry.filePath())}};
            for (const auto& [name, bytes] : inner.asKeyValueRange()) {
                files.insert(entry.fileName() + (name.isEmpty() ? name : '/' + name), bytes);
            }
        }
        // Killed just before its rename, QSaveFile leaves the new file beside the old, under a name that
        // nothing opens.
        for (const QString& name : files.keys().filter(QRegularExpression(R"(\.skinsmith\.\w\w\w\w\w\w$)"))) {
            files.remove(name);
        }
        return files;
    }

    QString smallPackage(const QString& name, QRgb hidden) const {
        QImage strip = TestAtlas().strip(Idle).copy(0, 0, 192, 208);
        strip.setPixel(0, 0, hidden);
        m_scratch.write(name + "/source/a.png", strip);
        m_scratch.write(name + "/source/b.png", strip);
        const QByteArray manifest =
            bytesOf(m_scratch.writePackage("full", "['product']", "[]") + "/source/skin.json");
        QJsonObject root = QJsonDocument::fromJson(manifest).object();
        const auto action = [](const char* file) {
            return QJsonArray{
                QJsonObject{{"variant", "v01"}, {"strip", file}, {"durationsMs", QJsonArray{100}}}};
        };
        root["actions"] = QJsonObject{{"idle", action("a.png")}, {"nod", action("b.png")}};
        m_scratch.write(name + "/source/skin.json", QJsonDocument(root).toJson());
        return m_scratch.path(name);
    }

    /// Kills the command, on a fresh copy of the folder, as it enters each call that changes the disk.
    void killAtEachWrite(const QString& original,
                         const std::function<QStringList(const QString&)>& commandFor) const {
        const QString root = m_scratch.path("work");
        const FileSet before = treeOf(original);
        const auto reset = [&] { return QDir(root).removeRecursively() && writeTree(root, before); };
        QVERIFY(reset());
        const ProgramRun whole = runCli(commandFor(root));
        QVERIFY2(whole.status == 0, qPrintable(whole.out + whole.err));
        const FileSet after = treeOf(root);
        QVERIFY(after != before);
        int kills = 0;
        for (const QString call :
             {"write", "fdatasync", "link", "linkat", "rename", "renameat", "renameat2", "symlink",
              "symlinkat", "unlink", "unlinkat", "mkdir", "mkdirat", "rmdir", "chmod"}) {
            for (int nth = 1; reset(); ++nth, ++kills) {
                const QStringList killer{"-f",
                                         "-o",
                                         "/dev/null",
                                         "-E",
                                         "ASAN_OPTIONS=detect_leaks=0",
                                         "-e",
                                         "trace=?" + call,
                                         "-e",
                                         QString("inject=?%1:signal=KILL:when=%2").arg(call).arg(nth),
                                         programPath("skinsmith-cli")};
                if (runProgram("strace", killer + commandFor(root)).status >= 0) {
                    break;
                }
                const FileSet left = readersViewOf(root);
                QVERIFY2(left == before || left == after,
                         qPrintable(QString("%1 %2: %3").arg(call).arg(nth).arg(left.keys().join(' '))));

                QCOMPARE(runCli(commandFor(root)).status, 0);
                QVERIFY2(readersViewOf(root) == after,
                         qPrintable(QString("the run after %1 %2").arg(call).arg(nth)));
            }
        }
        qInfo("Killed at %d places.", kills);
        QVERIFY(kills > 2);
    }

private slots:
    void initTestCase() {
        if (runProgram("strace", {"-o", "/dev/null", "true"}).status != 0) {
            QSKIP("strace is not installed, or may not trace here.");
        }
    }

    void aSaveLeavesTheOldFilesOrTheNew() {
        killAtEachWrite(smallPackage("save", 0x00ff0000),
                        [](const QString& root) { return QStringList{"fix", root, "-o", root, "--force"}; });
    }

    void aProjectsSaveLeavesTheOldProjectOrTheNew() {
        const QString source = smallPackage("pixels", 0);
        QCOMPARE(runCli({"convert", source, "--to", "project", "-o", m_scratch.path("project/a.skinsmith")})
                     .status,
                 0);
        killAtEachWrite(m_scratch.path("project"), [&](const QString& root) {
            return QStringList{"convert", source,    "--to", "project",
                               "--name",  "Renamed", "-o",   root + "/a.skinsmith",
                               "--force"};
        });
    }

    void aBuildLeavesTheOldArtifactsOrTheNew() {
        const QString built = smallPackage("build", 0);
        QCOMPARE(runCli({"build", built}).status, 0);
        m_scratch.write("build/source/b.png", TestAtlas().strip(Waving).copy(0, 0, 192, 208));
        killAtEachWrite(built, [](const QString& root) { return QStringList{"build", root}; });
    }
};

SKINSMITH_TEST(KillTest)

} // namespace skinsmith::test

#include "kill_test.moc"
