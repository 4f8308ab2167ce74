#include "app/cli/outcome_report.h"
#include "app/cli/skin_arguments.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/edit/templates.h"
#include "core/files/file_names.h"
#include "core/formats/flatland/new_sheet.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_format.h"
#include "core/packaging/conversion.h"
#include "core/puppet/look_poses.h"
#include "core/repair/look_rows.h"

#include <QDir>
#include <QFileInfo>

namespace skinsmith::cli {

namespace {

QList<QCommandLineOption> sheetOptions(const QString& modesDescription) {
    return {{"id", Tr::tr("The sheet’s id, such as npc.goblin."), "ID"},
            kindOption(Tr::tr("The sheet’s kind, if its id does not start with one.")),
            {"modes", modesDescription, "LIST"},
            {"cell-size", Tr::tr("The width and height of a cell, in pixels."), "PX"},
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

Outcome createVersion2(const NewSkinRequest& request) {
    const Contract& contract = builtInContract(BuiltInContract::CodexPet);
    const QFileInfo output(QDir::cleanPath(QFileInfo(request.output).absoluteFilePath()));
    const QString stem =
        request.format->has(Capability::OneFile) ? output.completeBaseName() : output.fileName();
    Project project = request.start == Start::Sample ? sampleProject() : blankProject(contract, {});
    project.identity = {safeFileName(stem).toLower(),
                        request.name.trimmed().isEmpty() ? stem : request.name.trimmed()};
    project.contract = contract.reference();
    const BakedProject pet = bake(project, contract);
    return convertProject(request.start == Start::Sample ? animateLook(pet)->after : *withLookRows(pet),
                          {.target = request.format, .output = request.output, .force = request.force});
}

Exit runNew(const QCommandLineParser& arguments) {
    const QString name = arguments.positionalArguments().constFirst();
    const SkinFormat* format = formatWithId(name);
    if (format == nullptr) {
        return fail({"new: " + formatText(Tr::tr("“%1” is not a format. The formats are: %2."), name,
                                          formatIdsText())});
    }
    const Result<std::optional<int>> version = chosenPetVersion(arguments, *format);
    if (!version) {
        return fail(version.error());
    }
    const Start start = arguments.isSet("sample") ? Start::Sample : Start::Blank;
    if (!format->has(Capability::Catalog) || start == Start::Sample) {
        for (const char* option : {"id", "kind", "modes", "cell-size"}) {
            if (arguments.isSet(option)) {
                return fail(
                    {formatText(Tr::tr("new: --%1 is for a blank Flatland3 sheet."), QString(option))});
            }
        }
        if (arguments.value("output").isEmpty()) {
            return fail({Tr::tr("new: Name the image or folder with -o.")});
        }
        return report((*version == 2 ? createVersion2 : createSkin)({format, start, arguments.value("output"),
                                                                     arguments.value("name"),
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
                {"name", Tr::tr("The skin’s name, if not its folder’s."), "TEXT"},
                petVersionOption(Tr::tr("2 adds the rows of look poses."))} +
            sheetOptions(Tr::tr("The sheet’s modes, in place of the usual ones for its kind.")),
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
