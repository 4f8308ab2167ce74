#include "app/cli/command.h"

#include "app/cli/console.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"

#include <QFileInfo>

namespace skinsmith::cli {

QList<Command> allCommands() {
    return {validateCommand(), infoCommand(),       rulesCommand(),   contactSheetCommand(),
            previewCommand(),  stageCommand(),      exportCommand(),  buildCommand(),
            checkCommand(),    convertCommand(),    playCommand(),    installCommand(),
            resolveCommand(),  newCommand(),        splitCommand(),   diffCommand(),
            reportCommand(),   fixCommand(),        conformCommand(), repairCommand(),
            carryCommand(),    inBetweenCommand(),  importCommand(),  animateCommand(),
            briefCommand(),    completionCommand(), manualCommand()};
}

QString operandsOf(const Command& command) {
    if (!command.operands.isEmpty() || command.paths == Command::Paths::None) {
        return command.operands.join(' ');
    }
    return command.paths == Command::Paths::One ? "PATH" : "PATH…";
}

QString pathsAndStatusHelp() {
    return Tr::tr(
        "PATH is an image, a manifest, a skin’s folder or zip, a sprite catalog or a folder of many.\n"
        "“skinsmith-cli COMMAND --help” lists a command’s options.\n"
        "Exit status: 0 passed or done, 1 errors found, 2 wrong usage or output not written.");
}

QCommandLineOption contractOption() {
    return {"contract",
            formatText(Tr::tr("The contract: a YAML file of your own, or one of %1."),
                       listNames(builtInContractNames)),
            "ID|FILE"};
}

QCommandLineOption jsonOption() {
    return {"json", Tr::tr("Print JSON instead of text.")};
}

QCommandLineOption forceOption() {
    return {"force", Tr::tr("Replace inputs, other art, and folders that Skinsmith did not make.")};
}

QCommandLineOption noWaiversOption() {
    return {"no-waivers", Tr::tr("Count the warnings that reviewers have waived.")};
}

QCommandLineOption contentOption() {
    return {"content", Tr::tr("The Flatland3 item, NPC and behaviour YAML."), "DIR"};
}

QCommandLineOption kindOption(const QString& description) {
    return {"kind", description + ' ' + formatText(Tr::tr("One of %1."), listNames(spriteKindNames)), "KIND"};
}

QCommandLineOption outputOption(const QString& description, const QString& valueName) {
    return {QStringList{"o", "output"}, description, valueName};
}

Replace mayReplace(const QCommandLineParser& arguments) {
    return arguments.isSet(forceOption()) ? Replace::Anything : Replace::OwnPictures;
}

Result<std::optional<Contract>> chosenContract(const QCommandLineParser& arguments) {
    if (!arguments.optionNames().contains("contract")) {
        return std::optional<Contract>();
    }
    const Result<Contract> contract = loadContract(arguments.value(contractOption()));
    if (!contract) {
        return contract.error();
    }
    return std::optional(*contract);
}

Result<SpriteHints> spriteHints(const QCommandLineParser& arguments) {
    SpriteHints hints;
    if (arguments.optionNames().contains("content")) {
        hints.contentPath = arguments.value("content");
        if (!QFileInfo::exists(hints.contentPath)) {
            return errorIn(hints.contentPath, Tr::tr("There is no such file or folder."));
        }
    }
    if (arguments.optionNames().contains("kind")) {
        hints.kind = valueNamed(arguments.value("kind"), spriteKindNames);
        if (!hints.kind) {
            return Error{formatText(Tr::tr("“%1” is not a kind. The kinds are: %2."), arguments.value("kind"),
                                    listNames(spriteKindNames))};
        }
    }
    return hints;
}

Result<std::optional<int>> wholeNumberOption(const QCommandLineParser& arguments, const QString& name,
                                             int lowest, int highest) {
    if (!arguments.isSet(name)) {
        return std::optional<int>();
    }
    bool isNumber = false;
    const int number = arguments.value(name).toInt(&isNumber);
    if (!isNumber || number < lowest || number > highest) {
        return Error{formatText(Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”."), name, lowest,
                                highest, arguments.value(name))};
    }
    return std::optional(number);
}

Exit fail(const Error& error, Exit status) {
    printTrouble(error.message);
    return status;
}

} // namespace skinsmith::cli
