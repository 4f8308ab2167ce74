#include "app/cli/skin_arguments.h"

#include "core/base/text.h"
#include "core/formats/skin_format.h"
#include "core/model/look.h"

namespace skinsmith::cli {
namespace {

template <typename Opened>
Result<Opened, Exit> openArgument(Opened (*open)(const SkinLocation&, const std::optional<Contract>&,
                                                 const SpriteHints&),
                                  const QCommandLineParser& arguments, const std::optional<Contract>& usual) {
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
    Opened opened = open(*location, *contract ? *contract : usual, *hints);
    if (!opened.skin.hasFrames()) {
        return fail(opened.whyUnopened(), Exit::ErrorsFound);
    }
    return opened;
}

} // namespace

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
    return openArgument<Inspection>(inspect, arguments, usual);
}

Result<BakedProject, Exit> openProjectArgument(const QCommandLineParser& arguments,
                                               const std::optional<Contract>& usual) {
    return openArgument<BakedProject>(openProject, arguments, usual);
}

QCommandLineOption petVersionOption(const QString& description) {
    return {"pet-version", description, "1|2"};
}

Result<std::optional<int>> chosenPetVersion(const QCommandLineParser& arguments, const SkinFormat& format) {
    const bool takesVersion2 =
        format.has(Capability::OneFile) || format.contract().atlas.clipNamed(lookClipId) != nullptr;
    if (arguments.isSet("pet-version") && !takesVersion2) {
        return Error{Tr::tr("--pet-version is for a pet, an atlas or a project.")};
    }
    return wholeNumberOption(arguments, "pet-version", 1, 2);
}

Result<BakedProject, Exit> openToChange(const QCommandLineParser& arguments,
                                        const std::optional<Contract>& usual) {
    if (arguments.value("output").isEmpty()) {
        return fail({Tr::tr("Name the result with -o PATH.")});
    }
    Result<BakedProject, Exit> source = openProjectArgument(arguments, usual);
    if (source && source->skin.isWholeCatalog()) {
        return fail(errorIn(arguments.positionalArguments().constFirst(),
                            Tr::tr("This is a whole catalog. Name one sheet’s YAML.")));
    }
    return source;
}

QCommandLineOption resultOption() {
    return outputOption(
        Tr::tr("A folder for the skin in its own format, or a .png or .webp for a bare atlas."), "PATH");
}

} // namespace skinsmith::cli
