#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"

namespace skinsmith::cli {

namespace {

enum class Shell { Bash, Zsh, Fish };

constexpr Names<Shell, 3> shellNames{{{Shell::Bash, "bash"}, {Shell::Zsh, "zsh"}, {Shell::Fish, "fish"}}};

QString flagWordsOf(const Command& command) {
    QStringList flags{"--help"};
    for (const QCommandLineOption& option : command.options) {
        for (const QString& name : option.names()) {
            if (name.size() > 1) {
                flags.append("--" + name);
            }
        }
    }
    return flags.join(' ');
}

QString commandWords() {
    QStringList names;
    std::ranges::transform(allCommands(), std::back_inserter(names), &Command::name);
    return names.join(' ');
}

/// The words that may follow each flag that has a fixed few.
QMap<QString, QString> valueWords() {
    QStringList rules;
    std::ranges::transform(allRules(), std::back_inserter(rules), idOf);
    return {{"contract", listNames(builtInContractNames).remove(',')},
            {"kind", listNames(spriteKindNames).remove(',')},
            {"to", formatIdsText(Capability::Conversion).remove(',')},
            {"rule", rules.join(' ')}};
}

/// Bash and zsh share it. It sets `offer` from `$1`, the command, `$2`, the word before, and `$3`, the word
/// so far.
QString offerFunction() {
    QString text = "_skinsmith_cli_offer() {\n    offer=\n    case $1:$2:$3 in\n    :*) offer='" +
                   commandWords() + "' ;;\n";
    const QMap<QString, QString> values = valueWords();
    for (const auto& [flag, words] : values.asKeyValueRange()) {
        text += formatText("    *:--%1:*) offer='%2' ;;\n", flag, words);
    }
    for (const Command& command : allCommands()) {
        text += formatText("    %1:*:-*) offer='%2' ;;\n", command.name, flagWordsOf(command));
    }
    return text + "    esac\n}\n";
}

QString fishScript() {
    QString text =
        formatText("complete -c skinsmith-cli -n __fish_use_subcommand -f -a '%1'\n", commandWords());
    const QMap<QString, QString> values = valueWords();
    for (const Command& command : allCommands()) {
        for (const QCommandLineOption& option : command.options) {
            const QString flag = option.names().constLast();
            text += formatText("complete -c skinsmith-cli -n '__fish_seen_subcommand_from %1' -l %2%3%4\n",
                               command.name, flag, QString(option.valueName().isEmpty() ? "" : " -r"),
                               values.contains(flag) ? formatText(" -a '%1'", values[flag]) : QString());
        }
    }
    return text;
}

QString scriptFor(Shell shell) {
    switch (shell) {
    case Shell::Bash:
        return offerFunction() + "_skinsmith_cli() {\n    local offer command=\n    ((COMP_CWORD > 1)) && "
                                 "command=${COMP_WORDS[1]}\n"
                                 "    _skinsmith_cli_offer \"$command\" \"$3\" \"$2\"\n    mapfile -t "
                                 "COMPREPLY < <(compgen -W \"$offer\" -- \"$2\")\n}\n"
                                 "complete -o default -F _skinsmith_cli skinsmith-cli\n";
    case Shell::Zsh:
        return "#compdef skinsmith-cli\n" + offerFunction() +
               "local offer command=\n((CURRENT > 2)) && command=$words[2]\n"
               "_skinsmith_cli_offer \"$command\" \"$words[CURRENT-1]\" \"$PREFIX\"\ncompadd -- ${=offer} || "
               "_files\n";
    case Shell::Fish: break;
    }
    return fishScript();
}

Exit runCompletion(const QCommandLineParser& arguments) {
    const QString name = arguments.positionalArguments().constFirst();
    const std::optional<Shell> shell = valueNamed(name, shellNames);
    if (!shell) {
        return fail({formatText(Tr::tr("There is no completion for “%1”. These have one: %2."), name,
                                listNames(shellNames))});
    }
    printBytes(scriptFor(*shell).toUtf8());
    return Exit::Done;
}

} // namespace

Command completionCommand() {
    return {.name = "completion",
            .summary = Tr::tr("Print the completion script for bash, zsh or fish."),
            .operands = {"SHELL"},
            .run = runCompletion};
}

} // namespace skinsmith::cli
