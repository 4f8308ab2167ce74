#include "app/cli/console.h"
#include "app/cli/findings_report.h"
#include "app/cli/outcome_report.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/data/json_writer.h"
#include "core/packaging/build.h"
#include "core/packaging/check.h"

namespace skinsmith::cli {
namespace {

Result<Contract> packageContract(const QCommandLineParser& arguments) {
    const Result<std::optional<Contract>> chosen = chosenContract(arguments);
    if (!chosen) {
        return chosen.error();
    }
    return chosen->value_or(builtInContract(BuiltInContract::SmolForge));
}

Exit runBuild(const QCommandLineParser& arguments) {
    const Result<Contract> contract = packageContract(arguments);
    if (!contract) {
        return fail(contract.error());
    }
    return report(buildPackage(arguments.positionalArguments().constFirst(), *contract,
                               arguments.isSet(forceOption())));
}

Exit printCheckAsJson(const QString& path, const Contract& contract) {
    const Result<BuildPlan> plan = planBuild(path, contract);
    if (!plan) {
        return fail(plan.error());
    }
    QList<DataNode> entries;
    for (const Discrepancy& entry : discrepanciesOf(*plan)) {
        entries.append(dataMap({{"path", dataOf(entry.path)},
                                {"status", dataOf(nameOf(entry.kind, discrepancyNames))},
                                {"message", dataOf(entry.reason)}}));
    }
    printBytes(toJson(dataMap({{"version", dataOf(jsonVersion)},
                               {"path", dataOf(path)},
                               {"ok", dataOf(entries.isEmpty())},
                               {"artifacts", dataList(entries)}})));
    return entries.isEmpty() ? Exit::Done : Exit::ErrorsFound;
}

Exit runCheck(const QCommandLineParser& arguments) {
    const Result<Contract> contract = packageContract(arguments);
    if (!contract) {
        return fail(contract.error());
    }
    const QString path = arguments.positionalArguments().constFirst();
    return arguments.isSet(jsonOption()) ? printCheckAsJson(path, *contract)
                                         : report(checkArtifacts(path, *contract));
}

} // namespace

Command buildCommand() {
    return {.name = "build",
            .summary = Tr::tr("Validate a package’s source, and derive dist, runtime and qa from it."),
            .options = {contractOption(),
                        {"force",
                         Tr::tr("Set aside files in those folders even if there was no earlier build.")}},
            .draws = true,
            .run = runBuild};
}

Command checkCommand() {
    return {.name = "check",
            .summary = Tr::tr("Name each of a package’s artifacts that is missing, stale or unexpected."),
            .options = {contractOption(), jsonOption()},
            .run = runCheck};
}

} // namespace skinsmith::cli
