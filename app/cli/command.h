#pragma once

#include "core/contracts/contract.h"
#include "core/render/picture_export.h"
#include "core/rules/inspect.h"

#include <QCommandLineParser>

namespace skinsmith::cli {

/// Ordered by gravity, so that a run of many exits with the worst.
enum class Exit { Done = 0, ErrorsFound = 1, Trouble = 2 };

struct Command {
    enum class Paths { None, One, Many, Any };

    QString name;
    QString summary;
    Paths paths = Paths::One;
    /// For a command that takes exactly these in place of paths.
    QStringList operands;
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
Command resolveCommand();
Command newCommand();
Command splitCommand();
Command diffCommand();
Command reportCommand();
Command fixCommand();
Command conformCommand();
Command repairCommand();
Command carryCommand();
Command inBetweenCommand();
Command importCommand();
Command animateCommand();
Command briefCommand();
Command completionCommand();
Command manualCommand();

QList<Command> allCommands();
QString pathsAndStatusHelp();
/// As a usage line gives them.
QString operandsOf(const Command& command);

/// Options that several commands share.
QCommandLineOption contractOption();
QCommandLineOption jsonOption();
QCommandLineOption forceOption();
QCommandLineOption noWaiversOption();
QCommandLineOption contentOption();
QCommandLineOption kindOption(const QString& description);
QCommandLineOption outputOption(const QString& description, const QString& valueName);

/// For a file that the user named.
Replace mayReplace(const QCommandLineParser& arguments);

/// Nothing when `--contract` was not given.
Result<std::optional<Contract>> chosenContract(const QCommandLineParser& arguments);

/// From `--content` and `--kind`, where the command has them.
Result<SpriteHints> spriteHints(const QCommandLineParser& arguments);

/// Nothing when the option was not given.
Result<std::optional<int>> wholeNumberOption(const QCommandLineParser& arguments, const QString& name,
                                             int lowest, int highest);

/// Prints the error and gives back `status`.
Exit fail(const Error& error, Exit status = Exit::Trouble);

} // namespace skinsmith::cli
