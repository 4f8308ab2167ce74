#include "core/edit/cel_edits.h"

#include "core/bake/bake.h"
#include "core/base/cores.h"
#include "core/base/text.h"
#include "core/edit/puppet_baking.h"
#include "core/image/pixels.h"

#include <QHash>
#include <QPainter>

#include <ranges>

namespace skinsmith {

namespace {

/// From the cel that the layer has, or would get, to the frame's drawing area.
Placement celToArea(const Project& project, int frame, int layer) {
    const ProjectFrame own = project.frames.value(frame);
    return own.cels.value(layer).placement.then(DrawingArea(project, own).fromMaster);
}

/// `pixels` of the drawing area, as they lie in the cel.
Cel inCelSpace(const Project& project, int frame, int layer, const QImage& pixels) {
    const Placement toCel = celToArea(project, frame, layer).inverted();
    return {StoredImage(toCel.isFlipped ? pixels.mirrored(true, false) : pixels),
            toCel.mapRect(pixels.rect()).topLeft()};
}

void putCel(Project& project, int frame, int layer, const Cel& cel) {
    const int id = project.frames.value(frame).cels.value(layer).cel;
    if (cel.rect().isEmpty()) {
        project.cels.remove(id);
        for (Layer& each : project.layers) {
            each.drawings.removeIf([=](const auto& drawing) { return drawing.value() == id; });
        }
        for (ProjectFrame& each : project.frames) {
            each.cels.removeIf([=](const auto& use) { return use.value().cel == id; });
        }
    } else if (id == 0) {
        const int added = project.addCel(cel);
        project.frames[frame].cels.insert(layer, {added});
    } else {
        project.cels.insert(id, cel);
    }
}

/// The use that shows the cel in `to` where `motion` takes it from its place in `from`.
CelUse useIn(const CelUse& use, const ProjectFrame& from, const Placement& motion, const ProjectFrame& to) {
    return {use.cel, use.placement.then(from.placement).then(motion).then(to.placement.inverted()).snapped()};
}

Status checkTakesCels(const Project& project, int id) {
    const Layer& layer = *project.layer(id);
    if (layer.kind == Layer::Kind::Group || !layer.bone.isEmpty()) {
        return Error{formatText(
            Tr::tr("“%1” is a group or a puppet’s part, so its drawings cannot be dragged."), layer.name)};
    }
    const std::optional<QString> locked = whyLocked(project, id);
    return locked ? Status(Error{*locked}) : Done{};
}

/// Shows in `target` what `before` has in `source`, if anything.
void showCelOf(Project& project, const Project& before, CelRef source, CelRef target) {
    const ProjectFrame from = before.frames.value(source.frame);
    ProjectFrame& to = project.frames[target.frame];
    to.cels.remove(target.layer);
    if (from.cels.contains(source.layer)) {
        to.cels.insert(target.layer, useIn(from.cels[source.layer], from, {}, to));
    }
    takeOver(to, target.layer);
}

/// 0 if there is none.
int layerNamedLike(const Project& project, const Layer& wanted) {
    const auto found = std::ranges::find_if(project.layers, [&](const Layer& layer) {
        return layer.name == wanted.name && layer.kind == wanted.kind;
    });
    return found != project.layers.end() ? found->id : 0;
}

/// Adds a layer with the settings of `like` to `group`: just below `above` if that is there, or else on top.
int insertLayerLike(Project& project, Layer like, int group, int above) {
    // Its drawings are cels of the project that it came from.
    like.drawings.clear();
    const int id = project.addLayer(like);
    project.layers.last().parent = group;
    int next = group;
    if (above != 0 && project.layer(above)->parent == group) {
        next = project.layersWithin(above).constFirst();
    }
    if (next != 0) {
        project.layers.move(project.layers.size() - 1,
                            std::ranges::find(project.layers, next, &Layer::id) - project.layers.begin());
    }
    return id;
}

/// For each layer that the frame has a cel on, and each group around one, its like in `project`.
QHash<int, int> matchLayers(Project& project, const Project& source, int frame, FrameSource origin) {
    const QMap<int, CelUse> cels = source.frames.value(frame).cels;
    QHash<int, int> matches;
    QHash<int, int> lowestInGroup;
    for (const Layer& layer : std::views::reverse(source.layers)) {
        if (std::ranges::none_of(source.layersWithin(layer.id), [&](int id) { return cels.contains(id); })) {
            continue;
        }
        const Layer* same = project.layer(layer.id);
        const bool isStillThere =
            origin == FrameSource::SameProject && same != nullptr && same->kind == layer.kind;
        int id = isStillThere ? layer.id : layerNamedLike(project, layer);
        // Two layers of one name would share a cel's place.
        if (id == 0 || matches.key(id) != 0) {
            id = insertLayerLike(project, layer, matches.value(layer.parent),
                                 lowestInGroup.value(layer.parent));
        }
        matches.insert(layer.id, id);
        lowestInGroup.insert(layer.parent, id);
    }
    return matches;
}

/// The project with only that frame, and with its pose bent into plain cels.
Project withFrameBaked(Project project, int frame) {
    project.clips = {{.steps = {{frame}}}};
    project.removeUnused();
    bakePuppet(project);
    return project;
}

} // namespace

std::optional<QString> whyLocked(const Project& project, int layer) {
    for (const int id : project.layersWithin(layer)) {
        if (project.holdsForOrAround(id, &Layer::isLocked)) {
            return formatText(Tr::tr("“%1” is locked. Unlock it in the Layers panel."),
                              project.layer(id)->name);
        }
    }
    return std::nullopt;
}

std::optional<QString> whyUnpaintable(const Project& project, int frame, int layer) {
    if (project.origin &&
        !project.origin->inspection.skin.wasRead(static_cast<int>(project.origin->frameIds.indexOf(frame)))) {
        return Tr::tr("This cell’s file could not be read, so it cannot be drawn on. Restore the file, or "
                      "delete the frame.");
    }
    if (!project.frames.contains(frame)) {
        return Tr::tr("This cell is not one of the clip’s frames.");
    }
    const QString& name = project.layer(layer)->name;
    if (project.layer(layer)->kind == Layer::Kind::Group) {
        return formatText(Tr::tr("“%1” is a group. Choose a layer to draw on."), name);
    }
    if (project.holdsForOrAround(layer, std::not_fn(&Layer::isVisible))) {
        return formatText(Tr::tr("“%1” is hidden. Show it to draw on it."), name);
    }
    if (!celToArea(project, frame, layer).isExact()) {
        return formatText(Tr::tr("“%1” is scaled in this frame. Draw on it in the frame that it came from, "
                                 "or unlink it here."),
                          name);
    }
    return whyLocked(project, layer);
}

QList<int> framesOfClip(const ProjectClip& clip) {
    QList<int> frames;
    std::ranges::transform(clip.steps, std::back_inserter(frames), &Step::frame);
    return frames;
}

QList<CelRef> paintableCels(const Project& project, const QList<int>& frames, const QList<int>& layers) {
    QList<CelRef> cels;
    QSet<int> seen;
    for (const int frame : frames) {
        for (const int layer : layers) {
            const int id = project.frames.value(frame).cels.value(layer).cel;
            if ((id == 0 || !seen.contains(id)) && !cels.contains({frame, layer}) &&
                !whyUnpaintable(project, frame, layer)) {
                cels.append({frame, layer});
                seen.insert(id);
            }
        }
    }
    return cels;
}

QImage layerPixels(const Project& project, int frame, int layer) {
    const ProjectFrame own = project.frames.value(frame);
    const Cel cel = project.cels.value(own.cels.value(layer).cel);
    return placed(cel.image.pixels(), Placement::movedBy(cel.corner).then(celToArea(project, frame, layer)),
                  DrawingArea(project, own).size, project.texture);
}

void setLayerPixels(Project& project, int frame, int layer, const QImage& pixels) {
    const Cel old = project.cels.value(project.frames.value(frame).cels.value(layer).cel);
    const Cel drawn = inCelSpace(project, frame, layer, pixels);
    const QRect whole = old.rect() | drawn.rect();
    QImage merged = drawn.image.pixels();
    if (whole != drawn.rect()) {
        merged = old.image.pixels().copy(whole.translated(-old.corner));
        copyPixels(merged, drawn.corner - whole.topLeft(), drawn.image.pixels());
    }
    if (const Cel cel = Cel::cropped(merged, whole.topLeft());
        cel.corner != old.corner || cel.image != old.image) {
        putCel(project, frame, layer, cel);
        takeOver(project.frames[frame], layer);
    }
}

void showLayerPixels(Project& project, int frame, int layer, const QImage& pixels) {
    putCel(project, frame, layer, inCelSpace(project, frame, layer, pixels));
}

void takeOver(ProjectFrame& frame, int layer) {
    if (frame.carried.contains(layer) && frame.carried[layer].state != CarryNote::State::Source) {
        frame.carried[layer].state = CarryNote::State::Own;
    }
}

void moveCels(Project& project, int frame, int layer, QPointF distance) {
    const ProjectFrame before = project.frames.value(frame);
    for (const int id : project.layersWithin(layer)) {
        if (before.cels.contains(id)) {
            project.frames[frame].cels.insert(
                id, useIn(before.cels[id], before, Placement::movedBy(distance), before));
            takeOver(project.frames[frame], id);
        }
    }
}

void placeFrames(Project& project, const QList<int>& frames, const Placement& change) {
    for (const int id : QSet(frames.begin(), frames.end())) {
        project.frames[id].placement = project.frames[id].placement.then(change);
    }
}

void adjustFrames(Project& project, const QList<int>& frames, const Placement& change) {
    placeFrames(project, frames, change);
    for (ProjectClip& clip : project.clips) {
        if (clip.source &&
            std::ranges::all_of(clip.steps, [&](const Step& step) { return frames.contains(step.frame); })) {
            clip.source->adjustment = clip.source->adjustment.then(change);
        }
    }
}

void linkCels(Project& project, int layer, int source, const QList<int>& frames) {
    const ProjectFrame from = project.frames.value(source);
    for (const int id : project.layersWithin(layer)) {
        if (from.cels.contains(id)) {
            for (const int frame : frames) {
                project.frames[frame].cels.insert(id, useIn(from.cels[id], from, {}, project.frames[frame]));
                takeOver(project.frames[frame], id);
            }
        }
    }
    project.removeUnused();
}

Result<Project> withCelsSwapped(Project project, CelRef one, CelRef other) {
    const Project before = project;
    for (const auto& [source, target] : {std::pair(one, other), std::pair(other, one)}) {
        if (const Status takes = checkTakesCels(project, target.layer); !takes) {
            return takes.error();
        }
        showCelOf(project, before, source, target);
    }
    return project;
}

Result<Project> withCelCopied(Project project, CelRef source, CelRef target) {
    if (const Status takes = checkTakesCels(project, target.layer); !takes) {
        return takes.error();
    }
    showCelOf(project, Project(project), source, target);
    unlinkCel(project, target.frame, target.layer);
    project.removeUnused();
    return project;
}

void unlinkCel(Project& project, int frame, int layer) {
    const CelUse use = project.frames.value(frame).cels.value(layer);
    if (use.cel == 0 || (project.usesOf(use.cel) == 1 && use.placement.isExact())) {
        return;
    }
    const Cel cel = project.cels.value(use.cel);
    // What lies far outside the cell is not worth a picture of any size.
    const ProjectFrame own = project.frames.value(frame);
    const QRect near =
        own.placement.inverted().mapRect(QRect({}, project.cell)
                                             .adjusted(-project.cell.width(), -project.cell.height(),
                                                       project.cell.width(), project.cell.height()));
    const QRect area = use.placement.isExact() ? use.placement.mapRect(cel.rect())
                                               : use.placement.mapRect(cel.rect()) & near;
    const Placement toArea =
        Placement::movedBy(cel.corner).then(use.placement).then(Placement::movedBy(-area.topLeft()));
    project.frames[frame].cels.remove(layer);
    if (!area.isEmpty()) {
        putCel(
            project, frame, layer,
            Cel::cropped(placed(cel.image.pixels(), toArea, area.size(), project.texture), area.topLeft()));
    }
    project.removeUnused();
}

void copyFrameInto(Project& project, int target, const Project& source, int frame, FrameSource origin) {
    const bool isSame = origin == FrameSource::SameProject;
    // A pose means nothing without the bones that it was made for.
    if (source.puppet && (!isSame || source.puppet != project.puppet)) {
        copyFrameInto(project, target, withFrameBaked(source, frame), frame, FrameSource::OtherProject);
        return;
    }
    const QHash<int, int> layers = matchLayers(project, source, frame, origin);
    const ProjectFrame original = source.frames.value(frame);
    ProjectFrame copy = original;
    copy.cels.clear();
    copy.importedPose.reset();
    if (!isSame) {
        copy.carried.clear();
    }
    for (const auto& [layer, use] : original.cels.asKeyValueRange()) {
        const bool staysLinked =
            isSame && source.usesOf(use.cel) > 1 && project.cels.value(use.cel) == source.cels.value(use.cel);
        copy.cels.insert(layers[layer],
                         {staysLinked ? use.cel : project.addCel(source.cels.value(use.cel)), use.placement});
    }
    project.frames.insert(target, copy);
    project.removeUnused();
}

void eraseInCell(Project& project, int frame, const QImage& mask) {
    const Layer eraser{.name = Tr::tr("Erased specks"), .blend = BlendMode::Erase};
    int layer = layerNamedLike(project, eraser);
    if (layer == 0) {
        layer = project.addLayer(eraser);
    }
    const DrawingArea area(project, project.frames.value(frame));
    unlinkCel(project, frame, layer);
    QImage pixels = layerPixels(project, frame, layer);
    QPainter(&pixels).drawImage(0, 0, placed(mask, area.toCell.inverted(), area.size, Texture::PixelArt));
    setLayerPixels(project, frame, layer, pixels);
}

} // namespace skinsmith
