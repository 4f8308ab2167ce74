#include "atlas.h"
#include "flaws.h"
#include "poses.h"
#include "rig.h"

#include <QCoreApplication>
#include <QStringList>

#include <cstdlib>
#include <iostream>
#include <stdexcept>

namespace skinsmith::rig {
namespace {

constexpr int usageError = 2;

enum class Variant { Clean, Flawed };

void render(const std::filesystem::path& folder, const QString& output, Variant variant) {
    const Rig rig = readRig(folder);
    const Clips clips = readClips(folder, rig);
    const QImage atlas =
        variant == Variant::Flawed ? paintFlawedAtlas(folder, rig, clips) : paintAtlas(rig, clips);
    if (!atlas.save(output, "PNG")) {
        throw std::runtime_error(output.toStdString() + ": cannot be written");
    }
}

int run(QStringList arguments) {
    const Variant variant =
        arguments.removeAll(QStringLiteral("--flawed")) > 0 ? Variant::Flawed : Variant::Clean;
    if (arguments.size() != 2 || arguments[0].startsWith(u'-') || arguments[1].startsWith(u'-')) {
        std::cerr << "Usage: skinsmith-rig RIG_FOLDER OUTPUT_IMAGE [--flawed]\n";
        return usageError;
    }
    try {
        render(arguments[0].toStdU16String(), arguments[1], variant);
    } catch (const std::exception& error) {
        std::cerr << "skinsmith-rig: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

} // namespace
} // namespace skinsmith::rig

int main(int argc, char** argv) {
    // The rig has no text, so it needs no fonts and no display.
    const QCoreApplication application(argc, argv);
    return skinsmith::rig::run(QCoreApplication::arguments().mid(1));
}
