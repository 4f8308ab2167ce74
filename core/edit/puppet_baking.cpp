#include "core/edit/puppet_baking.h"

#include "core/base/text.h"
#include "core/layers/composite.h"

namespace skinsmith {
namespace {

/// The first of the layers gets what they show together in each frame of `plain`, and the others go.
void bakeParts(Project& project, Project plain, const QList<int>& parts) {
    Layer& kept = *project.writableLayer(parts.first());
    if (parts.size() > 1) {
        kept = Layer{.id = kept.id, .name = Tr::tr("Baked puppet"), .parent = kept.parent};
    }
    kept.bone.clear();
    kept.drawings.clear();
    // What stays a layer's or a group's own setting must not be baked in as well.
    for (Layer& layer : plain.layers) {
        if (parts.size() <= 1 || !parts.contains(layer.id)) {
            layer = Layer{.id = layer.id,
                          .kind = layer.kind == Layer::Kind::Group ? layer.kind : Layer::Kind::Paint,
                          .parent = layer.parent,
                          .bone = layer.bone};
        }
    }
    const auto isShown = [&](const Layer& layer) {
        return layer.kind == Layer::Kind::Group || parts.contains(layer.id);
    };
    for (const auto& [id, frame] : project.frames.asKeyValueRange()) {
        const QRect area = contentOf(plain, plain.frames[id], isShown);
        frame.cels.removeIf([&](const auto& use) { return parts.contains(use.key()); });
        if (const Cel cel = area.isEmpty() ? Cel()
                                           : Cel::cropped(flattened(plain, plain.frames[id], area, isShown),
                                                          area.topLeft());
            !cel.rect().isEmpty()) {
            frame.cels.insert(parts.first(), {project.addCel(cel)});
        }
    }
    project.layers.removeIf(
        [&](const Layer& layer) { return layer.id != parts.first() && parts.contains(layer.id); });
}

} // namespace

void bakePuppet(Project& project) {
    const Project before = project;
    // Parts change places from pose to pose, so those of one group become one layer.
    QMap<int, QList<int>> partsByGroup;
    for (const Layer& layer : before.layers) {
        if (before.puppet->indexOf(layer.bone) >= 0) {
            partsByGroup[layer.drawings.isEmpty() ? -layer.id : layer.parent].append(layer.id);
        }
    }
    for (const QList<int>& parts : std::as_const(partsByGroup)) {
        bakeParts(project, before, parts);
    }
    for (ProjectFrame& frame : project.frames) {
        frame.pose.reset();
    }
    for (ProjectClip& clip : project.clips) {
        clip.motion.clear();
    }
    project.puppet.reset();
    project.removeUnused();
}

} // namespace skinsmith
