#include "core/edit/layer_edits.h"

#include "core/base/text.h"
#include "core/edit/cel_edits.h"

namespace skinsmith {

namespace {

QString unusedLayerName(const Project& project, const QString& pattern) {
    for (int number = 1;; ++number) {
        if (QString name = formatText(pattern, number);
            std::ranges::count(project.layers, name, &Layer::name) == 0) {
            return name;
        }
    }
}

qsizetype indexOfLayer(const Project& project, int id) {
    return std::ranges::find(project.layers, id, &Layer::id) - project.layers.begin();
}

} // namespace

int addPaintLayer(Project& project, int below) {
    return project.addLayer({.name = unusedLayerName(project, Tr::tr("Layer %1"))}, below);
}

int groupLayer(Project& project, int layer) {
    const int group = project.addLayer(
        {.name = unusedLayerName(project, Tr::tr("Group %1")), .kind = Layer::Kind::Group}, layer);
    project.writableLayer(layer)->parent = group;
    return group;
}

int addReferenceLayer(Project& project, const QString& name, const QImage& picture) {
    constexpr int faintPercent = 40;
    const int id =
        project.addLayer({.name = name, .kind = Layer::Kind::Reference, .opacityPercent = faintPercent});
    project.layers.move(project.layers.size() - 1, 0);
    const int first = project.frames.firstKey();
    const QSize area = DrawingArea(project, project.frames.first()).size;
    const double scale =
        std::min(1.0 * area.width() / picture.width(), 1.0 * area.height() / picture.height());
    const QSizeF slack = (area - (QSizeF(picture.size()) * scale)) / 2;
    setLayerPixels(project, first, id,
                   resampled(picture, scale, {slack.width(), slack.height()}, area, Texture::Painted));
    linkCels(project, id, first, project.frames.keys());
    return id;
}

int duplicateLayer(Project& project, int layer) {
    QMap<int, int> copies;
    QMap<int, int> celCopies;
    int top = layer;
    for (const int id : project.layersWithin(layer)) {
        top = copies[id] = project.addLayer(*project.layer(id), top);
    }
    for (const auto& [id, copy] : copies.asKeyValueRange()) {
        project.writableLayer(copy)->parent =
            copies.value(project.layer(id)->parent, project.layer(id)->parent);
        for (ProjectFrame& frame : project.frames) {
            if (const CelUse use = frame.cels.value(id); use.cel != 0) {
                celCopies[use.cel] = celCopies.contains(use.cel)
                                         ? celCopies[use.cel]
                                         : project.addCel(project.cels.value(use.cel));
                frame.cels.insert(copy, {celCopies[use.cel], use.placement});
            }
        }
        for (int& cel : project.writableLayer(copy)->drawings) {
            cel = celCopies.contains(cel) ? celCopies[cel] : project.addCel(project.cels.value(cel));
        }
    }
    project.writableLayer(top)->name = formatText(Tr::tr("%1 copy"), project.layer(layer)->name);
    return top;
}

Status removeLayer(Project& project, int layer) {
    const QList<int> removed = project.layersWithin(layer);
    if (const std::optional<QString> reason = whyLocked(project, layer)) {
        return Error{*reason};
    }
    if (std::ranges::none_of(project.layers, [&](const Layer& each) {
            return each.kind == Layer::Kind::Paint && !removed.contains(each.id);
        })) {
        return Error{Tr::tr("A project needs at least one layer to draw on.")};
    }
    project.layers.removeIf([&](const Layer& each) { return removed.contains(each.id); });
    for (ProjectFrame& frame : project.frames) {
        frame.cels.removeIf([&](const auto& use) { return removed.contains(use.key()); });
    }
    project.removeUnused();
    return Done{};
}

bool moveLayer(Project& project, int layer, Towards direction) {
    QList<Layer>& layers = project.layers;
    const qsizetype last = indexOfLayer(project, layer);
    const qsizetype first = last + 1 - project.layersWithin(layer).size();
    const int parent = layers[last].parent;
    const int grandparent = parent == 0 ? 0 : project.layer(parent)->parent;
    if (direction == Towards::Top) {
        const auto above = std::find_if(layers.begin() + last + 1, layers.end(), [=](const Layer& each) {
            return each.parent == parent || each.id == parent;
        });
        if (above == layers.end()) {
            return false;
        }
        const bool enters = above->id != parent && above->kind == Layer::Kind::Group;
        layers[last].parent = enters ? above->id : above->id == parent ? grandparent : parent;
        if (!enters) {
            layers.move(last + 1, first);
        }
        return true;
    }
    if (first == 0 || layers[first - 1].parent != parent) {
        layers[last].parent = grandparent;
        return parent != 0;
    }
    layers[last].parent = layers[first - 1].kind == Layer::Kind::Group ? layers[first - 1].id : parent;
    layers.move(first - 1, last);
    return true;
}

Result<int> mergeDown(Project& project, int layer) {
    const qsizetype index = indexOfLayer(project, layer);
    Layer upper = project.layers[index];
    Layer lower = project.layers.value(index - 1, {.kind = Layer::Kind::Group});
    if (upper.kind != Layer::Kind::Paint || lower.kind != Layer::Kind::Paint ||
        lower.parent != upper.parent || !upper.isVisible || !lower.isVisible) {
        return Error{Tr::tr("Merging needs two visible layers of paint, one right above the other.")};
    }
    if (const std::optional<QString> reason = whyLocked(project, lower.id)) {
        return Error{*reason};
    }
    Project pair = project;
    upper.isClipped = upper.isClipped && !lower.isClipped;
    upper.parent = 0;
    pair.layers = {{.id = lower.id, .opacityPercent = lower.opacityPercent}, upper};
    if (const Status removed = removeLayer(project, layer); !removed) {
        return removed.error();
    }
    project.writableLayer(lower.id)->opacityPercent = 100;
    for (const auto& [id, frame] : std::as_const(pair.frames).asKeyValueRange()) {
        const QRect area = contentOf(pair, frame, everyLayer);
        if (!area.isEmpty() && (frame.cels.contains(layer) || lower.opacityPercent < 100)) {
            const Cel cel = Cel::cropped(flattened(pair, frame, area, everyLayer), area.topLeft());
            project.frames[id].cels.remove(lower.id);
            if (!cel.rect().isEmpty()) {
                const int added = project.addCel(cel);
                project.frames[id].cels.insert(lower.id, {added});
            }
        }
    }
    project.removeUnused();
    return lower.id;
}

} // namespace skinsmith
