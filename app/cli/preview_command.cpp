#include "app/cli/outcome_report.h"
#include "app/cli/skin_arguments.h"
#include "core/base/text.h"
#include "core/files/file_names.h"
#include "core/render/previews.h"

namespace skinsmith::cli {
namespace {

Exit runPreview(const QCommandLineParser& arguments) {
    const std::optional<ImageFormat> format = valueNamed(arguments.value("format"), imageFormatNames);
    const int scale = arguments.value("scale").toInt();
    if (arguments.value("output").isEmpty()) {
        return fail({Tr::tr("preview: Name the folder with -o.")});
    }
    if (const Status folder = checkFolderName(arguments.value("output")); !folder) {
        return fail(folder.error());
    }
    if (format != ImageFormat::Gif && format != ImageFormat::WebP) {
        return fail({Tr::tr("--format takes gif or webp.")});
    }
    if (scale < 1 || scale > PreviewRequest::largestScale) {
        return fail(
            {formatText(Tr::tr("--scale takes a whole number from 1 to %1."), PreviewRequest::largestScale)});
    }
    const Result<Inspection, Exit> inspection = openSkinArgument(arguments);
    if (!inspection) {
        return inspection.error();
    }
    return report(
        writePreviews(inspection->skin, {arguments.value("output"), *format, arguments.value("clip"), scale,
                                         arguments.isSet(forceOption())}));
}

} // namespace

Command previewCommand() {
    return {.name = "preview",
            .summary = Tr::tr("Write a looping picture of each clip."),
            .options = {outputOption(Tr::tr("The folder to write to."), "DIR"),
                        {"format", Tr::tr("gif, or webp for full colour and soft edges."), "FORMAT", "gif"},
                        {"clip", Tr::tr("Only this clip."), "ID"},
                        {"scale", Tr::tr("Enlarge by nearest neighbour."), "N", "1"},
                        contractOption(),
                        forceOption()},
            .run = runPreview};
}

} // namespace skinsmith::cli
