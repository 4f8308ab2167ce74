#include "app/cli/command.h"
#include "app/cli/outcome_report.h"
#include "app/cli/skin_arguments.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/formats/flatland/new_sheet.h"
#include "core/formats/skin_finder.h"
#include "core/import/source_reader.h"
#include "core/model/look.h"
#include "core/puppet/animated_skin.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/look_poses.h"

#include <QFileInfo>

namespace skinsmith::cli {
namespace {

Outcome writeAsNpc(const Repair& animated, const QString& output, bool force) {
    QList<ModeArt> modes;
    for (const Clip& clip : animated.after.skin.clips) {
        modes.append({clip.id, {}, clip.fps()});
        for (const Step& step : clip.steps) {
            modes.last().cells.append(animated.after.skin.frames[step.frame].pixels());
        }
    }
    Outcome outcome = addModesToSheet(
        modes, {.output = output,
                .id = output.endsWith(".yaml") ? QString() : "npc." + animated.after.skin.identity.id,
                .kind = SpriteKind::Npc,
                .force = force});
    outcome.details += outcome.didWork() ? animated.done + animated.undone : QStringList();
    return outcome;
}

/// A skin is told from a drawing by having whole cells.
std::optional<Inspection> skinAt(const QString& path, const std::optional<Contract>& contract) {
    const Result<Inspection> opened = openSkin(path, contract);
    return opened && opened->skin.isCutIntoCells() && !opened->skin.isStill() ? std::optional(*opened)
                                                                              : std::nullopt;
}

Exit addLookPoses(const Inspection& source, const QCommandLineParser& arguments) {
    const std::optional<int> clip = source.skin.findClip(lookClipId);
    const bool force = arguments.isSet(forceOption());
    if (clip && !force && source.skin.frameAt({*clip, 0}).metrics().visible.count > 0) {
        return report(
            Outcome::inTheWay(errorIn(source.skin.entryPath, Tr::tr("It has look poses already."))));
    }
    const Result<Repair> pet = animateLook(source, arguments.value("joints"));
    return pet ? report(writeRepair(source, *pet, arguments.value("output"), force))
               : fail(pet.error(), Exit::ErrorsFound);
}

Exit writeAnimated(const Repair& animated, const QCommandLineParser& arguments) {
    const QString output = arguments.value("output");
    const bool force = arguments.isSet(forceOption());
    Result<Repair> whole = arguments.isSet("look") ? animateLook(animated.after) : Repair{animated.after};
    if (!whole) {
        return fail(whole.error());
    }
    whole->done = animated.done + whole->done;
    whole->undone = animated.undone;
    return report(whole->after.contract.sprites ? writeAsNpc(animated, output, force)
                                                : writeRepair(whole->after, *whole, output, force));
}

Exit runAnimate(const QCommandLineParser& arguments) {
    const QString path = arguments.positionalArguments().constFirst();
    const QString output = arguments.value("output");
    if (output.isEmpty()) {
        return fail({Tr::tr("Name the result with -o PATH.")});
    }
    const Result<std::optional<Contract>> chosen = chosenContract(arguments);
    if (!chosen) {
        return fail(chosen.error());
    }
    const std::optional<BodyPlan> plan = valueNamed(arguments.value("plan"), bodyPlanNames);
    if (arguments.isSet("plan") && !plan) {
        return fail({formatText(Tr::tr("--plan must be one of %1."), listNames(bodyPlanNames))});
    }
    if (arguments.isSet("look") && *chosen && (*chosen)->atlas.clipNamed(lookClipId) == nullptr) {
        return fail({formatText(Tr::tr("%1 takes no version 2 pet. Use codex-pet."), (*chosen)->label())});
    }
    if (const std::optional<Inspection> skin =
            arguments.isSet("look") ? skinAt(path, *chosen) : std::nullopt) {
        return addLookPoses(*skin, arguments);
    }
    if (!QFileInfo(path).isFile()) {
        return fail(errorIn(path, Tr::tr("There is no such picture.")));
    }
    const bool force = arguments.isSet(forceOption());
    if (!force && isSameFile(path, output)) {
        return report(Outcome::inTheWay(errorIn(output, Tr::tr("This is the drawing itself."))));
    }
    const Result<QImage> picture = readDrawing(path);
    if (!picture) {
        return fail(picture.error(), Exit::ErrorsFound);
    }
    const Result<CutOut> figure = cutOutFigure(*picture);
    if (!figure) {
        return fail(errorIn(path, figure.error().message), Exit::ErrorsFound);
    }
    Result<Puppet> puppet = arguments.isSet("joints") ? readJoints(arguments.value("joints"), *figure)
                                                      : proposePuppet(figure->pixels, plan);
    if (!puppet) {
        return fail(puppet.error());
    }
    puppet->plan = plan.value_or(puppet->plan);

    const Contract contract = chosen->value_or(
        builtInContract(arguments.isSet("look") ? BuiltInContract::CodexPet : BuiltInContract::SmolForge));
    const QString name = QFileInfo(path).completeBaseName();
    return writeAnimated(
        animateFigure(*puppet, figure->texture, contract, {safeFileName(name).toLower(), name}), arguments);
}

} // namespace

Command animateCommand() {
    return {
        .name = "animate",
        .summary = Tr::tr("Make a whole animated skin from one drawing."),
        .paths = Command::Paths::None,
        .operands = {"DRAWING"},
        .options =
            {outputOption(
                 Tr::tr("A .skinsmith project, a folder for the skin, or a .png or .webp for a bare atlas."),
                 "PATH"),
             {"plan",
              formatText(Tr::tr("The body plan, in place of the one that is found. One of %1."),
                         listNames(bodyPlanNames)),
              "PLAN"},
             {"joints", Tr::tr("A file of joints, in place of those that are found."), "FILE"},
             {"look", Tr::tr("Make a version 2 pet, with look poses. Given a pet in place of a drawing, add "
                             "only those.")},
             contractOption(),
             forceOption()},
        .run = runAnimate};
}

} // namespace skinsmith::cli
