#include "app/cli/command.h"
#include "app/cli/outcome_report.h"
#include "app/cli/small_skin_options.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/formats/skin_finder.h"
#include "core/import/source_reader.h"
#include "core/model/look.h"
#include "core/puppet/animated_skin.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/look_poses.h"
#include "core/reduce/true_pixels.h"
#include "core/repair/repair_writer.h"

#include <QDir>
#include <QFileInfo>

namespace skinsmith::cli {
namespace {

/// A picture is a skin, and not a drawing, if it has whole cells. A project or a folder is never a drawing.
std::optional<Result<BakedProject>> skinAt(const QString& path, const std::optional<Contract>& contract) {
    const bool isNeverDrawing = QFileInfo(path).isDir() || formatOfFile(path).has(Capability::Layers);
    const Result<SkinLocation> location = findOneSkin(path);
    if (!location) {
        return isNeverDrawing ? std::optional<Result<BakedProject>>(location.error()) : std::nullopt;
    }
    BakedProject opened = openProject(*location, contract);
    if (!opened.skin.hasFrames()) {
        return isNeverDrawing ? std::optional<Result<BakedProject>>(opened.whyUnopened()) : std::nullopt;
    }
    if (opened.skin.isStill() || (formatByExtension(path) && !opened.skin.isCutIntoCells())) {
        return std::nullopt;
    }
    return opened;
}

Exit addLookPoses(const BakedProject& source, const QCommandLineParser& arguments) {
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

/// A project keeps its puppet, and is made small when it is converted.
std::optional<SmallTarget> smallTargetOf(const Contract& contract, const QString& output) {
    if (contract.sprites) {
        return SmallTarget::Npc;
    }
    const bool isFolder = !formatByExtension(output) && !formatOfFile(output).has(Capability::Layers);
    return contract.atlas.takesHalfBlock && isFolder ? std::optional(SmallTarget::Avatar) : std::nullopt;
}

Exit writeAnimatedSmall(const Repair& animated, SmallSkinOptions options,
                        const QCommandLineParser& arguments) {
    // The drawing was snapped before it was bent.
    options.snapsPixels = false;
    Result<SmallSkin> small = shrinkSkin(animated.after, options);
    if (!small) {
        return fail(small.error(), Exit::ErrorsFound);
    }
    small->remarks = animated.done + small->remarks + animated.undone;
    return report(
        writeSmallSkin(animated.after.skin, *small,
                       {.output = arguments.value("output"), .force = arguments.isSet(forceOption())}));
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
    return report(writeRepair(whole->after, *whole, output, force));
}

/// `done` hears of any snapping.
Result<CutOut> figureIn(const QImage& picture, bool snapsPixels, QStringList& done) {
    if (!snapsPixels) {
        return cutOutFigure(picture);
    }
    const Result<TruePixels> art = truePixelsOf({picture});
    Result<CutOut> figure = art ? cutOutFigure(art->frames.first()) : art.error();
    if (figure) {
        // Joints are given in the picture's own pixels.
        figure->fromPicture = Placement{1 / art->pitch}.then(figure->fromPicture);
        done.append(art->account());
    }
    return figure;
}

Exit animateDrawing(const QString& path, const Contract& contract, std::optional<BodyPlan> plan,
                    const QCommandLineParser& arguments) {
    const Result<std::optional<SmallSkinOptions>> small =
        chosenSmallSkin(arguments, smallTargetOf(contract, arguments.value("output")));
    if (!small) {
        return fail(small.error());
    }
    QStringList done;
    const Result<QImage> picture = readDrawing(path);
    if (!picture) {
        return fail(picture.error(), Exit::ErrorsFound);
    }
    const Result<CutOut> figure = figureIn(*picture, arguments.isSet("snap-pixels"), done);
    if (!figure) {
        return fail(errorIn(path, figure.error().message), Exit::ErrorsFound);
    }
    Result<Puppet> puppet = arguments.isSet("joints") ? readJoints(arguments.value("joints"), *figure)
                                                      : proposePuppet(figure->pixels, plan);
    if (!puppet) {
        return fail(puppet.error());
    }
    puppet->plan = plan.value_or(puppet->plan);
    // A sprite's output is a whole catalog, so its name says nothing about the sprite.
    const QString name = QFileInfo(contract.sprites ? path : QDir(arguments.value("output")).absolutePath())
                             .completeBaseName();
    Repair animated = animateFigure(*puppet, figure->texture, contract, {safeFileName(name).toLower(), name});
    animated.done = done + animated.done;
    return *small ? writeAnimatedSmall(animated, **small, arguments) : writeAnimated(animated, arguments);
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
    if (const std::optional<Result<BakedProject>> skin =
            arguments.isSet("look") ? skinAt(path, *chosen) : std::nullopt) {
        return *skin ? addLookPoses(**skin, arguments) : fail(skin->error(), Exit::ErrorsFound);
    }
    if (!QFileInfo(path).isFile()) {
        return fail(errorIn(path, Tr::tr("There is no such picture.")));
    }
    const bool force = arguments.isSet(forceOption());
    if (!force && isSameFile(path, output)) {
        return report(Outcome::inTheWay(errorIn(output, Tr::tr("This would write over the drawing."))));
    }
    const Contract contract = chosen->value_or(
        builtInContract(arguments.isSet("look") ? BuiltInContract::CodexPet : BuiltInContract::SmolForge));
    return animateDrawing(path, contract, plan, arguments);
}

} // namespace

Command animateCommand() {
    return {
        .name = "animate",
        .summary = Tr::tr("Make a whole animated skin from one drawing."),
        .paths = Command::Paths::None,
        .operands = {"DRAWING"},
        .options =
            QList<QCommandLineOption>{
                outputOption(
                    Tr::tr(
                        "A .skinsmith project, a folder for the skin, or a .png or .webp for a bare atlas."),
                    "PATH"),
                {"plan",
                 formatText(Tr::tr("The body plan, in place of the one that is found. One of %1."),
                            listNames(bodyPlanNames)),
                 "PLAN"},
                {"joints", Tr::tr("A file of joints, in place of those that are found."), "FILE"},
                {"look",
                 Tr::tr("Make a version 2 pet, with look poses. Given a pet in place of a drawing, add "
                        "only those.")},
                contractOption(),
                forceOption()} +
            smallSkinOptions(),
        .run = runAnimate};
}

} // namespace skinsmith::cli
