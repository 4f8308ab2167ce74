#include "app/cli/console.h"
#include "app/cli/gates.h"
#include "app/cli/skin_arguments.h"
#include "core/base/text.h"
#include "core/report/report_writer.h"
#include "core/rules/catalog_inspection.h"

namespace skinsmith::cli {

namespace {

Exit runReport(const QCommandLineParser& arguments) {
    const QStringList outputs = arguments.values("output");
    if (outputs.isEmpty() ||
        !std::ranges::all_of(outputs, [](const QString& path) { return reportFormOf(path).has_value(); })) {
        return fail({Tr::tr("report: Name the report with -o FILE.html, a folder of pages with -o DIR, or a "
                            "summary with -o FILE.md.")});
    }
    const Result<std::optional<Contract>> contract = chosenContract(arguments);
    if (!contract) {
        return fail(contract.error());
    }
    std::optional<Gates> gates;
    if (arguments.isSet(sinceOption()) || arguments.positionalArguments().isEmpty()) {
        const Result<Gates> opened = Gates::open(arguments, {.contract = *contract});
        if (!opened) {
            return fail(opened.error());
        }
        gates = *opened;
    }
    const FoundSkins found = gates ? gates->found : findSkinArguments(arguments);
    // A report that left a path out in silence would pass for the whole.
    if (found.status != Exit::Done) {
        return found.status;
    }
    const Result<StagePack> pack = loadStagePack(arguments.value("pack"));
    if (!pack) {
        return fail(pack.error());
    }

    const auto judge = [&](const SkinLocation& location) {
        ReportSubject inspection{gates && !location.isCatalog() ? gates->of(location).inspect(location, {})
                                                                : inspectWhole(location, *contract)};
        if (gates) {
            const Gate::Judgement judgement = gates->of(location).judge(inspection);
            inspection.findings = judgement.findings;
            inspection.remark = remarkOn(judgement, arguments.value(sinceOption()));
        }
        if (arguments.isSet(noWaiversOption())) {
            inspection.findings = withoutWaivers(inspection.findings);
        }
        return inspection;
    };
    const auto progress = [&](qsizetype done) {
        showProgress(done, found.skins.size());
        return true;
    };
    const QList<Status> written = writeReports(
        {found.skins, judge, *pack, mayReplace(arguments), progress, arguments.value(sinceOption())},
        outputs);
    Exit status = Exit::Done;
    for (qsizetype index = 0; index < outputs.size(); ++index) {
        if (written[index]) {
            printLine(inked(outputs[index]));
        } else {
            status = fail(written[index].error());
        }
    }
    return status;
}

} // namespace

Command reportCommand() {
    return {.name = "report",
            .summary = Tr::tr("Write a review report that needs no other file."),
            .paths = Command::Paths::Any,
            .options = {outputOption(Tr::tr("The report; with .md, its summary; or a folder, for a page for "
                                            "each skin. It can be repeated."),
                                     "FILE.html"),
                        contractOption(),
                        sinceOption(),
                        noWaiversOption(),
                        {"pack", Tr::tr("A stage pack of your own."), "DIR"},
                        forceOption()},
            .draws = true,
            .run = runReport};
}

} // namespace skinsmith::cli
