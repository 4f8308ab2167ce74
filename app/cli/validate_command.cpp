#include "app/cli/console.h"
#include "app/cli/findings_report.h"
#include "app/cli/skin_arguments.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/compare/gate.h"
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

/// Those that the arguments name, or else those in the repository's own folders.
FoundSkins skinsAskedFor(const QCommandLineParser& arguments, const Gate& gate) {
    FoundSkins found = findSkinArguments(arguments);
    QStringList searched = arguments.positionalArguments();
    if (searched.isEmpty()) {
        for (const QString& folder : gate.repository()->skinFolders) {
            searched.append(QDir::current().relativeFilePath(gate.repository()->root.filePath(folder)));
            if (const Result<QList<SkinLocation>> skins = findSkins(searched.last())) {
                found.skins += *skins;
            } else {
                found.status = fail(skins.error());
            }
        }
    }
    found.skins = gate.withOverlooked(found.skins, searched);
    return found;
}

/// The gate that was asked for, and one for each gallery below it that has settings of its own.
struct Gates {
    static Result<Gates> open(const QCommandLineParser& arguments, const std::optional<Contract>& contract) {
        Gates gates;
        GateRequest request{.path = arguments.positionalArguments().value(0, "."),
                            .contract = contract,
                            .requiresApproval = arguments.isSet("require-approval")};
        if (arguments.isSet("since")) {
            request.since = arguments.value("since");
        }
        const Result<Gate> outer = Gate::open(request);
        if (!outer) {
            return outer.error();
        }
        if (!outer->repository() && arguments.positionalArguments().isEmpty()) {
            return Error{formatText(Tr::tr("validate: Name a PATH, or list the skins’ folders in %1."),
                                    QString(Repository::fileName))};
        }
        gates.all.insert({}, *outer);
        gates.found = skinsAskedFor(arguments, *outer);
        for (const SkinLocation& skin : std::as_const(gates.found.skins)) {
            request.path = outer->innerGalleryOf(skin).value_or(QString());
            if (!gates.all.contains(request.path)) {
                const Result<Gate> inner = Gate::open(request);
                if (!inner) {
                    return inner.error();
                }
                gates.all.insert(request.path, *inner);
            }
        }
        gates.keepAdmitted();
        return gates;
    }

    void keepAdmitted() {
        if (found.skins.removeIf([&](const SkinLocation& skin) { return !of(skin).admits(skin); }) > 0 &&
            found.skins.isEmpty()) {
            printRemark(Tr::tr("There is nothing to check: each skin is unchanged or ignored."));
        }
        if (!found.skins.isEmpty()) {
            std::ranges::for_each(all, &Gate::learnGallery);
        }
    }

    const Gate& of(const SkinLocation& skin) const {
        return *all.find(all.first().innerGalleryOf(skin).value_or(QString()));
    }

    /// By the folder of their settings. The outer one has an empty key.
    QMap<QString, Gate> all;
    FoundSkins found;
};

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
    QString inherited;
    if (judgement.inherited > 0) {
        inherited = formatText(Tr::tr("It had %n more finding(s) already in %1.", nullptr,
                                      static_cast<int>(judgement.inherited)),
                               arguments.value("since"));
    } else if (!judgement.trouble.isEmpty()) {
        inherited = formatText(Tr::tr("Every finding counts as new. %1"), judgement.trouble);
    }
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
    Result<Gates> gates = style ? Gates::open(arguments, *contract) : style.error();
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
                    {"since",
                     Tr::tr("Check only skins that changed since this git revision, for findings that "
                            "are new or worse."),
                     "REVISION"},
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
