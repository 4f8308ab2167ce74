#include "core/edit/layer_edits.h"

#include "core/base/text.h"
#include "core/edit/cel_edits.h"

#include <QSet>

namespace skinsmith {

namespace {

qsizetype indexOfLayer(const Project& project, int id) {
    return std::ranges::find(project.layers, id, &Layer::id) - project.layers.begin();
}

/// One layer moves in one way, and swaps its drawings as a whole.
std::optional<QString> whyPartsStayApart(const Project& project, const Layer& upper, const Layer& lower) {
    if (!project.puppet || (upper.bone.isEmpty() && lower.bone.isEmpty())) {
        return std::nullopt;
    }
    QSet<std::pair<int, int>> pairs;
    for (const ProjectFrame& frame : project.frames) {
        pairs.insert({frame.cels.value(upper.id).cel, frame.cels.value(lower.id).cel});
    }
    pairs.remove({0, 0});
    if (upper.bone == lower.bone && pairs.size() <= 1 &&
        std::max(upper.drawings.size(), lower.drawings.size()) <= 1) {
        return std::nullopt;
    }
    return formatText(Tr::tr("“%1” and “%2” move or change apart, so merging them would tear the animation. "
                             "Attach both to one bone, or bake the puppet to plain frames first."),
                      upper.name, lower.name);
}

} // namespace

QString unusedLayerName(const Project& project, const QString& pattern) {
    for (int number = 1;; ++number) {
        if (QString name = formatText(pattern, number);
            std::ranges::count(project.layers, name, &Layer::name) == 0) {
            return name;
        }
    }
}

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
                if (!celCopies.contains(use.cel)) {
                    celCopies[use.cel] = project.addCel(project.cels.value(use.cel));
                }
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
    if (const std::optional<QString> reason = whyPartsStayApart(project, upper, lower)) {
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
    project.writableLayer(lower.id)->carry.reset();
    // Frames that show the same two cels share the merged one too. It is merged at rest, and bends as they
    // did.
    QList<std::tuple<CelUse, CelUse, int>> merged;
    for (const auto& [id, posed] : std::as_const(pair.frames).asKeyValueRange()) {
        const ProjectFrame frame{.cels = posed.cels};
        const QRect area = contentOf(pair, frame, everyLayer);
        if (area.isEmpty() || (!frame.cels.contains(layer) && lower.opacityPercent == 100)) {
            continue;
        }
        const CelUse top = frame.cels.value(layer);
        const CelUse bottom = frame.cels.value(lower.id);
        auto found = std::ranges::find_if(merged, [&](const auto& each) {
            return std::get<0>(each) == top && std::get<1>(each) == bottom;
        });
        if (found == merged.end()) {
            const Cel cel = Cel::cropped(flattened(pair, frame, area, everyLayer), area.topLeft());
            found = merged.insert(found, {top, bottom, cel.rect().isEmpty() ? 0 : project.addCel(cel)});
        }
        project.frames[id].cels.remove(lower.id);
        if (const int cel = std::get<2>(*found); cel != 0) {
            project.frames[id].cels.insert(lower.id, {cel});
            for (int& drawing : project.writableLayer(lower.id)->drawings) {
                drawing = cel;
            }
        }
    }
    project.removeUnused();
    return lower.id;
}

} // namespace skinsmith
