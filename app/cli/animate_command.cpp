#include "app/cli/command.h"
#include "app/cli/outcome_report.h"
#include "app/cli/small_skin_options.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/formats/project/puppet_data.h"
#include "core/formats/skin_finder.h"
#include "core/import/source_reader.h"
#include "core/model/look.h"
#include "core/puppet/animated_skin.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/look_poses.h"
#include "core/puppet/rig_edits.h"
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

Result<std::optional<QPointF>> chosenFace(const QCommandLineParser& arguments) {
    if (!arguments.isSet("face")) {
        return std::optional<QPointF>();
    }
    const QString text = arguments.value("face");
    std::array<bool, 2> isNumber{};
    const QPointF point(text.section(',', 0, 0).toInt(&isNumber.front()),
                        text.section(',', 1).toInt(&isNumber.back()));
    if (!isNumber[0] || !isNumber[1]) {
        return Error{Tr::tr("--face must be X,Y, in whole pixels.")};
    }
    return std::optional(point);
}

bool isOnArt(QPointF point, const QImage& picture) {
    return picture.valid(point.toPoint()) && qAlpha(picture.pixel(point.toPoint())) > 0;
}

Error faceIsOffArt() {
    return {Tr::tr("--face is not on the character.")};
}

/// With the drawing of each `--pose look-up=FILE` and its like.
Result<LookHelp> chosenLookDrawings(const QCommandLineParser& arguments) {
    LookHelp help{.keepsDrawn = false};
    for (const QString& pose : arguments.values("pose")) {
        const std::optional<MainLook> main = valueNamed(pose.section('=', 0, 0), mainLookNames);
        if (!main) {
            continue;
        }
        const QString path = pose.section('=', 1);
        const Result<QImage> picture = readDrawing(path);
        if (!picture) {
            return picture.error();
        }
        const Result<CutOut> figure = cutOutFigure(*picture);
        if (!figure) {
            return errorIn(path, figure.error().message);
        }
        help.drawings.insert(*main, *figure);
    }
    return help;
}

Exit addLookPoses(const BakedProject& source, const QCommandLineParser& arguments) {
    const std::optional<int> clip = source.skin.findClip(lookClipId);
    const bool force = arguments.isSet(forceOption());
    const auto isDrawn = [&](int step) {
        return source.skin.frameAt({*clip, step}).metrics().visible.count > 0;
    };
    // A skin that has only some main poses is waiting for the rest.
    const bool isWhole = clip && source.skin.clips[*clip].stepCount() > 1 && isDrawn(0) && isDrawn(1);
    if (isWhole && !force) {
        return report(
            Outcome::inTheWay(errorIn(source.skin.entryPath, Tr::tr("It has look poses already."))));
    }
    const Result<std::optional<QPointF>> face = chosenFace(arguments);
    Result<LookHelp> help = face ? chosenLookDrawings(arguments) : face.error();
    if (!help) {
        return fail(help.error());
    }
    if (help->drawings.size() < arguments.values("pose").size()) {
        return fail({formatText(Tr::tr("For a pet, --pose must be POSE=FILE, once for each of %1 at most."),
                                listNames(mainLookNames))});
    }
    if (*face && !isOnArt(**face, source.skin.frameAt(neutralPoseOf(source.skin)).pixels())) {
        return fail(faceIsOffArt());
    }
    help->jointsFile = arguments.value("joints");
    help->betweenEyes = *face;
    help->keepsDrawn = !isWhole;
    const Result<Repair> pet = animateLook(source, *help);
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
    const Result<LookHelp> help = chosenLookDrawings(arguments);
    if (!help) {
        return fail(help.error());
    }
    const bool looks = arguments.isSet("look") || !help->drawings.isEmpty();
    Result<Repair> whole = looks ? animateLook(animated.after, *help) : Repair{animated.after};
    if (!whole) {
        return fail(whole.error(), Exit::ErrorsFound);
    }
    whole->done = animated.done + whole->done;
    whole->undone = animated.undone + whole->undone;
    return report(writeRepair(whole->after, *whole, output, force));
}

/// One character, or the poses of a model sheet. `done` hears of any snapping.
Result<QList<CutOut>> posesIn(const QString& path, bool snapsPixels, QStringList& done) {
    const Result<QImage> picture = readDrawing(path);
    if (!picture) {
        return picture.error();
    }
    const Result<TruePixels> art =
        snapsPixels ? truePixelsOf({*picture}) : TruePixels{.frames = {*picture}, .pitch = 1};
    Result<QList<CutOut>> poses = art ? cutOutPoses(art->frames.first()) : art.error();
    if (!poses) {
        return errorIn(path, poses.error().message);
    }
    if (snapsPixels) {
        // Joints are given in the picture's own pixels.
        poses->first().fromPicture = Placement{1 / art->pitch}.then(poses->first().fromPicture);
        done.append(art->account());
    }
    return poses;
}

/// Adds those of each `--pose CLIP=FILE`, in place of a model sheet's.
Status addGivenPoses(OwnDrawings& drawings, const BakedProject& skin, const QCommandLineParser& arguments) {
    OwnDrawings given;
    for (const QString& pose : arguments.values("pose")) {
        const QString name = pose.section('=', 0, 0);
        const QString path = pose.section('=', 1);
        if (valueNamed(name, mainLookNames)) {
            continue;
        }
        const ClipSpec* spec = skin.contract.atlas.clipNamed(name);
        const std::optional<int> clip =
            skin.skin.findClip(spec != nullptr && !skin.skin.findClip(name) ? spec->id : name);
        if (!clip || path.isEmpty()) {
            QStringList names;
            std::ranges::transform(skin.project.clips, std::back_inserter(names), &ProjectClip::name);
            return Error{
                formatText(Tr::tr("--pose must be CLIP=FILE, where CLIP is one of %1."), names.join(", "))};
        }
        if (!arguments.isSet(forceOption()) && isSameFile(path, arguments.value("output"))) {
            return errorIn(path, Tr::tr("This would write over the drawing."));
        }
        QStringList ignored;
        const Result<QList<CutOut>> poses = posesIn(path, arguments.isSet("snap-pixels"), ignored);
        if (!poses) {
            return poses.error();
        }
        given[*clip] += *poses;
        if (given[*clip].size() > 2) {
            return errorIn(path, Tr::tr("A clip can have one drawing of its own, or two."));
        }
    }
    drawings.insert(given);
    return Done{};
}

Result<Puppet> chosenPuppet(const CutOut& figure, std::optional<BodyPlan> plan, const Contract& contract,
                            const QCommandLineParser& arguments) {
    const Result<std::optional<int>> height =
        wholeNumberOption(arguments, "height", shortestPuppet, contract.atlas.cell.height());
    if (!height) {
        return height.error();
    }
    Result<std::optional<QPointF>> face = chosenFace(arguments);
    if (!face) {
        return face.error();
    }
    if (*face) {
        *face = figure.fromPicture.map(**face);
        if (!isOnArt(**face, figure.pixels)) {
            return faceIsOffArt();
        }
    }
    Result<Puppet> puppet = arguments.isSet("joints") ? readJoints(arguments.value("joints"), figure)
                                                      : proposePuppet(figure.pixels, plan, *face);
    if (!puppet) {
        return puppet;
    }
    puppet->plan = plan.value_or(puppet->plan);
    puppet->heightInCell = *height;
    puppet->standsTurned = arguments.isSet("three-quarter");
    while (arguments.isSet("grow-arms") && puppet->bonesOf(BoneRole::Arm).size() < 2 &&
           puppet->bones.size() < mostBones) {
        puppet = RigEditor(*puppet).withGrownArm();
    }
    return puppet;
}

Exit animateDrawing(const QString& path, const Contract& contract, std::optional<BodyPlan> plan,
                    const QCommandLineParser& arguments) {
    const Result<std::optional<SmallSkinOptions>> small =
        chosenSmallSkin(arguments, smallTargetOf(contract, arguments.value("output")));
    if (!small) {
        return fail(small.error());
    }
    QStringList done;
    const Result<QList<CutOut>> poses = posesIn(path, arguments.isSet("snap-pixels"), done);
    if (!poses) {
        return fail(poses.error(), Exit::ErrorsFound);
    }
    const Result<Puppet> puppet = chosenPuppet(poses->first(), plan, contract, arguments);
    if (!puppet) {
        return fail(puppet.error());
    }
    // A sprite's output is a whole catalog, so its name says nothing about the sprite.
    const QString name = QFileInfo(contract.sprites ? path : QDir(arguments.value("output")).absolutePath())
                             .completeBaseName();
    const Repair first =
        animateFigure(*puppet, poses->first().texture, contract, {safeFileName(name).toLower(), name});
    Result<OwnDrawings> drawings =
        poses->size() == 1 ? OwnDrawings() : ownDrawingsOfSheet(first.after.project, contract, *poses);
    if (!drawings) {
        return fail(errorIn(path, drawings.error().message), Exit::ErrorsFound);
    }
    const Status given = addGivenPoses(*drawings, first.after, arguments);
    Result<Repair> animated = given ? withOwnDrawings(first, *drawings) : given.error();
    if (!animated) {
        return fail(animated.error());
    }
    animated->done = done + animated->done;
    const Exit written =
        *small ? writeAnimatedSmall(*animated, **small, arguments) : writeAnimated(*animated, arguments);
    if (const std::optional<QString> doubt = poses->first().doubt; doubt && written != Exit::Trouble) {
        return fail(
            errorIn(path, *doubt + ' ' + Tr::tr("Correct it in the studio, with File → Animate a Drawing.")),
            Exit::ErrorsFound);
    }
    return written;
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
        .summary = Tr::tr("Make a whole animated skin from one drawing, or from a model sheet."),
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
                {"face", Tr::tr("The point between the eyes, if they are not found."), "X,Y"},
                {"pose",
                 Tr::tr("A drawing of its own for that clip, or for look-up, look-right, look-down or "
                        "look-left. Give the option again for each."),
                 "CLIP=FILE"},
                {"height", Tr::tr("How tall it stands in the cell, in pixels."), "N"},
                {"three-quarter", Tr::tr("Turn a front view three-quarter to the right.")},
                {"grow-arms", Tr::tr("Draw any arm that is not found, in the character’s own colours.")},
                {"look",
                 Tr::tr("Make a version 2 pet, with look poses. Given a pet in place of a drawing, add "
                        "only those.")},
                contractOption(),
                forceOption()} +
            smallSkinOptions(),
        .run = runAnimate};
}

} // namespace skinsmith::cli
