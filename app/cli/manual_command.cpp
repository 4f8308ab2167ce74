#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/base/text.h"

namespace skinsmith::cli {

namespace {

QString roffText(QString text) {
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n.br\n\\&") + '\n';
}

Exit runManual(const QCommandLineParser& /*arguments*/) {
    QString page = ".\\\" -*- coding: UTF-8 -*-\n.TH SKINSMITH\\-CLI 1 \"\" \"Skinsmith " SKINSMITH_VERSION
                   "\"\n.SH NAME\nskinsmith\\-cli \\- " +
                   Tr::tr("validate, repair and package animated character skins") +
                   "\n.SH SYNOPSIS\n.B skinsmith\\-cli\n.I COMMAND\n[options] [PATH…]\n.SH DESCRIPTION\n" +
                   roffText(pathsAndStatusHelp()) + ".SH COMMANDS\n";
    for (const Command& command : allCommands()) {
        page += ".SS " + roffText(command.name + ' ' + operandsOf(command)) + roffText(command.summary);
        for (const QCommandLineOption& option : command.options) {
            QStringList flags;
            for (const QString& name : option.names()) {
                flags.append((name.size() == 1 ? "-" : "--") + name);
            }
            page += ".TP\n.B " + roffText(flags.join(", ") + ' ' + option.valueName()) +
                    roffText(option.description());
        }
    }
    printBytes((page + ".SH SEE ALSO\n.BR skinsmith (1)\n").toUtf8());
    return Exit::Done;
}

} // namespace

Command manualCommand() {
    return {.name = "manual",
            .summary = Tr::tr("Print the manual page, for “man -l -”."),
            .paths = Command::Paths::None,
            .run = runManual};
}

} // namespace skinsmith::cli
