#include "tests/support/programs.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace skinsmith::test {

QJsonObject ProgramRun::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

ProgramRun runProgram(const QString& name, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"}) {
        environment.remove(variable);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + '/' + name, arguments);
    const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

ProgramRun runCli(const QStringList& arguments) {
    return runProgram("skinsmith-cli", arguments);
}

} // namespace skinsmith::test
