#include "app/cli/outcome_report.h"
#include "app/cli/skin_arguments.h"
#include "app/cli/small_skin_options.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/formats/avatar/avatar_format.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/package/package_format.h"
#include "core/formats/pet/pet_format.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_format.h"
#include "core/model/look.h"
#include "core/packaging/conversion.h"
#include "core/packaging/install.h"
#include "core/packaging/loading.h"
#include "core/packaging/project_exports.h"
#include "core/puppet/look_poses.h"
#include "core/reduce/true_pixels.h"
#include "core/repair/look_rows.h"

namespace skinsmith::cli {
namespace {

QList<QCommandLineOption> identityOptions() {
    return {
        {"id", Tr::tr("The skin’s id, in place of its own."), "ID"},
        {"name", Tr::tr("The skin’s name."), "TEXT"},
        {"description", Tr::tr("A sentence about the skin. A pet that has none gets a plain one."), "TEXT"},
        {"author", Tr::tr("The skin’s author."), "TEXT"},
        {QStringList{"license", "licence"}, Tr::tr("The licence that its owner declares."), "TEXT"},
        {"revision", Tr::tr("The revision of the source art."), "TEXT"},
        {"skin-version", Tr::tr("The skin’s version. A package that has none gets 1.0.0."), "TEXT"},
        {"badge",
         formatText(Tr::tr("The kind of badge on the character’s chest: one of %1."), listNames(badgeNames)),
         "KIND"},
        {"rights-confirmed", Tr::tr("Record in a package that the owner has confirmed the licence.")}};
}

Result<Repair> asPetVersion(const BakedProject& source, int version) {
    const bool hasLook = source.skin.findClip(lookClipId).has_value();
    if (version == 1 && hasLook) {
        return Repair{withoutLookRows(source),
                      {Tr::tr("Left out: the look poses and the neutral pose, which only version 2 has.")}};
    }
    if (version == 1) {
        return Repair{source};
    }
    // A package has no sheet to add rows to, and a project of it has room.
    const bool hasRoom = source.skin.sheet || whyNoProjectFile(source.project) || source.hasOwnFile();
    const BakedProject whole = hasRoom ? source : bake(source.project, source.contract);
    return hasLook ? Repair{*withLookRows(whole)} : animateLook(whole);
}

Result<ConversionRequest> conversionRequestOf(const SkinFormat* target, const QCommandLineParser& arguments) {
    ConversionRequest request{.target = target,
                              .output = arguments.value("output"),
                              .identity = {.id = arguments.value("id"),
                                           .name = arguments.value("name"),
                                           .description = arguments.value("description"),
                                           .version = arguments.value("skin-version"),
                                           .author = arguments.value("author"),
                                           .licence = arguments.value("license"),
                                           .sourceRevision = arguments.value("revision"),
                                           .rightsConfirmed = arguments.isSet("rights-confirmed"),
                                           .badge = valueNamed(arguments.value("badge"), badgeNames)},
                              .force = arguments.isSet(forceOption())};
    if (request.output.isEmpty()) {
        return Error{Tr::tr("Name the result with -o.")};
    }
    if (arguments.isSet("badge") && !request.identity.badge) {
        return Error{formatText(Tr::tr("--badge takes one of %1."), listNames(badgeNames))};
    }
    return request;
}

/// A package is for SmolForge, whatever its source was for.
std::optional<Contract> usualContractFor(const SkinFormat& target) {
    return target.has(Capability::Build) ? std::optional(target.contract()) : std::nullopt;
}

/// For a conversion that needs only the skin's own frames.
Exit convertWith(Outcome (*convert)(const Inspection&, const ConversionRequest&),
                 const ConversionRequest& request, const QCommandLineParser& arguments) {
    const Result<Inspection, Exit> source = openSkinArgument(arguments, usualContractFor(*request.target));
    return source ? report(convert(*source, request)) : source.error();
}

Exit convertTo(const SkinFormat& target, const QCommandLineParser& arguments) {
    const Result<ConversionRequest> request = conversionRequestOf(&target, arguments);
    if (!request) {
        return fail(request.error());
    }
    const Result<std::optional<int>> version = chosenPetVersion(arguments, target);
    if (!version) {
        return fail(version.error());
    }
    const bool addsCopy = arguments.isSet("version-1-copy");
    if (addsCopy && (&target != &petFormat() || *version == 1)) {
        return fail({Tr::tr("--version-1-copy goes with --to pet, for a version 2 pet.")});
    }
    if (!*version && !addsCopy && !target.has(Capability::Layers)) {
        return convertWith(convertSkin, *request, arguments);
    }
    const Result<BakedProject, Exit> source = openProjectArgument(arguments, usualContractFor(target));
    if (!source) {
        return source.error();
    }
    const Result<Repair> wanted =
        *version || addsCopy ? asPetVersion(*source, version->value_or(2)) : Repair{*source};
    if (!wanted) {
        return fail(wanted.error());
    }
    Outcome outcome =
        addsCopy ? convertWithVersion1Copy(wanted->after, *request) : convertProject(wanted->after, *request);
    if (outcome.didWork()) {
        outcome.details += wanted->done + wanted->undone;
    }
    return report(outcome);
}

Exit exportTargets(const QCommandLineParser& arguments) {
    const Result<BakedProject, Exit> source = openProjectArgument(arguments);
    if (!source) {
        return source.error();
    }
    const QList<ExportTarget>& targets = source->project.exports;
    if (targets.isEmpty()) {
        return fail({Tr::tr("This project has no export targets yet. Name a package’s folder "
                            "with -o, or export it once in the studio.")});
    }
    return report(exportProject(*source, targets, arguments.isSet(forceOption())));
}

Exit runExport(const QCommandLineParser& arguments) {
    if (!arguments.isSet("output") &&
        formatOfFile(arguments.positionalArguments().constFirst()).has(Capability::Layers)) {
        return exportTargets(arguments);
    }
    const Result<ConversionRequest> request = conversionRequestOf(&packageFormat(), arguments);
    return request ? convertWith(exportPackage, *request, arguments) : fail(request.error());
}

Exit convertToSmall(const SmallSkinOptions& options, const QCommandLineParser& arguments) {
    const SkinFormat& target = options.target == SmallTarget::Avatar ? avatarFormat() : flatlandFormat();
    const Result<ConversionRequest> request = conversionRequestOf(&target, arguments);
    if (!request || arguments.isSet("pet-version")) {
        return fail(request ? Error{Tr::tr("--pet-version is for a pet, an atlas or a project.")}
                            : request.error());
    }
    const Result<BakedProject, Exit> source = openProjectArgument(arguments);
    if (!source) {
        return source.error();
    }
    const bool isSmall = options.target == SmallTarget::Avatar
                             ? source->skin.isHalfBlock()
                             : source->skin.isSprite() && source->hasOwnFile();
    if (isSmall && !source->project.puppet) {
        return report(convertSkin(*source, *request));
    }
    const Result<SmallSkin> small = shrinkSkin(*source, options);
    return small ? report(writeSmallSkin(source->skin, *small, *request))
                 : fail(errorIn(source->skin.entryPath, small.error().message), Exit::ErrorsFound);
}

Exit snapDrawing(const QCommandLineParser& arguments) {
    const Result<Inspection, Exit> source = openSkinArgument(arguments);
    if (!source) {
        return source.error();
    }
    const QString output = arguments.value("output");
    if (!source->skin.isStill() || formatByExtension(output) != ImageFormat::Png) {
        return fail({Tr::tr(
            "--snap-pixels goes with --half-block or --to flatland, or turns one drawing into a .png.")});
    }
    return report(writeTruePixels(source->skin, output, arguments.isSet(forceOption())));
}

Exit runConvert(const QCommandLineParser& arguments) {
    const SkinFormat* named = formatWithId(arguments.value("to"));
    if (arguments.isSet("half-block") && named != &avatarFormat()) {
        return fail({Tr::tr("--half-block goes with --to avatar.")});
    }
    std::optional<SmallTarget> smallTarget;
    if (arguments.isSet("half-block") || named == &flatlandFormat()) {
        smallTarget = named == &flatlandFormat() ? SmallTarget::Npc : SmallTarget::Avatar;
    }
    const Result<std::optional<SmallSkinOptions>> small = chosenSmallSkin(arguments, smallTarget);
    if (!small || *small) {
        return small ? convertToSmall(**small, arguments) : fail(small.error());
    }
    if (arguments.isSet("snap-pixels")) {
        return snapDrawing(arguments);
    }
    const bool isImplied = !arguments.isSet("to") && (formatByExtension(arguments.value("output")) ||
                                                      projectFormat().claims(arguments.value("output")));
    const SkinFormat* target = isImplied ? &formatOfFile(arguments.value("output"))
                                         : formatWithId(arguments.value("to"), Capability::Conversion);
    return target != nullptr ? convertTo(*target, arguments)
                             : fail({formatText(Tr::tr("--to takes one of %1."), formatIdsText())});
}

Exit runInstall(const QCommandLineParser& arguments) {
    const Result<Inspection, Exit> source =
        openSkinArgument(arguments, builtInContract(BuiltInContract::CodexPet));
    return source ? report(installPet(source->skin, codexHome(), arguments.isSet(forceOption())))
                  : source.error();
}

} // namespace

Command exportCommand() {
    return {.name = "export",
            .summary = Tr::tr("Crop an atlas into a package, or bake a project to its export targets."),
            .options = QList{outputOption(Tr::tr("The package’s folder."), "DIR")} + identityOptions()
                       << contractOption() << forceOption(),
            .run = runExport};
}

Command convertCommand() {
    const QCommandLineOption target("to", formatText(Tr::tr("The format: one of %1."), formatIdsText()),
                                    "FORMAT");
    const QCommandLineOption output = outputOption(
        Tr::tr("A .png or .webp for an atlas, or a .skinsmith for a project; otherwise a folder."), "PATH");
    return {.name = "convert",
            .summary = Tr::tr("Convert a skin to another format, naming what is left out."),
            .options =
                QList{target, output,
                      petVersionOption(Tr::tr("2 adds look poses, which a puppet makes; 1 leaves them out.")),
                      QCommandLineOption("version-1-copy",
                                         Tr::tr("Write a version 2 pet, and a version 1 copy in PATH-v1.")),
                      QCommandLineOption("half-block",
                                         Tr::tr("With --to avatar, shrink it to 24×24 for any terminal."))} +
                    smallSkinOptions() + identityOptions()
                << contractOption() << forceOption(),
            .run = runConvert};
}

Command installCommand() {
    return {.name = "install",
            .summary = Tr::tr("Put a pet or avatar in $CODEX_HOME, keeping a copy of what it replaces."),
            .options = {{"force",
                         Tr::tr("Replace an installed pet or avatar even if Skinsmith did not install it.")}},
            .run = runInstall};
}

} // namespace skinsmith::cli
