#include "app/cli/outcome_report.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/templates.h"
#include "core/formats/flatland/new_sheet.h"

#include <QFileInfo>

namespace skinsmith::cli {

namespace {

QList<QCommandLineOption> sheetOptions(const QString& modesDescription) {
    return {{"id", Tr::tr("The sheet’s id, such as npc.goblin."), "ID"},
            kindOption(Tr::tr("Its kind, if the id does not start with it.")),
            {"modes", modesDescription, "LIST"},
            {"cell-size", Tr::tr("The side of a cell."), "PX"},
            forceOption()};
}

Result<SheetRequest> sheetRequestFrom(const QCommandLineParser& arguments) {
    const Result<SpriteHints> hints = spriteHints(arguments);
    const Result<std::optional<int>> cellSize =
        hints ? wholeNumberOption(arguments, "cell-size", 1, limits::imageSide) : hints.error();
    if (!cellSize) {
        return cellSize.error();
    }
    if (arguments.value("output").isEmpty()) {
        return Error{Tr::tr("Name the catalog’s folder with -o.")};
    }
    return SheetRequest{
        arguments.value("output"),          arguments.value("id"),         hints->kind, *cellSize,
        modeList(arguments.value("modes")), arguments.isSet(forceOption())};
}

Exit runNew(const QCommandLineParser& arguments) {
    const QString name = arguments.positionalArguments().constFirst();
    const SkinFormat* format = formatWithId(name);
    if (format == nullptr) {
        return fail({"new: " + formatText(Tr::tr("“%1” is not a format. The formats are: %2."), name,
                                          formatIdsText())});
    }
    const Start start = arguments.isSet("sample") ? Start::Sample : Start::Blank;
    if (!format->has(Capability::Catalog) || start == Start::Sample) {
        for (const char* option : {"id", "kind", "modes", "cell-size"}) {
            if (arguments.isSet(option)) {
                return fail(
                    {formatText(Tr::tr("new: --%1 is for a blank Flatland3 sheet."), QString(option))});
            }
        }
        return arguments.value("output").isEmpty()
                   ? fail({Tr::tr("new: Name the image or folder with -o.")})
                   : report(createSkin({format, start, arguments.value("output"), arguments.value("name"),
                                        arguments.isSet(forceOption())}));
    }
    const Result<SheetRequest> request = sheetRequestFrom(arguments);
    return request ? report(addSheet(*request)) : fail(request.error());
}

Exit runSplit(const QCommandLineParser& arguments) {
    const QString image = arguments.positionalArguments().constFirst();
    if (!QFileInfo::exists(image)) {
        return fail(errorIn(image, Tr::tr("There is no such file or folder.")));
    }
    const Result<SheetRequest> request = sheetRequestFrom(arguments);
    return request ? report(splitIntoSheet(image, *request)) : fail(request.error());
}

} // namespace

Command newCommand() {
    return {
        .name = "new",
        .summary = Tr::tr("Start an atlas, pet, package, avatar or flatland sheet."),
        .operands = {"FORMAT"},
        .options =
            QList<QCommandLineOption>{
                outputOption(Tr::tr("An atlas’s image, a skin’s folder, or the catalog to add a sheet to."),
                             "PATH"),
                {"sample", Tr::tr("Start from the sample, not from blank frames.")},
                {"name", Tr::tr("The skin’s name, if not its folder’s."), "TEXT"}} +
            sheetOptions(Tr::tr("Its modes, in place of the usual ones for its kind.")),
        .run = runNew};
}

Command splitCommand() {
    return {.name = "split",
            .summary = Tr::tr("Cut a strip or a grid into the cells of a Flatland3 sheet."),
            .operands = {"IMAGE"},
            .options =
                QList{outputOption(
                    Tr::tr("The catalog, which is made if need be; or the sheet’s YAML in it."), "PATH")} +
                sheetOptions(Tr::tr("A mode for each row, or one for them all.")),
            .run = runSplit};
}

} // namespace skinsmith::cli
