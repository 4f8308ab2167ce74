#include "app/cli/console.h"
#include "app/cli/findings_report.h"
#include "app/cli/skin_arguments.h"
#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/render/description.h"
#include "core/rules/catalog_inspection.h"

namespace skinsmith::cli {
namespace {

DataNode clipData(const Clip& clip) {
    return dataMap({{"id", dataOf(clip.id)},
                    {"variant", clip.variant.isEmpty() ? DataNode() : dataOf(clip.variant)},
                    {"aliases", dataOf(clip.aliases)},
                    {"frames", dataOf(clip.stepCount())},
                    {"durationsMs", dataOf(clip.durationsMs())},
                    {"playback", dataOf(nameOf(clip.playback, playbackNames))},
                    {"poster", dataOf(clip.poster)}});
}

/// None unless the skin stands for a whole catalog.
QList<CatalogEntry> sheetsListedBy(const Skin& skin) {
    return skin.isWholeCatalog() ? catalogOf(skin)->entries : QList<CatalogEntry>();
}

QString kindTextOf(const SpriteSheet& sheet) {
    return sheet.kind ? nameOf(*sheet.kind, spriteKindNames) : QString();
}

DataNode sheetEntryData(const CatalogEntry& entry) {
    return dataMap({{"id", dataOf(entry.id)},
                    {"file", dataOf(entry.sheet.file)},
                    {"kind", entry.sheet.kind ? dataOf(kindTextOf(entry.sheet)) : DataNode()},
                    {"listed", dataOf(entry.line > 0)},
                    {"modes", dataOf(entry.sheet.modeIds())},
                    {"cells", dataOf(entry.sheet.cellPaths().size())}});
}

DataNode skinData(const QString& path, const Inspection& inspection) {
    const Skin& skin = inspection.skin;
    DataNode data = dataMap({{"version", dataOf(jsonVersion)},
                             {"path", dataOf(path)},
                             {"format", dataOf(formatOf(skin).labelOf(skin).id)},
                             {"contract", dataOf(inspection.contract.id)},
                             {"id", dataOf(skin.identity.id)},
                             {"name", dataOf(skin.identity.name)},
                             {"description", dataOf(skin.identity.description)}});
    if (skin.sheet) {
        data.set("sheet", dataMap({{"file", dataOf(skin.sheet->file)},
                                   {"format", dataOf(nameOf(skin.sheet->header.format, imageFormatNames))},
                                   {"lossy", dataOf(skin.sheet->header.lossy)},
                                   {"width", dataOf(skin.sheet->pixels.width())},
                                   {"height", dataOf(skin.sheet->pixels.height())}}));
    }
    if (skin.hasFrames()) {
        data.set("frame", dataMap({{"width", dataOf(skin.frameSize.width())},
                                   {"height", dataOf(skin.frameSize.height())}}));
    }
    if (skin.kind) {
        data.set("kind", dataOf(nameOf(*skin.kind, spriteKindNames)));
    }
    for (const CatalogEntry& entry : sheetsListedBy(skin)) {
        data.append("sheets", sheetEntryData(entry));
    }
    QList<DataNode> clips;
    std::ranges::transform(skin.clips, std::back_inserter(clips), clipData);
    data.set("clips", dataList(clips));
    data.set("extraKeys", dataOf(skin.extraKeys));
    for (const ProfileCoverage& coverage : profileCoverage(skin, inspection.contract)) {
        data.append("profiles", dataMap({{"id", dataOf(coverage.profile.id)},
                                         {"declared", dataOf(coverage.declared)},
                                         {"missing", dataOf(coverage.missing)}}));
    }
    data.set("findings", dataMap({{"errors", dataOf(countOf(inspection.findings, Severity::Error))},
                                  {"warnings", dataOf(countOf(inspection.findings, Severity::Warning))},
                                  {"notes", dataOf(countOf(inspection.findings, Severity::Note))}}));
    return data;
}

void printSkin(const Inspection& inspection) {
    constexpr qsizetype column = 16;
    for (const Fact& fact : describe(inspection)) {
        printLine(inked(fact.label.leftJustified(column), Ink::Quiet) + inked(fact.value));
    }
    for (const ProfileCoverage& coverage : profileCoverage(inspection.skin, inspection.contract)) {
        const Fact fact = describe(coverage);
        printLine(inked(Tr::tr("Profile").leftJustified(column), Ink::Quiet) +
                  inked(formatText("%1: %2", fact.label, fact.value)));
    }
    printLine();
    for (const CatalogEntry& entry : sheetsListedBy(inspection.skin)) {
        printLine(inked((entry.id + ' ').leftJustified(2 * column), Ink::Strong) +
                  inked(kindTextOf(entry.sheet).leftJustified(11), Ink::Quiet) +
                  inked(entry.sheet.modeIds().join(", ")));
    }
    for (const Clip& clip : inspection.skin.clips) {
        const QString aliases = clip.aliases.isEmpty()
                                    ? QString()
                                    : "  " + formatText(Tr::tr("also %1"), clip.aliases.join(", "));
        printLine(inked((clip.name() + ' ').leftJustified(column), Ink::Strong) + inked(describe(clip)) +
                  inked(aliases, Ink::Quiet));
    }
}

/// A catalog is described without holding its pixels.
Result<Inspection, Exit> inspectForInfo(const QCommandLineParser& arguments) {
    const Result<SkinLocation> location = findOneSkin(arguments.positionalArguments().constFirst());
    const Result<std::optional<Contract>> contract = chosenContract(arguments);
    const Result<SpriteHints> hints = spriteHints(arguments);
    if (location && location->isCatalog() && contract && hints) {
        return validateCatalog(catalogAt(*location, *hints), *contract);
    }
    return openSkinArgument(arguments);
}

Exit runInfo(const QCommandLineParser& arguments) {
    const Result<Inspection, Exit> inspection = inspectForInfo(arguments);
    if (!inspection) {
        return inspection.error();
    }
    if (arguments.isSet(jsonOption())) {
        printBytes(toJson(skinData(arguments.positionalArguments().constFirst(), *inspection)));
    } else {
        printSkin(*inspection);
    }
    return Exit::Done;
}

} // namespace

Command infoCommand() {
    return {.name = "info",
            .summary = Tr::tr("Describe a skin and its clips, or a catalog and its sheets."),
            .options = {contractOption(), contentOption(), jsonOption()},
            .run = runInfo};
}

} // namespace skinsmith::cli
