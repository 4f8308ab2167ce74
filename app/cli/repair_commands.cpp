#include "app/cli/outcome_report.h"
#include "app/cli/skin_arguments.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/repair/conform.h"
#include "core/repair/fixes.h"
#include "core/repair/many_skins.h"
#include "core/repair/repair_writer.h"

namespace skinsmith::cli {

namespace {

QString fixableIds() {
    QStringList ids;
    std::ranges::transform(fixableRules(), std::back_inserter(ids), idOf);
    return ids.join(", ");
}

Repair fixed(const BakedProject& source, const FixRequest& request) {
    Repair repair = applyFixes(source, request);
    if (repair.done.isEmpty()) {
        repair.done.append(Tr::tr("Nothing was changed."));
    }
    return repair;
}

Exit fixMany(const QList<SkinLocation>& skins, const FixRequest& request,
             const QCommandLineParser& arguments) {
    const Result<std::optional<Contract>> contract = chosenContract(arguments);
    if (!contract || arguments.isSet("clip") || arguments.isSet("frame")) {
        return fail(contract ? Error{Tr::tr("--clip and --frame are for one skin.")} : contract.error());
    }
    Exit status = Exit::Done;
    UniqueNames names;
    for (const SkinLocation& skin : skins) {
        Outcome outcome =
            repairAt(
                skin, *contract, [&](const BakedProject& before) { return fixed(before, request); },
                placeAmongMany(skin, arguments.value("output"), names), arguments.isSet(forceOption()))
                .outcome;
        outcome.findings.clear();
        status = std::max(status, report(outcome));
    }
    return status;
}

Exit runFix(const QCommandLineParser& arguments) {
    FixRequest request;
    for (const QString& id : arguments.values("rule")) {
        if (!ruleWithId(id) || !fixableRules().contains(*ruleWithId(id))) {
            return fail(
                {formatText(Tr::tr("There is no fix for “%1”. These have one: %2."), id, fixableIds())});
        }
        request.rules.append(*ruleWithId(id));
    }
    const Result<std::optional<int>> frame = wholeNumberOption(arguments, "frame", 0, limits::imageSide);
    const Result<std::optional<int>> largest =
        wholeNumberOption(arguments, "largest-speck", 1, limits::imagePixels);
    if (!frame || !largest) {
        return fail(frame ? largest.error() : frame.error());
    }
    if (*largest) {
        request.erases = [&](const Speck& speck) { return speck.pixels.count <= *largest; };
    }
    if (const Result<QList<SkinLocation>> skins = findSkins(arguments.positionalArguments().constFirst());
        skins && withoutHeroes(*skins).size() > 1 && !arguments.value("output").isEmpty()) {
        return fixMany(*skins, request, arguments);
    }
    const Result<BakedProject, Exit> source = openToChange(arguments);
    if (!source) {
        return source.error();
    }
    const std::optional<int> clip = source->skin.findClip(arguments.value("clip"));
    if (arguments.isSet("clip") && !clip) {
        return fail(source->skin.noSuchClip(arguments.value("clip")));
    }
    if (clip || *frame) {
        request.isChosen = [&](const Finding& finding) {
            return (!clip || finding.clip == clip) && (!*frame || finding.frame == *frame);
        };
    }
    return report(writeRepair(*source, fixed(*source, request), arguments.value("output"),
                              arguments.isSet(forceOption())));
}

Exit runConform(const QCommandLineParser& arguments) {
    const Result<BakedProject, Exit> source =
        openToChange(arguments, builtInContract(BuiltInContract::SmolForge));
    if (!source) {
        return source.error();
    }
    const Result<Repair> repair = conform(*source, arguments.isSet("enlarge") ? Enlarge::ToFit : Enlarge::No);
    if (!repair) {
        return fail(repair.error(), Exit::ErrorsFound);
    }
    return report(writeRepair(*source, *repair, arguments.value("output"), arguments.isSet(forceOption())));
}

} // namespace

Command fixCommand() {
    return {
        .name = "fix",
        .summary = Tr::tr("Apply the lossless fixes, and any that are named."),
        .options = {resultOption(),
                    {"rule", formatText(Tr::tr("Also mend this rule’s findings. One of %1."), fixableIds()),
                     "ID"},
                    {"clip", Tr::tr("Apply the named fixes only to this clip."), "ID"},
                    {"frame", Tr::tr("Apply the named fixes only to this frame of that clip."), "N"},
                    {"largest-speck",
                     Tr::tr("Erase detached pieces of up to this many pixels, in place of 64."), "N"},
                    contractOption(),
                    forceOption()},
        .run = runFix};
}

Command conformCommand() {
    return {.name = "conform",
            .summary =
                Tr::tr("Rescale and re-anchor a skin to pass a contract, smolforge unless another is named."),
            .options = {resultOption(),
                        {"enlarge", Tr::tr("Enlarge a character that is smaller than it may be.")},
                        contractOption(),
                        forceOption()},
            .run = runConform};
}

} // namespace skinsmith::cli
