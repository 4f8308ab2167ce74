#include "app/cli/console.h"
#include "app/cli/skin_arguments.h"
#include "core/base/text.h"
#include "core/files/file_names.h"
#include "core/stage/props_board.h"
#include "core/stage/stage_batch.h"

#include <QFileInfo>

namespace skinsmith::cli {
namespace {

Result<StageLayers> layersFrom(const QString& list) {
    StageLayers layers;
    for (const QString& name : list.split(',')) {
        const std::optional<StageLayer> layer = valueNamed(name.trimmed(), stageLayerNames);
        if (!layer) {
            return Error{formatText(Tr::tr("“%1” is not a layer. The layers are: %2."), name,
                                    listNames(stageLayerNames))};
        }
        layers |= *layer;
    }
    return layers;
}

Status takeMapOptions(const QCommandLineParser& arguments, MapSetup& map) {
    const auto cellSize =
        wholeNumberOption(arguments, "cell-size", MapSetup::smallestCell, MapSetup::largestCell);
    const auto stretch =
        wholeNumberOption(arguments, "stretch", MapSetup::leastStretch, MapSetup::mostStretch);
    if (!cellSize || !stretch) {
        return (cellSize ? stretch : cellSize).error();
    }
    map.cellSize = cellSize->value_or(map.cellSize);
    map.stretch = stretch->value_or(map.stretch);
    map.offset = map.offset || arguments.isSet("offset");
    map.lightsSeams = map.lightsSeams && !arguments.isSet("no-seams");
    return Done{};
}

Status takeStory(const QCommandLineParser& arguments, StageSetup& setup) {
    const QStringList clips = arguments.values("clip");
    if (arguments.isSet("story")) {
        const Result<Story> story = readStory(arguments.value("story"));
        if (!story) {
            return story.error();
        }
        setup.story = *story;
    } else if (!clips.isEmpty()) {
        setup.story.clear();
        if (clips.size() > 1) {
            for (const QString& clip : clips) {
                setup.story.append({clip});
            }
        }
    }
    return Done{};
}

/// The preset file, if there is one, with the flags over it.
Result<StagePreset> presetFrom(const QCommandLineParser& arguments) {
    Result<StagePreset> preset =
        arguments.isSet("preset") ? readStagePreset(arguments.value("preset")) : StagePreset();
    if (!preset) {
        return preset;
    }
    StageSetup& setup = preset->setup;
    const auto take = [&](const char* option, auto& target) {
        if (arguments.isSet(option)) {
            target = arguments.value(option);
        }
    };
    take("pack", setup.packPath);
    take("scene", setup.scene);
    take("ground", setup.map.ground);
    take("title", setup.texts.title);
    take("name", setup.texts.name);
    take("state", setup.texts.state);
    take("status", setup.texts.status);
    if (const Status taken = takeMapOptions(arguments, setup.map); !taken) {
        return taken.error();
    }
    if (arguments.isSet("prop")) {
        setup.prop = PropChoice::fromText(arguments.value("prop"));
    }
    if (arguments.isSet("layers")) {
        const Result<StageLayers> layers = layersFrom(arguments.value("layers"));
        if (!layers) {
            return layers.error();
        }
        setup.layers = *layers;
    }
    if (const Status told = takeStory(arguments, setup); !told) {
        return told.error();
    }
    if (arguments.isSet("clip")) {
        // The preset's frame was one of another clip.
        preset->clip = arguments.value("clip");
        preset->frame.reset();
    }
    if (arguments.isSet("frame")) {
        bool isNumber = false;
        preset->frame = arguments.value("frame").toInt(&isNumber);
        if (!isNumber || preset->frame < 0) {
            return Error{formatText(Tr::tr("--frame takes a whole number from 0, not “%1”."),
                                    arguments.value("frame"))};
        }
    }
    return preset;
}

/// Nothing when `-o` names a folder.
std::optional<StageFormat> namedFormat(const QCommandLineParser& arguments) {
    const QString output = arguments.value("output");
    return QFileInfo(output).isDir() ? std::nullopt : stageFormatOf(output);
}

std::optional<StageFormat> outputFormat(const QCommandLineParser& arguments) {
    const std::optional<StageFormat> named = namedFormat(arguments);
    if (!named && formatByExtension(arguments.value("output")) &&
        !QFileInfo(arguments.value("output")).isDir()) {
        return std::nullopt;
    }
    if (!arguments.isSet("format")) {
        return named.value_or(StageFormat::Png);
    }
    const std::optional<StageFormat> asked = valueNamed(arguments.value("format"), stageFormatNames);
    return !named || named == asked ? asked : std::nullopt;
}

Result<StageBatch> batchFrom(const QCommandLineParser& arguments) {
    const Result<std::optional<Contract>> contract = chosenContract(arguments);
    if (!contract) {
        return contract.error();
    }
    const Result<StagePreset> preset = presetFrom(arguments);
    if (!preset) {
        return preset.error();
    }
    const Result<StagePack> pack = loadStagePack(preset->setup.packPath);
    if (!pack) {
        return pack.error();
    }
    if (const Status fits = checkSetup(*pack, preset->setup); !fits) {
        return fits.error();
    }
    const std::optional<StageFormat> format = outputFormat(arguments);
    if (!format) {
        return Error{Tr::tr("A stage is written as png, gif, webp, mp4 or webm, and --format must agree with "
                            "a file’s name.")};
    }
    if (format == StageFormat::Png && arguments.isSet("story")) {
        return Error{Tr::tr("A story is written as gif, webp, mp4 or webm.")};
    }
    if (format == StageFormat::Png && arguments.values("clip").size() > 1) {
        printRemark(Tr::tr("A PNG shows only the last --clip. A GIF or a video plays them all."));
    }
    const Result<std::optional<int>> scale = wholeNumberOption(arguments, "scale", 1, 4);
    if (!scale) {
        return scale.error();
    }
    return StageBatch{.pack = *pack,
                      .preset = *preset,
                      .contract = *contract,
                      .format = *format,
                      .everyClip = arguments.isSet("all-clips"),
                      .scale = scale->value_or(1),
                      .isSmooth = arguments.isSet("smooth")};
}

Result<QList<StageJob>> jobsFor(const QList<SkinLocation>& skins, const QCommandLineParser& arguments) {
    const QString output = arguments.value("output");
    if (!namedFormat(arguments)) {
        if (const Status folder = checkFolderName(output); !folder) {
            return folder.error();
        }
        return planStageJobs(skins, output, arguments.isSet(forceOption()));
    }
    if (withoutHeroes(skins).size() > 1 || arguments.isSet("all-clips")) {
        return errorIn(output, Tr::tr("There is more than one picture to write, so -o must name a folder."));
    }
    return QList<StageJob>{{withoutHeroes(skins).constFirst(), output, true, mayReplace(arguments)}};
}

Exit writePropsBoard(const StagePack& pack, const QCommandLineParser& arguments) {
    const QString output = arguments.value("output");
    if (namedFormat(arguments) != StageFormat::Png) {
        return fail({Tr::tr("stage: Name the board with -o FILE.png.")});
    }
    const Status written = exportPicture(output, encodeMarkedPng(renderPropsBoard(pack)),
                                         mayReplace(arguments), pack.sourceFiles);
    if (!written) {
        return fail(written.error());
    }
    printLine(inked(output));
    return Exit::Done;
}

Exit printStageOutcomes(const QList<StageOutcome>& outcomes) {
    Exit status = Exit::Done;
    for (const StageOutcome& outcome : outcomes) {
        std::ranges::for_each(outcome.warnings, printRemark);
        if (outcome.kind == StageOutcome::Kind::Written) {
            printLine(inked(outcome.text));
        } else {
            const bool isSkinsFault = outcome.kind == StageOutcome::Kind::SkinUnreadable;
            status = std::max(status, fail({outcome.text}, isSkinsFault ? Exit::ErrorsFound : Exit::Trouble));
        }
    }
    return status;
}

std::optional<QString> stageUsageProblem(const QCommandLineParser& arguments) {
    if (arguments.value("output").isEmpty()) {
        return Tr::tr("Name the picture or folder with -o.");
    }
    if (arguments.positionalArguments().isEmpty() != arguments.isSet("props-board")) {
        return Tr::tr("Give either a path or --props-board.");
    }
    if (arguments.isSet("all-clips") && (arguments.isSet("clip") || arguments.isSet("frame"))) {
        return Tr::tr("--all-clips takes no --clip or --frame.");
    }
    if (arguments.isSet("story") &&
        (arguments.isSet("clip") || arguments.isSet("all-clips") || arguments.isSet("line-up"))) {
        return Tr::tr("--story takes no --clip, --all-clips or --line-up.");
    }
    if (arguments.isSet("line-up") &&
        (!namedFormat(arguments) || arguments.isSet("all-clips") || arguments.values("clip").size() > 1)) {
        return Tr::tr("A line-up is one file, of one clip.");
    }
    if (arguments.isSet("line-up") &&
        std::ranges::any_of(QStringList{"prop", "name", "state", "status"},
                            [&](const QString& option) { return arguments.isSet(option); })) {
        return Tr::tr("A line-up takes no --prop, --name, --state or --status.");
    }
    return std::nullopt;
}

Exit runStage(const QCommandLineParser& arguments) {
    if (const std::optional<QString> problem = stageUsageProblem(arguments)) {
        return fail({"stage: " + *problem});
    }
    Result<StageBatch> batch = batchFrom(arguments);
    if (!batch) {
        return fail(batch.error());
    }
    if (arguments.isSet("props-board")) {
        return writePropsBoard(batch->pack, arguments);
    }
    const FoundSkins found = findSkinArguments(arguments);
    if (found.skins.isEmpty()) {
        return found.status;
    }
    if (arguments.isSet("line-up")) {
        return std::max(found.status,
                        printStageOutcomes({writeLineUp(*batch, found.skins, arguments.value("output"),
                                                        mayReplace(arguments))}));
    }
    if (namedFormat(arguments)) {
        batch->progress = [](qsizetype done, qsizetype total) {
            showProgress(done, total);
            return true;
        };
    }
    if (found.skins.size() > 1 && !arguments.isSet("name")) {
        // A preset's name is that of the one skin that it was saved with.
        batch->preset.setup.texts.name.reset();
    }
    const Result<QList<StageJob>> jobs = jobsFor(found.skins, arguments);
    if (!jobs) {
        return fail(jobs.error());
    }
    Exit status = found.status;
    qsizetype done = 0;
    runStageJobs(*batch, *jobs, [&](const QList<StageOutcome>& outcomes) {
        status = std::max(status, printStageOutcomes(outcomes));
        showProgress(++done, jobs->size());
        return true;
    });
    return status;
}

} // namespace

Command stageCommand() {
    return {
        .name = "stage",
        .summary = Tr::tr("Composite skins on the 960×600 stage."),
        .paths = Command::Paths::Any,
        .options = {outputOption(
                        Tr::tr("A .png of one frame; a .gif, .webp, .mp4 or .webm that plays; or a folder."),
                        "FILE|DIR"),
                    {"preset", Tr::tr("A set-up saved from the studio. Other options override it."), "FILE"},
                    {"clip", Tr::tr("The clip, by either of its names. Several play in turn."), "ID"},
                    {"story", Tr::tr("Play the story in this preset, or “tour” for all nine states."),
                     "FILE"},
                    {"line-up", Tr::tr("Put all the skins side by side on one stage.")},
                    {"scale", Tr::tr("Make the picture 2, 3 or 4 times as large."), "N"},
                    {"smooth", Tr::tr("Give a film in-betweens, so that it plays smoothly.")},
                    {"frame", Tr::tr("The frame, counted from 0."), "N"},
                    {"all-clips", Tr::tr("Write every clip into the folder.")},
                    {"format", Tr::tr("For a folder: png, gif, webp, mp4 or webm."), "FORMAT"},
                    {"props-board", Tr::tr("Draw the pack’s props, labelled, instead of a skin.")},
                    {"scene", Tr::tr("The scene."), "ID"},
                    {"prop", Tr::tr("A prop in place of the one paired with the clip."), "ID|none"},
                    {"layers", Tr::tr("The layers to draw, out of stage,props,character,ui."), "LIST"},
                    {"title", Tr::tr("Text in place of the scene’s title."), "TEXT"},
                    {"name", Tr::tr("Text in place of the skin’s name."), "TEXT"},
                    {"state", Tr::tr("Text in place of the clip’s name."), "TEXT"},
                    {"status", Tr::tr("The status line."), "TEXT"},
                    {"pack", Tr::tr("A stage pack in place of the built-in one."), "DIR"},
                    {"cell-size", Tr::tr("For a Flatland3 map: the height of its cells."), "PX"},
                    {"stretch",
                     Tr::tr("For a Flatland3 map: the width of its cells, as a percentage of their height."),
                     "PERCENT"},
                    {"ground", Tr::tr("The terrain sheet under everything."), "ID"},
                    {"offset", Tr::tr("Move terrain by half a tile, and show it enlarged.")},
                    {"no-seams", Tr::tr("Do not light up terrain’s seams.")},
                    contractOption(),
                    forceOption()},
        .draws = true,
        .run = runStage};
}

} // namespace skinsmith::cli
