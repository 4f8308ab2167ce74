#include "app/rig/atlas.h"
#include "app/rig/flaws.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/image/image_writer.h"

#include <QCoreApplication>
#include <QStringList>
#include <QTextStream>

#include <cstdlib>

namespace skinsmith::rig {
namespace {

constexpr int usageError = 2;

enum class Variant { Clean, Flawed };

Status render(const QString& folder, const QString& output, Variant variant) {
    const Result<Rig> rig = readRig(folder);
    if (!rig) {
        return rig.error();
    }
    const Result<Clips> clips = readClips(folder, *rig);
    if (!clips) {
        return clips.error();
    }
    const Result<QImage> atlas =
        variant == Variant::Flawed ? paintFlawedAtlas(folder, *rig, *clips) : paintAtlas(*rig, *clips);
    if (!atlas) {
        return atlas.error();
    }
    return writeImage(output, *atlas);
}

int run(QStringList arguments) {
    QTextStream errors(stderr);
    const Variant variant = arguments.removeAll("--flawed") > 0 ? Variant::Flawed : Variant::Clean;
    if (arguments.size() != 2 || arguments[0].startsWith('-') || arguments[1].startsWith('-')) {
        errors << Tr::tr("Usage: skinsmith-rig RIG_FOLDER OUTPUT_IMAGE [--flawed]") << '\n';
        return usageError;
    }
    if (const Status status = render(arguments[0], arguments[1], variant); !status) {
        errors << "skinsmith-rig: " << printable(status.error().message) << '\n';
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

} // namespace
} // namespace skinsmith::rig

int main(int argc, char** argv) {
    // The rig has no text, so it needs no fonts and no display.
    QCoreApplication application(argc, argv);
    skinsmith::installTranslations(application);
    return skinsmith::rig::run(QCoreApplication::arguments().mid(1));
}
