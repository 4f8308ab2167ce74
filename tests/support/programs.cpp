#include "tests/support/programs.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace skinsmith::test {

QJsonObject ProgramRun::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

QString programPath(const QString& name) {
    return QCoreApplication::applicationDirPath() + '/' + name;
}

ProgramRun runProgram(const QString& path, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"}) {
        environment.remove(variable);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(path, arguments);
    const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

ProgramRun runCli(const QStringList& arguments) {
    return runProgram(programPath("skinsmith-cli"), arguments);
}

} // namespace skinsmith::test
