#include "app/cli/command.h"

#include "app/cli/console.h"
#include "core/contracts/contract_reader.h"
#include "core/support/text.h"

namespace skinsmith::cli {

QCommandLineOption contractOption() {
    return {
        "contract",
        fill(Tr::tr("The contract: a YAML file of your own, or one of %1."), listNames(builtInContractNames)),
        "ID|FILE"};
}

QCommandLineOption jsonOption() {
    return {"json", Tr::tr("Print JSON instead of text.")};
}

QCommandLineOption forceOption() {
    return {"force", Tr::tr("Replace inputs, other art, and folders that Skinsmith did not make.")};
}

QCommandLineOption outputOption(const QString& description, const QString& valueName) {
    return {QStringList{"o", "output"}, description, valueName};
}

Replace mayReplace(const QCommandLineParser& arguments) {
    return arguments.isSet(forceOption()) ? Replace::Anything : Replace::AllButArt;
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

Exit fail(const Error& error, Exit status) {
    printTrouble(error.message);
    return status;
}

} // namespace skinsmith::cli
