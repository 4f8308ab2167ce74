#include "core/carry/retiming.h"

#include "core/base/cores.h"
#include "core/base/text.h"
#include "core/edit/cel_edits.h"
#include "core/image/mesh_warp.h"
#include "core/match/in_between.h"
#include <numeric>

namespace skinsmith {

namespace {

/// A frame's cels, by their layers, each in the frame's drawing area.
struct BentFrame {
    int source = 0;
    QMap<int, Cel> cels;
};

BentFrame bentFrame(const Project& project, int source, const Lattice& lattice) {
    const ProjectFrame frame = project.frames[source];
    const DrawingArea area(project, frame);
    const QTransform toCell = area.toCell.transform();
    const QTransform toArea = toCell.inverted();
    BentFrame result{source};
    for (const int layer : frame.cels.keys()) {
        if (exportedLayer(*project.layer(layer))) {
            const auto move = [&](QPointF point) { return toArea.map(lattice.map(toCell.map(point))); };
            result.cels.insert(layer, Cel::cropped(bent(layerPixels(project, source, layer), move, area.size,
                                                        project.texture)));
        }
    }
    return result;
}

ProjectFrame withCelsAdded(Project& project, const BentFrame& made) {
    ProjectFrame frame = project.frames[made.source];
    frame.importedPose.reset();
    for (const auto& [layer, cel] : made.cels.asKeyValueRange()) {
        frame.cels.remove(layer);
        if (!cel.rect().isEmpty()) {
            frame.cels.insert(layer,
                              {project.addCel(cel), DrawingArea(project, frame).fromMaster.inverted()});
        }
    }
    // What was carried has been bent with the rest, and is carried here anew when it changes.
    for (CarryNote& note : frame.carried) {
        note.isPinned = false;
        if (note.state == CarryNote::State::Source) {
            note.state = CarryNote::State::Done;
        }
    }
    return frame;
}

std::optional<QString> whyNoInBetweens(const BakedProject& now, int clip, const QList<int>& steps) {
    for (const int step : steps) {
        const Frame& frame = now.skin.frameAt({clip, step});
        if (now.project.frames[now.frameIdAt({clip, step})].pose) {
            return Tr::tr("A puppet’s frames come from its poses. Pose a new frame, or bake the puppet to "
                          "plain frames first.");
        }
        if (frame.metrics().solid.count == 0 ||
            frame.size() != now.skin.frameAt({clip, steps.first()}).size()) {
            return formatText(Tr::tr("%1 is empty or has another size, so no frame can be made from it."),
                              now.skin.placeOf({clip, step}));
        }
    }
    return std::nullopt;
}

/// Where each new frame lies among the old ones, counted in steps. `lengths` say how far it is from each to
/// the next.
QList<double> placesAlong(const QList<double>& lengths, int count, bool loops) {
    // A frame that is nearly one of the old ones is better off being that one.
    constexpr double snap = 0.15;
    const double total = std::accumulate(lengths.begin(), lengths.end(), 0.0);
    QList<double> places;
    for (int index = 0; index < count; ++index) {
        double left = total * index / std::max(1, loops ? count : count - 1);
        qsizetype step = 0;
        while (step + 1 < lengths.size() && left >= lengths[step]) {
            left -= lengths[step++];
        }
        const double place = static_cast<double>(step) + (left / lengths[step]);
        const bool isFree = places.isEmpty() || places.last() != std::round(place);
        const double reach = snap * std::min(1.0, 2.0 * static_cast<double>(lengths.size()) / count);
        places.append(isFree && std::abs(place - std::round(place)) < reach ? std::round(place) : place);
    }
    return places;
}

QList<double> travelsOf(const QList<InBetween>& ways) {
    // Even a pair that hardly moves keeps some of its time, since it may be a blink.
    constexpr double leastTravel = 1;
    QList<double> travels;
    for (const InBetween& way : ways) {
        travels.append(leastTravel + way.travel());
    }
    return travels;
}

/// When the clip reached that place.
double timeAt(const Clip& clip, double place) {
    double time = 0;
    for (int step = 0; step < clip.stepCount(); ++step) {
        time += clip.steps[step].durationMs * std::clamp(place - step, 0.0, 1.0);
    }
    return time;
}

} // namespace

std::optional<std::pair<int, int>> neighboursOf(const Skin& skin, FrameRef step) {
    const Clip& clip = skin.clips[step.clip];
    const int count = clip.stepCount();
    const bool isAtEnd = step.index == 0 || step.index == count - 1;
    if (count < 3 || step.index >= count || (isAtEnd && clip.playback != Playback::Loop)) {
        return std::nullopt;
    }
    return std::pair((step.index + count - 1) % count, (step.index + 1) % count);
}

QString tooDifferentText(const Clip& clip, int from, int to) {
    return formatText(Tr::tr("Frames %1 and %2 of %3 are too different for a frame to be made between them."),
                      from, to, clip.name());
}

Result<Project> rebuildFrame(const BakedProject& now, FrameRef step, const QList<Pin>& pins) {
    const std::optional<std::pair<int, int>> sides = neighboursOf(now.skin, step);
    if (!sides) {
        return Error{formatText(Tr::tr("%1 does not have a frame on each side."), now.skin.placeOf(step))};
    }
    const auto [before, after] = *sides;
    if (const std::optional<QString> reason = whyNoInBetweens(now, step.clip, {before, after})) {
        return Error{*reason};
    }
    const InBetween way(now.skin.frameAt({step.clip, before}), now.skin.frameAt({step.clip, after}), pins);
    if (way.areTooDifferent()) {
        return Error{tooDifferentText(now.skin.clips[step.clip], before, after)};
    }
    const InBetween::Bend bend = way.at(0.5);
    Project project = now.project;
    ProjectFrame frame = withCelsAdded(
        project,
        bentFrame(project, now.frameIdAt({step.clip, bend.isOfSecond ? after : before}), bend.lattice));
    // A carried layer would lose its source with the frame that it was drawn in.
    for (const auto& [layer, note] : project.frames[now.frameIdAt(step)].carried.asKeyValueRange()) {
        if (note.state == CarryNote::State::Source && frame.cels.contains(layer)) {
            frame.carried[layer].state = note.state;
        }
    }
    project.frames[now.frameIdAt(step)] = frame;
    project.removeUnused();
    return project;
}

Result<Retimed> retime(const BakedProject& now, int clip, int count, const QMap<int, QList<Pin>>& pins) {
    const Clip& old = now.skin.clips[clip];
    const int had = old.stepCount();
    QList<int> steps(had);
    std::iota(steps.begin(), steps.end(), 0);
    if (had < 2) {
        return Error{
            formatText(Tr::tr("%1 has only one frame, so there is nothing to come between."), old.name())};
    }
    if (const std::optional<QString> reason = whyNoInBetweens(now, clip, steps)) {
        return Error{*reason};
    }
    const bool loops = old.playback == Playback::Loop;
    steps.resize(loops ? had : had - 1);
    const QList<InBetween> ways = mapAcrossCores(steps, [&](int step) {
        return InBetween(now.skin.frameAt({clip, step}), now.skin.frameAt({clip, (step + 1) % had}),
                         pins.value(step));
    });
    const bool keepsFrames = count > had && count % had == 0;
    const QList<double> places = keepsFrames ? placesAlong(QList<double>(had, 1), count, true)
                                             : placesAlong(travelsOf(ways), count, loops);

    Retimed result{now.project};
    const QList<std::optional<BentFrame>> made =
        mapAcrossCores(places, [&](double place) -> std::optional<BentFrame> {
            const int step = static_cast<int>(place);
            if (place == step || step >= ways.size() || ways[step].areTooDifferent()) {
                return std::nullopt;
            }
            const InBetween::Bend bend = ways[step].at(place - step);
            return bentFrame(now.project, now.frameIdAt({clip, (step + (bend.isOfSecond ? 1 : 0)) % had}),
                             bend.lattice);
        });
    const bool isEven = !keepsFrames || now.clipRules().hasOneRate;
    const int lastPlace = static_cast<int>(ways.size());
    QList<Step> retimed;
    for (qsizetype index = 0; index < count; ++index) {
        const int step = static_cast<int>(places[index]);
        const int nearest = static_cast<int>(std::ceil(places[index] - 0.5));
        const int frame = made[index] ? result.project.addFrame(withCelsAdded(result.project, *made[index]))
                                      : now.frameIdAt({clip, std::min(nearest, lastPlace) % had});
        const double durationMs =
            isEven ? old.durationMs() / count
                   : timeAt(old, places.value(index + 1, had)) - timeAt(old, places[index]);
        // A contract that fixes the timing keeps it while the count stays.
        retimed.append({frame, count == had ? old.steps[index].durationMs
                                            : std::max(durationMs, now.clipRules().shortestStepMs)});
        if (!made[index] && places[index] != step && step < ways.size() &&
            !result.tooDifferent.contains(step)) {
            result.tooDifferent.append(step);
        }
    }
    ProjectClip& own = result.project.clips[clip];

    own.poster = own.poster * count / had;
    own.steps = retimed;
    result.project.removeUnused();
    return result;
}

Result<Retimed> withoutRepeats(const BakedProject& now, int clip, const QList<int>& poses) {
    const QList<Step> old = now.project.clips[clip].steps;
    Project distinct = now.project;
    distinct.clips[clip].poster = 0;
    distinct.clips[clip].steps.clear();
    for (qsizetype step = 0; step < old.size(); ++step) {
        if (step == 0 || poses.value(step) != poses.value(step - 1)) {
            distinct.clips[clip].steps.append(old[step]);
        }
    }
    distinct.removeUnused();
    Result<Retimed> result = retime(rebaked(now, distinct), clip, static_cast<int>(old.size()));
    if (result) {
        ProjectClip& own = result->project.clips[clip];
        own.poster = now.project.clips[clip].poster;
        for (qsizetype step = 0; step < old.size(); ++step) {
            own.steps[step].durationMs = old[step].durationMs;
        }
    }
    return result;
}

} // namespace skinsmith
