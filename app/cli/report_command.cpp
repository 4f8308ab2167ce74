#include "app/cli/console.h"
#include "app/cli/skin_arguments.h"
#include "core/base/text.h"
#include "core/report/report.h"
#include "core/rules/catalog_inspection.h"

namespace skinsmith::cli {

namespace {

Exit runReport(const QCommandLineParser& arguments) {
    const QStringList outputs = arguments.values("output");
    if (outputs.isEmpty() || !std::ranges::all_of(outputs, [](const QString& path) {
            return isHtmlName(path) || isMarkdownName(path);
        })) {
        return fail(
            {Tr::tr("report: Name the report with -o FILE.html, or its summary with -o FILE.md, or both.")});
    }
    const Result<std::optional<Contract>> contract = chosenContract(arguments);
    if (!contract) {
        return fail(contract.error());
    }
    const FoundSkins found = findSkinArguments(arguments);
    // A report that left a path out in silence would pass for the whole.
    if (found.status != Exit::Done) {
        return found.status;
    }
    const Result<StagePack> pack = loadStagePack(arguments.value("pack"));
    if (!pack) {
        return fail(pack.error());
    }

    const auto judge = [&](const SkinLocation& location) {
        Inspection inspection = inspectWhole(location, *contract);
        inspection.findings =
            arguments.isSet(noWaiversOption()) ? withoutWaivers(inspection.findings) : inspection.findings;
        return inspection;
    };
    const QList<SkinReport> reports = reportOnAll(
        found.skins, judge, std::ranges::any_of(outputs, isHtmlName) ? &*pack : nullptr, [&](qsizetype done) {
            showProgress(done, found.skins.size());
            return true;
        });
    Exit status = Exit::Done;
    for (const QString& output : outputs) {
        if (const Status written = writeReport(output, reports, mayReplace(arguments))) {
            printLine(inked(output));
        } else {
            status = fail(written.error());
        }
    }
    return status;
}

} // namespace

Command reportCommand() {
    return {.name = "report",
            .summary = Tr::tr("Write a review report that needs no other file."),
            .paths = Command::Paths::Many,
            .options = {outputOption(Tr::tr("The report, or with .md its summary. Give it twice for both."),
                                     "FILE.html"),
                        contractOption(),
                        noWaiversOption(),
                        {"pack", Tr::tr("A stage pack of your own."), "DIR"},
                        forceOption()},
            .draws = true,
            .run = runReport};
}

} // namespace skinsmith::cli
