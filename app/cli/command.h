#pragma once

#include "core/contracts/contract.h"
#include "core/render/picture_export.h"

#include <QCommandLineParser>

namespace skinsmith::cli {

/// Ordered by gravity, so that a run of many exits with the worst.
enum class Exit { Done = 0, ErrorsFound = 1, Trouble = 2 };

struct Command {
    enum class Paths { None, One, Many, Any };

    QString name;
    QString summary;
    Paths paths = Paths::One;
    QList<QCommandLineOption> options;
    /// Drawing needs a QGuiApplication, which other commands are spared.
    bool draws = false;
    Exit (*run)(const QCommandLineParser& arguments) = nullptr;
};

Command validateCommand();
Command infoCommand();
Command rulesCommand();
Command contactSheetCommand();
Command previewCommand();
Command stageCommand();
Command exportCommand();
Command buildCommand();
Command checkCommand();
Command convertCommand();
Command playCommand();
Command installCommand();

/// Options that several commands share.
QCommandLineOption contractOption();
QCommandLineOption jsonOption();
QCommandLineOption forceOption();
QCommandLineOption outputOption(const QString& description, const QString& valueName);

/// For a file that the user named.
Replace mayReplace(const QCommandLineParser& arguments);

/// Nothing when `--contract` was not given.
Result<std::optional<Contract>> chosenContract(const QCommandLineParser& arguments);

/// Prints the error and gives back `status`.
Exit fail(const Error& error, Exit status = Exit::Trouble);

} // namespace skinsmith::cli
