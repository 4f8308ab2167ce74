#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/findings_report.h"
#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/formats/flatland/catalog_reader.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/flatland/state_resolver.h"
#include "core/rules/catalog_inspection.h"

#include <QDir>

namespace skinsmith::cli {

namespace {

constexpr Names<ModeChoice::Step, 4> stepNames{{{ModeChoice::Step::Mapped, "sprite_modes"},
                                                {ModeChoice::Step::SameName, "same-name"},
                                                {ModeChoice::Step::Default, "default"},
                                                {ModeChoice::Step::FirstMode, "first-mode"}}};

Result<SharedCatalog> catalogArgument(const QCommandLineParser& arguments) {
    const QString path = arguments.positionalArguments().constFirst();
    const Result<SpriteHints> hints = spriteHints(arguments);
    const Result<SkinLocation> location = hints ? findOneSkin(path) : hints.error();
    if (!location) {
        return location.error();
    }
    if (!location->isCatalog() && flatlandFormat().claims(location->entry)) {
        return std::make_shared<const Catalog>(readCatalogOfSheet(path, hints->contentPath));
    }
    if (!location->isCatalog()) {
        return errorIn(path, Tr::tr("This is not a Flatland3 catalog."));
    }
    return catalogAt(*location, *hints);
}

/// Null when no content uses the sheet.
Result<const SpriteUse*> useArgument(const CatalogEntry& entry, const QCommandLineParser& arguments) {
    if (!arguments.isSet("entity")) {
        return entry.uses.isEmpty() ? nullptr : &entry.uses.first();
    }
    const auto found = std::ranges::find(entry.uses, arguments.value("entity"), &SpriteUse::name);
    if (found == entry.uses.end()) {
        return Error{formatText(Tr::tr("The content has no “%1” that is drawn with %2."),
                                arguments.value("entity"), entry.id)};
    }
    return &*found;
}

Exit runResolve(const QCommandLineParser& arguments) {
    const Result<SharedCatalog> catalog = catalogArgument(arguments);
    if (!catalog) {
        return fail(catalog.error());
    }
    const QString id = arguments.positionalArguments().at(1);
    const QString state = arguments.positionalArguments().at(2);
    const CatalogEntry* entry = (*catalog)->entryWithId(id);
    if (entry == nullptr) {
        return fail((*catalog)->noSuchSheet(id));
    }
    if (entry->sheet.modes.isEmpty()) {
        return fail(inspectSheet(*catalog, *entry, std::nullopt).whyUnopened(), Exit::ErrorsFound);
    }
    const Result<const SpriteUse*> use = useArgument(*entry, arguments);
    if (!use) {
        return fail(use.error());
    }
    // The answer is still given, but what could not be read might have changed it.
    Exit status = Exit::Done;
    for (const Fault& fault : (*catalog)->contentFaults) {
        status = fail(errorIn(QDir::cleanPath((*catalog)->root + '/' + fault.file), fault.detail, fault.line),
                      Exit::ErrorsFound);
    }
    const WindUp windUp = arguments.isSet("wind-up") ? WindUp::Active : WindUp::None;
    const ModeChoice choice = resolveState(entry->sheet, *use, state, windUp);
    if (arguments.isSet(jsonOption())) {
        printBytes(toJson(dataMap({{"version", dataOf(jsonVersion)},
                                   {"sheet", dataOf(id)},
                                   {"entity", *use != nullptr ? dataOf((*use)->name) : DataNode()},
                                   {"state", dataOf(state)},
                                   {"key", dataOf(choice.key)},
                                   {"mode", dataOf(choice.mode)},
                                   {"step", dataOf(nameOf(choice.step, stepNames))},
                                   {"reason", dataOf(choice.reason)},
                                   {"snippet", dataOf(contentSnippet(entry->sheet, *use))}})));
        return status;
    }
    // Only the mode goes to standard output, so that a script can take it as it is.
    printLine(inked(choice.mode, Ink::Strong));
    printRemark(choice.reason);
    if (!(*catalog)->loads(*entry)) {
        printRemark(Tr::tr("The manifest does not list this sheet, so the game would not draw it at all."));
    }
    if (!arguments.isSet("entity")) {
        for (const SpriteUse& other : entry->uses) {
            if (const QString mode = resolveState(entry->sheet, &other, state, windUp).mode;
                mode != choice.mode) {
                printRemark(formatText(Tr::tr("That is for %1; %2 draws “%3”. --entity chooses."),
                                       (*use)->name, other.name, mode));
            }
        }
    }
    return status;
}

} // namespace

Command resolveCommand() {
    return {.name = "resolve",
            .summary = Tr::tr("Print the Flatland3 mode that a state draws, and why."),
            .operands = {"CATALOG", "SHEET_ID", "STATE"},
            .options = {contentOption(),
                        {"entity", Tr::tr("The item or NPC, where several use the sheet."), "ID"},
                        {QStringList{"wind-up", "windup"}, Tr::tr("An attack is being wound up.")},
                        jsonOption()},
            .run = runResolve};
}

} // namespace skinsmith::cli
