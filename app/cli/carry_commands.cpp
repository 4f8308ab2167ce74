#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/outcome_report.h"
#include "app/cli/skin_arguments.h"
#include "core/base/text.h"
#include "core/carry/carrying.h"
#include "core/carry/lifting.h"
#include "core/carry/retiming.h"
#include "core/data/json_writer.h"
#include "core/image/image_reader.h"
#include "core/image/pixels.h"
#include "core/repair/repair_writer.h"

namespace skinsmith::cli {
namespace {

Result<int> clipNamed(const Skin& skin, const QString& name) {
    const std::optional<int> clip = skin.findClip(name);
    return clip ? Result<int>(*clip) : skin.noSuchClip(name);
}

Result<FrameRef> frameNamed(const Skin& skin, const QString& clipName, const QString& number) {
    const Result<int> clip = clipNamed(skin, clipName);
    if (!clip) {
        return clip.error();
    }
    bool isNumber = false;
    const int index = number.toInt(&isNumber);
    if (const int count = skin.clips[*clip].stepCount(); !isNumber || index < 0 || index >= count) {
        return Error{
            formatText(Tr::tr("“%1” has no frame %2. Its frames are 0 to %3."), clipName, number, count - 1)};
    }
    return FrameRef{*clip, index};
}

/// The ids of the frames of the clips that were named, or else of all.
Result<QList<int>> framesAskedFor(const BakedProject& source, const QStringList& names) {
    QList<int> clips;
    for (const QString& name : names) {
        const Result<int> clip = clipNamed(source.skin, name);
        if (!clip) {
            return clip.error();
        }
        clips.append(*clip);
    }
    QList<int> frames;
    for (int clip = 0; clip < source.skin.clipCount(); ++clip) {
        if (clips.isEmpty() || clips.contains(clip)) {
            frames += framesOfClip(source.project.clips[clip]);
        }
    }
    return frames;
}

/// The worst that any of the layers did there.
std::optional<CarryNote::State> stateOf(const ProjectFrame& frame, const QList<int>& layers) {
    QList<CarryNote::State> states;
    for (const int layer : layers) {
        if (frame.carried.contains(layer)) {
            states.append(frame.carried[layer].state);
        }
    }
    if (states.isEmpty()) {
        return std::nullopt;
    }
    const bool isPartlyDone =
        states.contains(CarryNote::State::Done) && !states.contains(CarryNote::State::Doubtful);
    return isPartlyDone ? CarryNote::State::Done : std::ranges::min(states);
}

Result<QList<int>> addEdit(Project& project, const BakedProject& source, FrameRef from, const QString& file) {
    const ReadResult<DecodedImage> edited = readImageFile(file);
    if (!edited) {
        return errorIn(file, edited.error().cause);
    }
    const QImage& before = source.skin.frameAt(from).pixels();
    if (edited->pixels.size() != before.size()) {
        return errorIn(
            file, formatText(Tr::tr("It is %1, and the frame is %2. Edit the frame alone, at its own size."),
                             edited->pixels.size(), before.size()));
    }
    if (!hasTransparency(edited->pixels) && hasTransparency(before)) {
        return errorIn(file, Tr::tr("It has lost its transparency. Save it as a PNG with an alpha channel."));
    }
    const int frame = source.frameIdAt(from);
    const DrawingArea area(project, project.frames[frame]);
    const auto inArea = [&](const QImage& picture) {
        return placed(picture, area.toCell.inverted(), area.size, Texture::PixelArt);
    };
    const QList<int> layers =
        addLayersOfEdit(project, {frame, project.layers.last().id}, inArea(before), inArea(edited->pixels));
    if (layers.isEmpty()) {
        return errorIn(file, formatText(Tr::tr("It is the same as %1, so there is nothing to carry."),
                                        source.skin.placeOf(from)));
    }
    return layers;
}

Exit reportCarried(const BakedProject& source, const Project& project, const QList<int>& layers,
                   const QCommandLineParser& arguments) {
    QMap<CarryNote::State, QStringList> places;
    QList<DataNode> frames;
    for (int clip = 0; clip < source.skin.clipCount(); ++clip) {
        for (int step = 0; step < source.skin.clips[clip].stepCount(); ++step) {
            if (const auto state = stateOf(project.frames[source.frameIdAt({clip, step})], layers)) {
                places[*state].append(source.skin.placeOf({clip, step}));
                frames.append(dataMap({{"clip", dataOf(source.skin.clips[clip].name())},
                                       {"frame", dataOf(step)},
                                       {"state", dataOf(nameOf(*state, carryStateNames))}}));
            }
        }
    }
    Repair repair{withProject(source, project),
                  {Tr::tr("Carried the edit to %n frame(s).", nullptr,
                          static_cast<int>(places[CarryNote::State::Done].size()))}};
    for (const auto& [state, text] :
         {std::pair(CarryNote::State::Doubtful,
                    Tr::tr("Some or all of it was left out where its place is unsure: %1.")),
          std::pair(CarryNote::State::Absent,
                    Tr::tr("Left alone, because the place is hidden or not there: %1."))}) {
        if (!places[state].isEmpty()) {
            repair.undone.append(formatText(text, places[state].join(", ")));
        }
    }
    const Outcome outcome =
        writeRepair(source, repair, arguments.value("output"), arguments.isSet(forceOption()));
    if (!arguments.isSet(jsonOption()) || !outcome.didWork()) {
        return report(outcome);
    }
    printBytes(toJson(dataMap({{"version", dataOf(1)},
                               {"output", dataOf(arguments.value("output"))},
                               {"frames", dataList(frames)}})));
    return outcome.kind == Outcome::Kind::Done ? Exit::Done : Exit::ErrorsFound;
}

Exit runCarry(const QCommandLineParser& arguments) {
    if (!arguments.value("from").contains(':') || !arguments.isSet("edited")) {
        return fail(
            {Tr::tr("Name the frame with --from CLIP:FRAME, and its edited picture with --edited FILE.")});
    }
    const Result<BakedProject, Exit> source = openToChange(arguments);
    if (!source) {
        return source.error();
    }
    const Result<FrameRef> from = frameNamed(source->skin, arguments.value("from").section(':', 0, -2),
                                             arguments.value("from").section(':', -1));
    const Result<QList<int>> frames = from ? framesAskedFor(*source, arguments.values("clip")) : from.error();
    Project project = source->project;
    const Result<QList<int>> layers =
        frames ? addEdit(project, *source, *from, arguments.value("edited")) : frames;
    if (!layers) {
        return fail(layers.error());
    }
    for (const int layer : *layers) {
        startCarrying(project, {source->frameIdAt(*from), layer}, *frames,
                      {.isToSkin = !arguments.isSet("clip")});
    }
    return reportCarried(*source, project, *layers, arguments);
}

Result<Repair> rebuilt(const BakedProject& source, FrameRef step) {
    const Result<Project> project = rebuildFrame(source, step);
    if (!project) {
        return project.error();
    }
    return Repair{withProject(source, *project),
                  {formatText(Tr::tr("Rebuilt %1 from its neighbours."), source.skin.placeOf(step))}};
}

Result<Repair> retimed(const BakedProject& source, int clip, int count) {
    const Result<Retimed> result = retime(source, clip, count);
    if (!result) {
        return result.error();
    }
    if (const std::optional<QString> excess = whyPastLimits(result->project)) {
        return Error{*excess};
    }
    const Clip& old = source.skin.clips[clip];
    Repair repair{withProject(source, result->project),
                  {formatText(Tr::tr("%1 now has %n frame(s).", nullptr, count), old.name())}};
    for (const int step : result->tooDifferent) {
        repair.undone.append(tooDifferentText(old, step, (step + 1) % old.stepCount()) + ' ' +
                             Tr::tr("One of them is held. The studio takes pins."));
    }
    return repair;
}

Exit runInBetween(const QCommandLineParser& arguments) {
    const Result<std::optional<int>> count = wholeNumberOption(arguments, "frames", 2, mostRetimedFrames);
    if (!count) {
        return fail(count.error());
    }
    if (!arguments.isSet("clip") || arguments.isSet("frame") == count->has_value()) {
        return fail({Tr::tr("Name the clip with --clip, and give either --frame N or --frames COUNT.")});
    }
    const Result<BakedProject, Exit> source = openToChange(arguments);
    if (!source) {
        return source.error();
    }
    const Result<FrameRef> step =
        frameNamed(source->skin, arguments.value("clip"), *count ? "0" : arguments.value("frame"));
    if (!step) {
        return fail(step.error());
    }
    const Result<Repair> repair = *count ? retimed(*source, step->clip, **count) : rebuilt(*source, *step);
    if (!repair) {
        return fail(repair.error(), Exit::ErrorsFound);
    }
    const QString output = arguments.value("output");
    if (!repair->after.losses.isEmpty() && !formatOfFile(output).has(Capability::Layers)) {
        return fail({formatText(Tr::tr("Not written: this skin’s files cannot hold the result (%1). End the "
                                       "name in .skinsmith to write a project."),
                                repair->after.losses.first().explanation)});
    }
    return report(writeRepair(*source, *repair, output, arguments.isSet(forceOption())));
}

} // namespace

Command carryCommand() {
    return {.name = "carry",
            .summary = Tr::tr("Make an edit of one frame on the same part of the body in every frame."),
            .options = {resultOption(),
                        {"from", Tr::tr("The frame that was edited, such as idle:0."), "CLIP:FRAME"},
                        {"edited", Tr::tr("A picture of that frame after the edit."), "FILE"},
                        {"clip", Tr::tr("Carry it only to this clip. It can be given more than once."), "ID"},
                        contractOption(),
                        jsonOption(),
                        forceOption()},
            .run = runCarry};
}

Command inBetweenCommand() {
    return {.name = "inbetween",
            .summary = Tr::tr("Rebuild a frame from its neighbours, or give a clip more or fewer frames."),
            .options = {resultOption(),
                        {"clip", Tr::tr("The clip to change."), "ID"},
                        {"frame", Tr::tr("Rebuild this frame."), "N"},
                        {"frames", Tr::tr("Give the clip this many evenly spaced frames."), "COUNT"},
                        contractOption(),
                        forceOption()},
            .run = runInBetween};
}

} // namespace skinsmith::cli
