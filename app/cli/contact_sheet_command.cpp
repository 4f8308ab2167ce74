#include "app/cli/console.h"
#include "app/cli/skin_arguments.h"
#include "core/base/text.h"
#include "core/formats/skin_format.h"
#include "core/render/contact_sheet.h"
#include "core/render/picture_export.h"

namespace skinsmith::cli {
namespace {

Exit runContactSheet(const QCommandLineParser& arguments) {
    const QString output = arguments.value("output");
    if (formatByExtension(output) != ImageFormat::Png) {
        return fail({Tr::tr("contact-sheet: Name the picture with -o FILE.png.")});
    }
    const Result<Inspection, Exit> inspection = openSkinArgument(arguments);
    if (!inspection) {
        return inspection.error();
    }
    const QImage sheet = renderContactSheet(*inspection, !arguments.isSet("no-marks"));
    const Status written =
        exportPicture(output, encodeMarkedPng(sheet), mayReplace(arguments), sourceFilesOf(inspection->skin));
    if (!written) {
        return fail(written.error());
    }
    printLine(inked(output));
    return Exit::Done;
}

} // namespace

Command contactSheetCommand() {
    return {.name = "contact-sheet",
            .summary = Tr::tr("Draw every clip and frame on a checkerboard."),
            .options = {outputOption(Tr::tr("The picture to write."), "FILE.png"),
                        {"no-marks", Tr::tr("Do not mark the cells that have findings.")},
                        contractOption(),
                        forceOption()},
            .draws = true,
            .run = runContactSheet};
}

} // namespace skinsmith::cli
