#include "core/carry/carrying.h"

#include "core/base/cores.h"
#include "core/base/text.h"
#include "core/carry/carried_edit.h"

namespace skinsmith {

namespace {

using State = CarryNote::State;

QList<Frame> cellsOf(const QList<Body>& bodies) {
    QList<Frame> cells;
    std::ranges::transform(bodies, std::back_inserter(cells), &Body::cell);
    return cells;
}

QList<Body> bodiesOf(const Project& project, const QList<int>& frames, int layer) {
    return mapAcrossCores(frames, [&](int frame) { return Body(project, frame, layer); });
}

/// To a sixteenth of a pixel, so that the file is short and reads back the same.
QPointF rounded(QPointF point) {
    return QPointF((point * 16).toPoint()) / 16;
}

QList<int> framesWhere(const Project& project, int layer, const std::function<bool(const CarryNote&)>& test) {
    QList<int> frames;
    for (const auto& [id, frame] : project.frames.asKeyValueRange()) {
        if (frame.carried.contains(layer) && test(frame.carried[layer])) {
            frames.append(id);
        }
    }
    return frames;
}

struct Redrawn {
    CarryNote note;
    /// Its corner is in the drawing area.
    Cel cel;
};

/// For each of `wanted`. `guides` are matched too, since a frame may be reached through one of them.
QList<Redrawn> redrawn(const Project& project, int layer, const CarriedEdit& edit, const QList<int>& wanted,
                       const QList<int>& guides) {
    const ProjectFrame source = project.frames[*carriedFrom(project, layer)];
    const QPointF middle = source.placement.map(source.carried[layer].place);
    QList<int> frames = wanted;
    std::ranges::copy_if(guides, std::back_inserter(frames), [&](int id) { return !wanted.contains(id); });
    QMap<int, QList<Pin>> pins;
    for (int index = 0; index < frames.size(); ++index) {
        if (const ProjectFrame frame = project.frames[frames[index]]; frame.carried[layer].isPinned) {
            pins.insert(index, {{middle, frame.placement.map(frame.carried[layer].place)}});
        }
    }
    const QList<Body> bodies = bodiesOf(project, frames, layer);
    const QList<Followed> found = follow(edit.body().cell(), edit.samples(), cellsOf(bodies), pins);
    return mapAcrossCores(wanted, [&](int id) {
        const auto index = static_cast<int>(frames.indexOf(id));
        const ProjectFrame frame = project.frames[id];
        CarryNote note = frame.carried[layer];
        const CarriedEdit::Drawing drawing =
            edit.drawnOn(bodies[index], found[index],
                         note.isPinned ? std::optional(pins.value(index).first()) : std::nullopt);
        note.state = drawing.state;
        if (!note.isPinned) {
            const QPointF place =
                found[index].isMatched() ? found[index].match.forward.motionAt({middle}).map(middle) : middle;
            note.place = rounded(frame.placement.inverted().map(place));
        }
        return Redrawn{note, drawing.pixels.isNull() ? Cel() : Cel::cropped(drawing.pixels)};
    });
}

void putRedrawn(Project& project, CelRef target, const Redrawn& made) {
    ProjectFrame& frame = project.frames[target.frame];
    frame.carried[target.layer] = made.note;
    const int old = frame.cels.take(target.layer).cel;
    if (made.cel.rect().isEmpty()) {
        return;
    }
    // With the id that it had, undo keeps only the pixels that changed.
    const int id = old != 0 && project.usesOf(old) == 0 ? old : project.addCel(made.cel);
    project.cels.insert(id, made.cel);
    frame.cels.insert(target.layer, {id, DrawingArea(project, frame).fromMaster.inverted()});
}

bool hasSameCel(const Project& one, const Project& other, CelRef ref) {
    const CelUse use = one.frames.value(ref.frame).cels.value(ref.layer);
    const CelUse otherUse = other.frames.value(ref.frame).cels.value(ref.layer);
    return use.placement == otherUse.placement && one.cels.value(use.cel) == other.cels.value(otherUse.cel);
}

bool hasSameBody(const Project& before, const Project& after, int frame, const LayerFilter& isBody) {
    return before.frames.contains(frame) && before.frames[frame].pose == after.frames[frame].pose &&
           std::ranges::all_of(after.layers, [&](const Layer& layer) {
               return !isBody(layer) || hasSameCel(before, after, {frame, layer.id});
           });
}

/// A drawing that the artist made moves, whole, when the body under it does.
void moveWithBody(const Project& before, Project& after, CelRef drawing) {
    ProjectFrame& frame = after.frames[drawing.frame];
    if (!before.frames.contains(drawing.frame) || !frame.cels.contains(drawing.layer) ||
        !hasSameCel(before, after, drawing) || before.frames[drawing.frame].placement != frame.placement) {
        return;
    }
    CelUse& use = frame.cels[drawing.layer];
    const QPointF middle =
        use.placement.then(frame.placement).map(QRectF(after.cels.value(use.cel).rect()).center());
    const Followed found = follow(Body(before, drawing.frame, drawing.layer).cell(), {middle},
                                  {Body(after, drawing.frame, drawing.layer).cell()})
                               .constFirst();
    if (found.isSure() && !found.match.forward.isMirrored) {
        const Placement back = frame.placement.inverted();
        const QPoint move =
            (back.map(found.match.forward.motionAt({middle}).map(middle)) - back.map(middle)).toPoint();
        use.placement.offset += move;
        frame.carried[drawing.layer].place += move;
    }
}

void keepLayerCarried(const Project& before, Project& after, int layer) {
    const QList<int> sources =
        framesWhere(after, layer, [](const CarryNote& note) { return note.state == State::Source; });
    if (sources.isEmpty()) {
        stopCarrying(after, layer);
        return;
    }
    // A copy of the source frame follows the original.
    const std::optional<int> earlier = carriedFrom(before, layer);
    const int source = earlier && sources.contains(*earlier) ? *earlier : sources.first();
    const LayerFilter isBody = layersUnder(after, layer);
    const bool isRedrawn = source == earlier && !hasSameCel(before, after, {source, layer});
    QList<int> stale;
    for (const int id : after.frames.keys()) {
        const bool isNew = !before.frames.contains(id);
        if ((id != source && sources.contains(id)) || (isNew && after.layer(layer)->carry->isToSkin &&
                                                       !after.frames.value(id).carried.contains(layer))) {
            after.frames[id].carried.insert(layer, {});
        }
        const ProjectFrame frame = after.frames.value(id);
        // A layer that has only now been carried is up to date.
        if (!earlier || !frame.carried.contains(layer)) {
            continue;
        }
        const bool isSame = hasSameBody(before, after, id, isBody);
        if (frame.carried[layer].isDerived() && (isRedrawn || !isSame)) {
            stale.append(id);
        } else if (!isSame) {
            moveWithBody(before, after, {id, layer});
        }
    }
    carryTo(after, layer, stale);
}

} // namespace

std::optional<QString> whyNotCarried(const Project& project, CelRef drawing) {
    const Layer& layer = *project.layer(drawing.layer);
    if (layer.kind != Layer::Kind::Paint) {
        return formatText(Tr::tr("“%1” is not a layer of paint, so it cannot be carried."), layer.name);
    }
    if (!layer.bone.isEmpty()) {
        return formatText(
            Tr::tr("“%1” is a part of the puppet, so what is painted on it is in every frame already."),
            layer.name);
    }
    return whyLocked(project, drawing.layer);
}

void startCarrying(Project& project, CelRef drawing, const QList<int>& frames, const Carry& carry) {
    const bool goesOn = carriedFrom(project, drawing.layer) == drawing.frame;
    if (!goesOn) {
        stopCarrying(project, drawing.layer);
    }
    project.writableLayer(drawing.layer)->carry = carry;
    for (const int id : frames) {
        // What the artist has pinned, redrawn or left out stays so.
        if (!project.frames[id].carried.contains(drawing.layer)) {
            project.frames[id].carried.insert(drawing.layer, {});
        }
    }
    project.frames[drawing.frame].carried[drawing.layer].state = State::Source;
    carryTo(project, drawing.layer, frames);
}

void carryTo(Project& project, int layer, const QList<int>& frames) {
    const QList<int> derived = framesWhere(project, layer, &CarryNote::isDerived);
    QList<int> wanted = derived;
    wanted.removeIf([&](int id) { return !frames.contains(id); });
    const std::optional<int> source = carriedFrom(project, layer);
    if (wanted.isEmpty() || !source) {
        return;
    }
    const QList<int> pinned =
        framesWhere(project, layer, [](const CarryNote& note) { return note.isPinned; });
    const Project known = project;
    const CarriedEdit edit(known, layer, *source);
    // Pins say where this point is, so it stays while there are any.
    if (ProjectFrame& frame = project.frames[*source]; pinned.isEmpty() && !edit.samples().isEmpty()) {
        frame.carried[layer].place = rounded(frame.placement.inverted().map(edit.middle()));
    }
    QList<Redrawn> made = redrawn(project, layer, edit, wanted, pinned);
    if (wanted != derived &&
        std::ranges::any_of(made, [](const Redrawn& each) { return each.note.state == State::Doubtful; })) {
        made = redrawn(project, layer, edit, wanted, derived + pinned);
    }
    for (qsizetype index = 0; index < wanted.size(); ++index) {
        putRedrawn(project, {wanted[index], layer}, made[index]);
    }
    project.removeUnused();
}

void stopCarrying(Project& project, int layer) {
    if (Layer* own = project.writableLayer(layer)) {
        own->carry.reset();
    }
    for (ProjectFrame& frame : project.frames) {
        frame.carried.remove(layer);
    }
}

std::optional<int> carriedFrom(const Project& project, int layer) {
    const QList<int> sources =
        framesWhere(project, layer, [](const CarryNote& note) { return note.state == State::Source; });
    if (sources.isEmpty() || project.layer(layer) == nullptr || !project.layer(layer)->carry) {
        return std::nullopt;
    }
    return sources.first();
}

void keepCarried(const Project& before, Project& after) {
    QSet<int> noted;
    for (const ProjectFrame& frame : std::as_const(after.frames)) {
        noted += QSet(frame.carried.keyBegin(), frame.carried.keyEnd());
    }
    // From the bottom up, since one may lie on another.
    for (const Layer& layer : QList(after.layers)) {
        if (layer.carry) {
            keepLayerCarried(before, after, layer.id);
            noted.remove(layer.id);
        }
    }
    for (const int layer : std::as_const(noted)) {
        stopCarrying(after, layer);
    }
}

QMap<int, PixelMask> carriedSelection(const Project& project, int source, const PixelMask& selection,
                                      const QList<int>& frames) {
    const Body own(project, source, 0);
    const PixelMask mask = inCell(selection, own.area(), own.cell().size());
    const Region region(own.cell(), mask);
    const QList<Body> bodies = bodiesOf(project, frames, 0);
    const QList<Followed> followed = follow(own.cell(), samplesOf(mask), cellsOf(bodies));
    const QList<Region::Found> found = mapAcrossCores(frames, [&](int id) {
        return region.in(bodies[frames.indexOf(id)].cell(), followed[frames.indexOf(id)]);
    });
    QMap<int, PixelMask> masks{{source, selection}};
    for (qsizetype index = 0; index < frames.size(); ++index) {
        if (frames[index] != source && found[index].kind == Region::Found::Kind::There) {
            masks.insert(frames[index], inArea(found[index].mask, bodies[index].area()));
        }
    }
    return masks;
}

bool isOnlyDrawing(const Project& project, CelRef drawing) {
    const int own = project.frames.value(drawing.frame).cels.value(drawing.layer).cel;
    return own != 0 && std::ranges::all_of(project.frames, [&](const ProjectFrame& frame) {
               const int cel = frame.cels.value(drawing.layer).cel;
               return cel == own || project.cels.value(cel).rect().isEmpty();
           });
}

void pinCarried(Project& project, CelRef target, QPointF point) {
    ProjectFrame& frame = project.frames[target.frame];
    frame.carried.insert(target.layer, {State::Done, rounded(frame.placement.inverted().map(point)), true});
}

} // namespace skinsmith
