#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/heap.h"
#include "core/base/language.h"
#include "core/base/text.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <memory>

namespace skinsmith::cli {
namespace {

std::optional<Command> commandNamed(const QString& name) {
    const QList<Command> commands = allCommands();
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? std::nullopt : std::optional(*found);
}

void printOverview() {
    printLine(Tr::tr("Usage: skinsmith-cli COMMAND [options] [PATH…]"));
    printLine();
    for (const Command& command : allCommands()) {
        printLine("  " + inked(command.name.leftJustified(15), Ink::Strong) + command.summary);
    }
    printLine();
    printLine(pathsAndStatusHelp());
}

std::optional<QString> pathCountProblem(const Command& command, qsizetype given) {
    const Command::Paths expected = command.paths;
    if (!command.operands.isEmpty()) {
        if (given == command.operands.size()) {
            return std::nullopt;
        }
        return formatText(Tr::tr("It takes %1."), command.operands.join(' '));
    }
    if (expected == Command::Paths::None) {
        return given == 0 ? std::nullopt : std::optional(Tr::tr("It takes no path."));
    }
    if (given == 0 && expected != Command::Paths::Any) {
        return Tr::tr("A path is needed.");
    }
    return given > 1 && expected == Command::Paths::One ? std::optional(Tr::tr("It takes one path."))
                                                        : std::nullopt;
}

/// `arguments` starts with the command's name.
Exit runCommand(const Command& command, const QStringList& arguments) {
    const QCommandLineOption help(QStringList{"h", "help"}, Tr::tr("Show this help."));
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption(help);
    const std::optional<QString> problem =
        parser.parse(arguments) ? pathCountProblem(command, parser.positionalArguments().size())
                                : parser.errorText();
    if (parser.isSet(help)) {
        const QString operands = operandsOf(command);
        printLine(formatText(Tr::tr("Usage: skinsmith-cli %1%2 [options]"), command.name,
                             operands.isEmpty() ? operands : ' ' + operands));
        printBytes(parser.helpText().section('\n', 1).toUtf8());
        return Exit::Done;
    }
    if (problem) {
        return fail({formatText(Tr::tr("%1: %2 See “skinsmith-cli %1 --help”."), command.name, *problem)});
    }
    return command.run(parser);
}

Exit dispatch(const QStringList& arguments) {
    const QString first = arguments.value(0);
    if (first == "--version" || first == "-v") {
        printLine("skinsmith-cli " SKINSMITH_VERSION);
        return Exit::Done;
    }
    if (first == "--help" || first == "-h" || first == "help") {
        if (const std::optional<Command> command = commandNamed(arguments.value(1))) {
            return runCommand(*command, {command->name, "--help"});
        }
        printOverview();
        return Exit::Done;
    }
    if (const std::optional<Command> command = commandNamed(first)) {
        return runCommand(*command, arguments);
    }
    const QString problem = arguments.isEmpty() ? Tr::tr("A command is needed.")
                                                : formatText(Tr::tr("“%1” is not a command."), first);
    return fail({formatText(Tr::tr("%1 See “skinsmith-cli --help”."), problem)});
}

std::unique_ptr<QCoreApplication> startApplication(bool draws, int& argumentCount, char** arguments) {
    if (!draws) {
        return std::make_unique<QCoreApplication>(argumentCount, arguments);
    }
    // No display, desktop theme or input method is wanted, whatever the environment says.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_IM_MODULE", "none");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    return std::make_unique<QGuiApplication>(argumentCount, arguments);
}

} // namespace
} // namespace skinsmith::cli

int main(int argc, char** argv) {
    using namespace skinsmith;
    cli::tuneHeapForImages();
    // The decoders' complaints would only repeat a finding, and Qt's about the desktop do not apply.
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false\ndefault.warning=false");
    QStringList arguments;
    for (int index = 1; index < argc; ++index) {
        arguments.append(QString::fromLocal8Bit(argv[index]));
    }
    const std::optional<cli::Command> command = cli::commandNamed(arguments.value(0));
    // Qt is shown none of the arguments, or it would take a status text such as "-style" for its own.
    int programOnly = 1;
    const auto application = cli::startApplication(command && command->draws, programOnly, argv);
    installTranslations(*application);
    cli::reportLackOfMemory();

    const cli::Exit status = cli::dispatch(arguments);
    return static_cast<int>(cli::flushOutput() ? status
                                               : cli::fail({Tr::tr("The output could not be written.")}));
}
