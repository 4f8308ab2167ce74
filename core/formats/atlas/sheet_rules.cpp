#include "core/formats/atlas/sheet_rules.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/formats/pet/pet_format.h"
#include "core/image/pixels.h"
#include "core/model/rule_checks.h"

namespace skinsmith {

namespace rule {
extern const Rule fileAlpha;
} // namespace rule
namespace {

std::optional<QString> formatProblem(const ImageHeader& header, const QString& file,
                                     const Contract& contract) {
    const QString actual = displayName(header.format);
    if (!contract.imageFormats.contains(header.format)) {
        QStringList accepted;
        for (const ImageFormat format : contract.imageFormats) {
            accepted.append(displayName(format));
        }
        return formatText(Tr::tr("This is a %1 file. Export it as %2, with transparency."), actual,
                          accepted.join(Tr::tr(" or ")));
    }
    if (header.animated) {
        return formatText(
            Tr::tr("This is an animated %1; only its first frame is shown. Export a still sheet."), actual);
    }
    if (formatByExtension(file) != header.format) {
        return formatText(
            Tr::tr("The content is %1, but the name does not end in .%2, and runtimes go by the name. "
                   "Rename or convert it."),
            actual, nameOf(header.format, imageFormatNames));
    }
    return std::nullopt;
}

bool looksLikeAvatarStrip(const Skin& skin, QSize size) {
    return petManifestOf(skin) && petManifestOf(skin)->renderMode == RenderMode::Image &&
           size.height() == halfBlockGrid.height && size.width() % halfBlockGrid.width == 0;
}

QString sizeAdvice(const Skin& skin, const Sheet& sheet, const AtlasLayout& atlas) {
    const QSize size = sheet.pixels.size();
    switch (sheet.fit) {
    case SheetFit::Extended:
        return formatText(
            Tr::tr("It is a version 2 sheet; its first %1 rows were checked. Crop off the rest."),
            atlas.rowCount());
    case SheetFit::Scaled:
        return formatText(Tr::tr("It looks like an atlas scaled to %1%. Export it at full size."),
                          qRound(100.0 * size.width() / atlas.size().width()));
    case SheetFit::Padded:
        return formatText(
            Tr::tr("It looks like an atlas on a padded or cropped canvas (%1 px across, %2 px down). "
                   "Set the canvas to the atlas’s size without scaling."),
            signedText(size.width() - atlas.size().width()),
            signedText(size.height() - atlas.size().height()));
    case SheetFit::Exact:
    case SheetFit::Declared:
    case SheetFit::Unrelated: break;
    }
    if (looksLikeAvatarStrip(skin, size)) {
        return Tr::tr("It looks like a terminal avatar whose manifest lacks \"renderMode\": "
                      "\"ansi-half-block\". Add that, or convert it to an avatar.");
    }
    if (!petManifestOf(skin) && size.width() == size.height() &&
        builtInContract(BuiltInContract::Flatland).sprites->cellSizes.contains(size.width())) {
        return Tr::tr(
            "If it is a Flatland3 cell, choose the flatland contract, or name its kind with --kind.");
    }
    const QString grid =
        formatText(Tr::tr("%1 columns and %2 rows of %3"), atlas.columns, atlas.rowCount(), atlas.cell);
    if (petManifestOf(skin)) {
        return formatText(Tr::tr("Lay the frames out in %1."), grid);
    }
    return formatText(Tr::tr("It is a standalone image, not a skin: it can be previewed and staged, "
                             "but a skin has %1."),
                      grid);
}

Fault sizeFault(const Skin& skin, const Sheet& sheet, const AtlasLayout& atlas) {
    const bool takesBoth = atlas.extension && atlas.extension->accepted;
    const QString wanted =
        takesBoth ? formatText(Tr::tr("%1 or %2"), atlas.size(), atlas.extendedSize()) : toText(atlas.size());
    return {.rule = rule::atlasSize,
            .detail = formatText(Tr::tr("The image is %1, not %2. %3"), sheet.pixels.size(), wanted,
                                 sizeAdvice(skin, sheet, atlas)),
            .file = sheet.file};
}

std::optional<Fault> versionFault(const Skin& skin, const Sheet& sheet, const AtlasLayout& atlas) {
    const QSize size = sheet.pixels.size();
    if (!atlas.extension || (size != atlas.size() && size != atlas.extendedSize())) {
        return std::nullopt;
    }
    const int actual = size == atlas.size() ? 1 : 2;
    if (petManifestOf(skin) && (!petManifestOf(skin)->complete || !petManifestOf(skin)->spriteVersion)) {
        return std::nullopt;
    }
    if (petManifestOf(skin) && petManifestOf(skin)->spriteVersion != actual) {
        return Fault{.rule = rule::atlasVersion,
                     .detail = formatText(
                         Tr::tr("The sheet is %1, which is version %2. Set “spriteVersionNumber” to %2."),
                         size, actual),
                     .file = petManifestOf(skin)->file,
                     .line = petManifestOf(skin)->spriteVersionLine};
    }
    if (actual == 1) {
        return std::nullopt;
    }
    return Fault{.rule = rule::atlasVersion,
                 .detail = Tr::tr(
                     "This is a version 2 sheet. The desktop app loads it; the terminal client does not."),
                 .file = sheet.file,
                 .isLesserCase = true};
}

Faults checkSheet(const Skin& skin, const Contract& contract) {
    if (!skin.sheet) {
        return {};
    }
    const Sheet& sheet = *skin.sheet;
    Faults faults = checkImageFile(sheet, sheet.file, contract);
    // A manifest that broke off may have been about to name its render mode.
    const bool mayBeHalfBlock = skin.isHalfBlock() || (looksLikeAvatarStrip(skin, sheet.pixels.size()) &&
                                                       !petManifestOf(skin)->complete);
    if (skin.isSprite() || (mayBeHalfBlock && contract.atlas.takesHalfBlock)) {
        return faults;
    }
    if (!contract.atlas.accepts(sheet.pixels.size())) {
        faults.append(sizeFault(skin, sheet, contract.atlas));
    }
    if (const std::optional<Fault> fault = versionFault(skin, sheet, contract.atlas)) {
        faults.append(*fault);
    }
    return faults;
}

} // namespace

std::optional<Fault> checkImageFormat(const ImageHeader& header, const QString& file,
                                      const Contract& contract) {
    const std::optional<QString> problem = formatProblem(header, file, contract);
    return problem ? std::optional(Fault{.rule = rule::fileFormat, .detail = *problem, .file = file})
                   : std::nullopt;
}

Faults checkImageFile(const DecodedImage& image, const QString& file, const Contract& contract) {
    Faults faults;
    if (const std::optional<Fault> fault = checkImageFormat(image.header, file, contract)) {
        faults.append(*fault);
    }
    if (!hasTransparency(image.pixels)) {
        faults.append(
            {.rule = rule::fileAlpha,
             .detail = Tr::tr("No pixel is transparent. Remove the background and export with alpha."),
             .file = file});
    }
    return faults;
}

const Rule rule::fileFormat =
    registerRule({.order = 20,
                  .id = "file.format",
                  .title = QT_TRANSLATE_NOOP("Rule", "Wrong file format"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "The image is animated, is in a format that the contract does not take, or is "
                              "not what its extension says.")},
                 {.skin = checkSheet});

const Rule rule::fileAlpha =
    registerRule({.order = 30,
                  .id = "file.alpha",
                  .title = QT_TRANSLATE_NOOP("Rule", "No transparency"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "Every pixel of the image is fully opaque.")},
                 {.skin = checkSheet});

const Rule rule::atlasSize =
    registerRule({.order = 90,
                  .id = "atlas.size",
                  .title = QT_TRANSLATE_NOOP("Rule", "Wrong atlas size"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "The image is not the size of the contract’s atlas.")},
                 {.skin = checkSheet});

const Rule rule::atlasVersion = registerRule(
    {.order = 100,
     .id = "atlas.version",
     .title = QT_TRANSLATE_NOOP("Rule", "Sheet version is wrong or limited"),
     .summary = QT_TRANSLATE_NOOP("Rule", "The manifest’s version disagrees with the sheet’s height. Less "
                                          "severe: a correct version 2 sheet, which not every client loads."),
     .lesserCase = Severity::Note},
    {.skin = checkSheet});

} // namespace skinsmith
