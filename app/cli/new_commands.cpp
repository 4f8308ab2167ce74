#include "app/cli/outcome_report.h"
#include "core/catalog/new_sheet.h"
#include "core/support/limits.h"
#include "core/support/text.h"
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
    const QString format = arguments.positionalArguments().constFirst();
    if (valueNamed(format, skinFormatNames) != SkinFormat::Flatland) {
        return fail({fill(Tr::tr("new: There is no template for “%1”. There is one for flatland."), format)});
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

QCommandLineOption catalogOutputOption() {
    return outputOption(Tr::tr("The catalog, which is made if need be; or the sheet’s YAML in it."), "PATH");
}

} // namespace

Command newCommand() {
    return {.name = "new",
            .summary = Tr::tr("Add a blank sheet to a Flatland3 catalog."),
            .operands = {"FORMAT"},
            .options = QList{catalogOutputOption()} +
                       sheetOptions(Tr::tr("Its modes, in place of the usual ones for its kind.")),
            .run = runNew};
}

Command splitCommand() {
    return {.name = "split",
            .summary = Tr::tr("Cut a strip or a grid into the cells of a Flatland3 sheet."),
            .operands = {"IMAGE"},
            .options = QList{catalogOutputOption()} +
                       sheetOptions(Tr::tr("A mode for each row, or one for them all.")),
            .run = runSplit};
}

} // namespace skinsmith::cli
