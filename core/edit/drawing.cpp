#include "core/edit/drawing.h"

#include "core/edit/cel_edits.h"
#include "core/formats/project/project_format.h"
#include "core/formats/skin_format.h"

namespace skinsmith {

DrawingArea drawingAreaOf(const Skin& skin, int frame) {
    const Project* project = projectOf(skin);
    return project != nullptr ? DrawingArea(*project, project->frames.value(project->frameIdAt(frame)))
                              : DrawingArea(skin.frames[frame].size());
}

QImage pixelsAt(const Skin& skin, CelRef cel) {
    const Project* project = projectOf(skin);
    return project != nullptr ? layerPixels(*project, project->frameIdAt(cel.frame), cel.layer)
                              : skin.frames[cel.frame].pixels();
}

std::optional<QString> whyUnpaintable(const Skin& skin, CelRef cel) {
    const Project* project = projectOf(skin);
    return project != nullptr ? whyUnpaintable(*project, project->frameIdAt(cel.frame), cel.layer)
                              : whyUneditable(skin, cel.frame);
}

QList<CelRef> paintableCels(const Skin& skin, const QList<int>& frames, const QList<int>& layers) {
    const Project* project = projectOf(skin);
    QList<CelRef> cels;
    QSet<int> seen;
    for (const int frame : frames) {
        for (const int layer : layers) {
            const int id = project != nullptr
                               ? project->frames.value(project->frameIdAt(frame)).cels.value(layer).cel
                               : 0;
            // A runtime's frame that cannot be changed is refused with its reason when the edit is made.
            if (project == nullptr || (!seen.contains(id) && !whyUnpaintable(skin, {frame, layer}))) {
                cels.append({frame, layer});
                seen += id != 0 ? QSet{id} : QSet<int>();
            }
        }
    }
    return cels;
}

FrameEdit editOf(const Skin& skin, const CelChanges& changes) {
    FrameEdit edit;
    if (projectOf(skin) != nullptr) {
        edit.project = *projectOf(skin);
    }
    for (const auto& [cel, pixels] : changes.asKeyValueRange()) {
        if (edit.project) {
            setLayerPixels(*edit.project, edit.project->frameIdAt(cel.frame), cel.layer, pixels);
        } else {
            edit.frames.insert(cel.frame, pixels);
        }
    }
    return edit;
}

SurfaceRules resized(SurfaceRules rules, QSize from, QSize to) {
    if (from != to && rules.selection) {
        rules.selection = PixelMask(to, [&, mask = *rules.selection](int x, int y) {
            return mask.at(x * from.width() / to.width(), y * from.height() / to.height());
        });
    }
    if (from != to && rules.confinedTo) {
        rules.confinedTo = Placement{1.0 * to.width() / from.width()}.mapRect(*rules.confinedTo);
    }
    return rules;
}

} // namespace skinsmith
