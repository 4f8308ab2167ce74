#include "app/cli/console.h"
#include "app/cli/findings_report.h"
#include "app/cli/skin_arguments.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/rules/catalog_inspection.h"

namespace skinsmith::cli {
namespace {

FindingsReport::Style reportStyle(const QCommandLineParser& arguments) {
    if (arguments.isSet(jsonOption())) {
        return FindingsReport::Style::Json;
    }
    return arguments.isSet("all") ? FindingsReport::Style::EveryFinding : FindingsReport::Style::Summary;
}

/// So that a pass is not taken to cover content that was never read.
QString contentRemark(const Skin& skin) {
    if (!skin.isWholeCatalog()) {
        return {};
    }
    const Catalog& catalog = *catalogOf(skin);
    return catalog.contentFolder.isEmpty()
               ? Tr::tr("Items and NPCs were not checked. --content names their folder.")
               : formatText(Tr::tr("Checked %n use(s) of sheets in %1.", nullptr, catalog.contentUses),
                            catalog.contentFolder);
}

Exit runValidate(const QCommandLineParser& arguments) {
    const Result<std::optional<Contract>> contract = chosenContract(arguments);
    if (!contract) {
        return fail(contract.error());
    }
    const Result<SpriteHints> hints = spriteHints(arguments);
    if (!hints) {
        return fail(hints.error());
    }
    const FoundSkins found = findSkinArguments(arguments);
    const Strictness strictness =
        arguments.isSet("strict") ? Strictness::WarningsFail : Strictness::ErrorsFail;
    const auto judgeCatalog = [&](const SkinLocation& location) {
        const SharedCatalog catalog = catalogAt(location, *hints);
        return validateCatalog(catalog, *contract, [&](qsizetype done) {
            if (found.skins.size() == 1 && !arguments.isSet(jsonOption())) {
                showProgress(done, catalog->entries.size());
            }
        });
    };
    const auto judge = [&](const SkinLocation& location) {
        const Inspection inspection =
            location.isCatalog() ? judgeCatalog(location) : inspect(location, *contract, *hints);
        const Findings findings =
            arguments.isSet(noWaiversOption()) ? withoutWaivers(inspection.findings) : inspection.findings;
        return Verdict{.path = location.path,
                       .formatId = formatOf(inspection.skin).labelOf(inspection.skin).id,
                       .contractId = inspection.contract.id,
                       .contractPath = inspection.contract.path,
                       .findings = findings,
                       .ok = passes(findings, strictness),
                       .remark = (zipNamesRemark(location.entry).value_or(QString()) + ' ' +
                                  contentRemark(inspection.skin))
                                     .trimmed()};
    };

    FindingsReport report(reportStyle(arguments));
    qsizetype done = 0;
    mapInOrder(found.skins, judge, [&](const Verdict& verdict) {
        report.add(verdict);
        // JSON breaks off in mid-line, where a bar would write over it.
        if (!arguments.isSet(jsonOption())) {
            showProgress(++done, found.skins.size());
        }
        return true;
    });
    report.finish();
    return std::max(found.status, report.allPassed() ? Exit::Done : Exit::ErrorsFound);
}

} // namespace

Command validateCommand() {
    return {.name = "validate",
            .summary = Tr::tr("Hold skins against their contract."),
            .paths = Command::Paths::Many,
            .options = {contractOption(),
                        {"strict", Tr::tr("Fail on warnings too.")},
                        noWaiversOption(),
                        {"all", Tr::tr("List every finding, not the first few of each rule.")},
                        contentOption(),
                        kindOption(Tr::tr("Judge a lone PNG as a Flatland3 cell.")),
                        jsonOption()},
            .run = runValidate};
}

} // namespace skinsmith::cli
