#include "app/cli/skin_arguments.h"

namespace skinsmith::cli {

FoundSkins findSkinArguments(const QCommandLineParser& arguments) {
    FoundSkins found;
    for (const QString& path : arguments.positionalArguments()) {
        if (const Result<QList<SkinLocation>> skins = findSkins(path)) {
            found.skins += *skins;
        } else {
            found.status = fail(skins.error());
        }
    }
    return found;
}

Result<Inspection, Exit> openSkinArgument(const QCommandLineParser& arguments,
                                          const std::optional<Contract>& usual) {
    const Result<std::optional<Contract>> contract = chosenContract(arguments);
    if (!contract) {
        return fail(contract.error());
    }
    const Result<SpriteHints> hints = spriteHints(arguments);
    if (!hints) {
        return fail(hints.error());
    }
    const Result<SkinLocation> location = findOneSkin(arguments.positionalArguments().constFirst());
    if (!location) {
        return fail(location.error());
    }
    Inspection inspection = inspect(*location, *contract ? *contract : usual, *hints);
    if (!inspection.skin.hasFrames()) {
        return fail(inspection.whyUnopened(), Exit::ErrorsFound);
    }
    return inspection;
}

} // namespace skinsmith::cli
