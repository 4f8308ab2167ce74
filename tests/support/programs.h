#pragma once

#include <QJsonObject>
#include <QStringList>

namespace skinsmith::test {

struct ProgramRun {
    /// -1 if it crashed or hung.
    int status = -1;
    QString out;
    QString err;

    /// Read by Qt's parser, which shares nothing with our writer.
    QJsonObject json() const;
};

QString programPath(const QString& name);

/// Runs a program with no display.
ProgramRun runProgram(const QString& path, const QStringList& arguments);
ProgramRun runCli(const QStringList& arguments);

} // namespace skinsmith::test
