#include "app/cli/console.h"
#include "app/cli/skin_arguments.h"
#include "core/stage/stage_batch.h"
#include "core/support/text.h"

#include <QFileInfo>

namespace skinsmith::cli {
namespace {

Result<StageLayers> layersFrom(const QString& list) {
    StageLayers layers;
    for (const QString& name : list.split(',')) {
        const std::optional<StageLayer> layer = valueNamed(name.trimmed(), stageLayerNames);
        if (!layer) {
            return Error{
                fill(Tr::tr("“%1” is not a layer. The layers are: %2."), name, listNames(stageLayerNames))};
        }
        layers |= *layer;
    }
    return layers;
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
    take("title", setup.texts.title);
    take("name", setup.texts.name);
    take("state", setup.texts.state);
    take("status", setup.texts.status);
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
    if (arguments.isSet("clip")) {
        // The preset's frame was one of another clip.
        preset->clip = arguments.value("clip");
        preset->frame.reset();
    }
    if (arguments.isSet("frame")) {
        bool isNumber = false;
        preset->frame = arguments.value("frame").toInt(&isNumber);
        if (!isNumber || preset->frame < 0) {
            return Error{
                fill(Tr::tr("--frame takes a whole number from 0, not “%1”."), arguments.value("frame"))};
        }
    }
    return preset;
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
    return StageBatch{*pack, *preset, *contract, arguments.isSet(forceOption())};
}

Result<QList<StageJob>> jobsFor(const QList<SkinLocation>& skins, const QString& output, bool force) {
    const std::optional<ImageFormat> format =
        QFileInfo(output).isDir() ? std::nullopt : formatByExtension(output);
    if (!format) {
        return planStageJobs(skins, output, force);
    }
    if (format != ImageFormat::Png) {
        return errorIn(output, Tr::tr("A stage is written as PNG. End the name in .png."));
    }
    if (skins.size() > 1) {
        return errorIn(output, fill(Tr::tr("There are %1 skins, so -o must name a folder."), skins.size()));
    }
    return QList<StageJob>{{skins.first(), output}};
}

Exit runStage(const QCommandLineParser& arguments) {
    if (arguments.value("output").isEmpty()) {
        return fail({Tr::tr("stage: Name the picture or folder with -o.")});
    }
    const FoundSkins found = findSkinArguments(arguments);
    if (found.skins.isEmpty()) {
        return found.status;
    }
    const Result<StageBatch> batch = batchFrom(arguments);
    if (!batch) {
        return fail(batch.error());
    }
    const Result<QList<StageJob>> jobs = jobsFor(found.skins, arguments.value("output"), batch->force);
    if (!jobs) {
        return fail(jobs.error());
    }
    Exit status = found.status;
    qsizetype done = 0;
    runStageJobs(*batch, *jobs, [&](const StageOutcome& outcome) {
        if (outcome.kind == StageOutcome::Kind::Written) {
            printLine(inked(outcome.text));
        } else {
            const bool isSkinsFault = outcome.kind == StageOutcome::Kind::SkinUnreadable;
            status = std::max(status, fail({outcome.text}, isSkinsFault ? Exit::ErrorsFound : Exit::Trouble));
        }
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
        .paths = Command::Paths::Many,
        .options = {outputOption(Tr::tr("The picture to write, or a folder for one picture a skin."),
                                 "FILE|DIR"),
                    {"preset", Tr::tr("A set-up saved from the studio. Other options override it."), "FILE"},
                    {"clip", Tr::tr("The clip, by either of its names."), "ID"},
                    {"frame", Tr::tr("The frame, counted from 0."), "N"},
                    {"scene", Tr::tr("The scene."), "ID"},
                    {"prop", Tr::tr("A prop in place of the one paired with the clip."), "ID|none"},
                    {"layers", Tr::tr("The layers to draw, out of stage,props,character,ui."), "LIST"},
                    {"title", Tr::tr("Text in place of the scene’s title."), "TEXT"},
                    {"name", Tr::tr("Text in place of the skin’s name."), "TEXT"},
                    {"state", Tr::tr("Text in place of the clip’s name."), "TEXT"},
                    {"status", Tr::tr("The status line."), "TEXT"},
                    {"pack", Tr::tr("A stage pack in place of the built-in one."), "DIR"},
                    contractOption(),
                    forceOption()},
        .draws = true,
        .run = runStage};
}

} // namespace skinsmith::cli
