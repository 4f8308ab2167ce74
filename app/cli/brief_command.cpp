#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/skin_arguments.h"
#include "core/base/text.h"
#include "core/brief/brief.h"
#include "core/contracts/contract_reader.h"
#include "core/rules/inspect.h"

#include <QFileInfo>

namespace skinsmith::cli {

namespace {

Status writeBoard(const BriefRequest& request, const QCommandLineParser& arguments) {
    const QString path = arguments.value("board");
    if (formatByExtension(path) != ImageFormat::Png ||
        QFileInfo(path).absoluteFilePath() == QFileInfo(arguments.value("output")).absoluteFilePath()) {
        return Error{Tr::tr("brief: Give the board a name of its own with --board FILE.png.")};
    }
    const QImage board = renderActionBoard(request);
    if (board.isNull()) {
        return Error{Tr::tr("brief: The sample acts none of this, so there is no board.")};
    }
    return exportPicture(path, encodeMarkedPng(board), mayReplace(arguments));
}

Exit runBrief(const QCommandLineParser& arguments) {
    const QString name = arguments.positionalArguments().constFirst();
    const SkinFormat* format = formatWithId(name);
    if (format == nullptr) {
        return fail(
            {formatText(Tr::tr("“%1” is not a format. The formats are: %2."), name, formatIdsText())});
    }
    const QString guide = arguments.value("output");
    if (arguments.isSet("output") && formatByExtension(guide) != ImageFormat::Png) {
        return fail({Tr::tr("brief: Name the layout guide with -o FILE.png.")});
    }
    if (arguments.isSet("output") && arguments.isSet("model-sheet")) {
        return fail({Tr::tr("brief: A model sheet needs no layout guide. Leave out -o.")});
    }
    const Result<std::optional<Contract>> contract = chosenContract(arguments);
    const Result<SpriteHints> hints = contract ? spriteHints(arguments) : contract.error();
    if (!hints) {
        return fail(hints.error());
    }
    const Result<std::optional<int>> version = chosenPetVersion(arguments, *format);
    if (!version) {
        return fail(version.error());
    }
    BriefRequest request{.format = format,
                         .contract = contract->value_or(
                             *version == 2 ? builtInContract(BuiltInContract::CodexPet) : format->contract()),
                         .clip = arguments.value("clip"),
                         .kind = hints->kind,
                         .isVersion2 = *version == 2,
                         .isModelSheet = arguments.isSet("model-sheet")};
    if (arguments.isSet("retry")) {
        const Result<Inspection> earlier = openSkin(arguments.value("retry"), request.contract);
        if (!earlier) {
            return fail(earlier.error());
        }
        request.earlier = *earlier;
    }
    const Result<QString> brief = briefOf(request);
    if (!brief) {
        return fail(brief.error());
    }
    if (const Status drawn = arguments.isSet("board") ? writeBoard(request, arguments) : Done{}; !drawn) {
        return fail(drawn.error());
    }
    for (const QString& line : brief->chopped(1).split('\n')) {
        printLine(inked(line));
    }
    if (guide.isEmpty() && request.isModelSheet) {
        return Exit::Done;
    }
    if (guide.isEmpty()) {
        printRemark(Tr::tr("-o FILE.png writes a layout guide to go with it."));
        return Exit::Done;
    }
    const Status written =
        exportPicture(guide, encodeMarkedPng(renderLayoutGuide(request)), mayReplace(arguments));
    return written ? Exit::Done : fail(written.error());
}

} // namespace

Command briefCommand() {
    return {
        .name = "brief",
        .summary = Tr::tr("Print a brief for an artist or an image model."),
        .operands = {"FORMAT"},
        .options = {{"clip", Tr::tr("Only this row, state or mode."), "ID"},
                    kindOption(Tr::tr("Only this Flatland3 kind.")),
                    petVersionOption(Tr::tr("2 adds the rows of look poses.")),
                    {"model-sheet",
                     Tr::tr("Ask for one picture with a still pose for each clip, to give to animate.")},
                    {"retry", Tr::tr("Add what was found in this earlier try."), "PATH"},
                    outputOption(Tr::tr("Also draw the layout guide."), "FILE.png"),
                    {"board", Tr::tr("Also draw the sample acting each row, as a reference."), "FILE.png"},
                    contractOption(),
                    forceOption()},
        .draws = true,
        .run = runBrief};
}

} // namespace skinsmith::cli
