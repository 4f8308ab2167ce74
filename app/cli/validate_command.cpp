#include "app/cli/console.h"
#include "app/cli/findings_report.h"
#include "app/cli/gates.h"
#include "app/cli/skin_arguments.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/rules/catalog_inspection.h"
#include "core/rules/result_cache.h"

namespace skinsmith::cli {
namespace {

using Style = FindingsReport::Style;

constexpr Names<Style, 4> styleNames{
    {{Style::Summary, "text"}, {Style::Json, "json"}, {Style::Sarif, "sarif"}, {Style::GitHub, "github"}}};

Result<Style> reportStyle(const QCommandLineParser& arguments) {
    const bool isJson = arguments.isSet(jsonOption());
    const std::optional<Style> style = arguments.isSet("format")
                                           ? valueNamed(arguments.value("format"), styleNames)
                                       : isJson ? Style::Json
                                                : Style::Summary;
    if (!style || (isJson && style != Style::Json)) {
        return Error{formatText(Tr::tr("--format takes one of %1. --json is the same as --format json."),
                                listNames(styleNames))};
    }
    return style == Style::Summary && arguments.isSet("all") ? Style::EveryFinding : *style;
}

/// So that a pass is not taken to cover content that was never read.
QString contentRemark(const Skin& skin) {
    if (!skin.isWholeCatalog()) {
        return {};
    }
    const Catalog& catalog = *catalogOf(skin);
    if (catalog.contentFolder.isEmpty()) {
        return Tr::tr("Items and NPCs were not checked. --content names their folder.");
    }
    return formatText(Tr::tr("Checked %n use(s) of sheets in %1.", nullptr, catalog.contentUses),
                      catalog.contentFolder);
}

Strictness strictnessOf(const QCommandLineParser& arguments) {
    return arguments.isSet("strict") ? Strictness::WarningsFail : Strictness::ErrorsFail;
}

/// A host takes paths from the top of the checkout, wherever the settings are.
QDir annotationRootOf(const QString& path) {
    return checkoutAround(path).value_or(repositoryRootOf(path).value_or(QDir::current()));
}

Verdict verdictOnSettings(Finding finding, const QCommandLineParser& arguments) {
    const QFileInfo file(std::exchange(finding.file, QFileInfo(finding.file).fileName()));
    const QDir root = annotationRootOf(file.filePath());
    return {.path = QDir::current().relativeFilePath(file.filePath()),
            .formatId = "settings",
            .findings = {finding},
            .ok = passes({finding}, strictnessOf(arguments)),
            .folder = "./" + root.relativeFilePath(file.path()),
            .entry = root.relativeFilePath(file.filePath())};
}

Verdict verdictOf(const SkinLocation& location, const Inspection& inspection, const Gate& gate,
                  const QCommandLineParser& arguments) {
    Gate::Judgement judgement = gate.judge(inspection);
    const Findings findings =
        arguments.isSet(noWaiversOption()) ? withoutWaivers(judgement.findings) : judgement.findings;
    const QDir root = annotationRootOf(location.path);
    const QString inherited = remarkOn(judgement, arguments.value(sinceOption()));
    return {.path = location.path,
            .formatId = formatOf(inspection.skin).labelOf(inspection.skin).id,
            .contractId = inspection.contract.id,
            .contractPath = inspection.contract.path,
            .findings = findings,
            .ok = passes(findings, strictnessOf(arguments)),
            .remark = (zipNamesRemark(location.entry).value_or(QString()) + ' ' +
                       contentRemark(inspection.skin) + ' ' + inherited)
                          .trimmed(),
            .folder = "./" + root.relativeFilePath(QFileInfo(inspection.skin.folder()).absoluteFilePath()),
            .entry = root.relativeFilePath(QFileInfo(location.entry).absoluteFilePath())};
}

Verdict cachedVerdictOf(const SkinLocation& location, const Gate& gate, const QCommandLineParser& arguments,
                        const std::function<Verdict()>& judge) {
    QStringList question{QDir::currentPath(), gate.circumstances().value_or(QString())};
    for (const char* option : {"strict", "no-waivers", "require-approval"}) {
        question.append(arguments.isSet(option) ? option : "");
    }
    return cachedResult(
        location, gate.contractFor(location), question.join(' '), judge, [](Verdict& verdict) {
            return std::tie(verdict.path, verdict.formatId, verdict.contractId, verdict.contractPath,
                            verdict.findings, verdict.ok, verdict.remark, verdict.folder, verdict.entry);
        });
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
    const Result<Style> style = reportStyle(arguments);
    Result<Gates> gates =
        style ? Gates::open(arguments,
                            {.contract = *contract, .requiresApproval = arguments.isSet("require-approval")})
              : style.error();
    if (!gates) {
        return fail(gates.error());
    }
    const FoundSkins& found = gates->found;

    FindingsReport report(*style);
    for (const Gate& gate : std::as_const(gates->all)) {

        for (const Finding& finding : gate.findingsOnSettings()) {
            report.addSettings(verdictOnSettings(finding, arguments));
        }
    }
    // JSON breaks off in mid-line, where a bar would write over it.
    const bool showsProgress = *style == Style::Summary || *style == Style::EveryFinding;
    const auto judgeCatalog = [&](const SkinLocation& location) {
        const SharedCatalog catalog = catalogAt(location, *hints);
        return validateCatalog(catalog, *contract ? gates->of(location).contractFor(location) : std::nullopt,
                               [&](qsizetype done) {
                                   if (found.skins.size() == 1 && showsProgress) {
                                       showProgress(done, catalog->entries.size());
                                   }
                               });
    };
    const bool caches = arguments.isSet("cache") && !arguments.isSet("kind");
    const auto judge = [&](const SkinLocation& location) {
        const Gate& gate = gates->of(location);
        const auto afresh = [&] {
            return verdictOf(location,
                             location.isCatalog() ? judgeCatalog(location) : gate.inspect(location, *hints),
                             gate, arguments);
        };
        return caches && gate.circumstances() ? cachedVerdictOf(location, gate, arguments, afresh) : afresh();
    };
    qsizetype done = 0;
    mapInOrder(found.skins, judge, [&](const Verdict& verdict) {
        report.add(verdict);
        if (showsProgress) {
            showProgress(++done, found.skins.size());
        }
        return true;
    });
    report.finish();
    if (caches) {
        trimCache();
    }
    return std::max(found.status, report.allPassed() ? Exit::Done : Exit::ErrorsFound);
}

} // namespace

Command validateCommand() {
    return {
        .name = "validate",
        .summary = Tr::tr("Check skins against their contract."),
        .paths = Command::Paths::Any,
        .options = {contractOption(),
                    {"strict", Tr::tr("Fail on warnings too.")},
                    noWaiversOption(),
                    sinceOption(),
                    {"require-approval",
                     Tr::tr("Fail unless a reviewer has approved every clip as it is now.")},
                    {"cache", Tr::tr("Keep results, and use them again for skins that have not changed.")},
                    {"format", Tr::tr("text, json, sarif or github."), "FORMAT"},
                    {"all", Tr::tr("List every finding, not the first few of each rule.")},
                    contentOption(),
                    kindOption(Tr::tr("Judge a lone PNG as a Flatland3 cell.")),
                    jsonOption()},
        .run = runValidate};
}

} // namespace skinsmith::cli
