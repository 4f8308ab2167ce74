#include "core/import/project_import.h"

#include "core/base/text.h"
#include "core/edit/cel_edits.h"
#include "core/formats/project/project_format.h"

namespace skinsmith {

namespace {

/// 0 unless it has just one layer to paint on, besides a puppet's.
int onlyPlainLayerOf(const Project& project) {
    QList<Layer> plain = project.layers;
    plain.removeIf(
        [](const Layer& layer) { return layer.kind != Layer::Kind::Paint || !layer.bone.isEmpty(); });
    return project.puppet && plain.size() == 1 ? plain.first().id : 0;
}

/// The layer of the earlier import, or the only one beside a puppet, or that of another clip's import; else
/// one that is still empty; else a new one at the bottom.
int layerForImport(Project& project, const ProjectClip& target) {
    QList<int> candidates{target.source ? target.source->layer : 0, onlyPlainLayerOf(project)};
    for (const ProjectClip& clip : std::as_const(project.clips)) {
        candidates.append(clip.source ? clip.source->layer : 0);
    }
    for (const int id : std::as_const(candidates)) {
        if (project.layer(id) != nullptr && project.layer(id)->kind == Layer::Kind::Paint) {
            return id;
        }
    }
    if (project.layers.size() == 1 && project.layers.first().kind == Layer::Kind::Paint) {
        project.layers.first().name =
            project.cels.isEmpty() ? Tr::tr("Imported") : project.layers.first().name;
        return project.layers.first().id;
    }
    const int id = project.addLayer({.name = Tr::tr("Imported")});
    project.layers.move(project.layers.size() - 1, 0);
    return id;
}

/// Gives whether that replaced something that was drawn by hand.
bool installClip(Project& project, ProjectClip& clip, const ImportedClip& imported,
                 const QList<double>& durationsMs) {
    const int layer = layerForImport(project, clip);
    const QList<Step> old = std::exchange(clip.steps, {});
    const bool keepsTiming =
        clip.source && old.size() == imported.cells.size() && imported.durationsMs.isEmpty();
    for (qsizetype index = 0; index < imported.cells.size(); ++index) {
        ProjectFrame frame{.placement = imported.placements[index].placement.then(imported.source.adjustment),
                           .tuckedInto = imported.placements[index].tuckedInto};
        const ProjectFrame before = project.frames.value(old.value(index).frame);
        for (const auto& [id, use] : before.cels.asKeyValueRange()) {
            frame.cels.insert(
                id,
                {use.cel, use.placement.then(before.placement).then(frame.placement.inverted()).snapped()});
        }
        // The puppet no longer acts this frame.
        frame.cels.removeIf(
            [&](const auto& use) { return use.key() == layer || !project.layer(use.key())->bone.isEmpty(); });
        if (Cel cel = Cel::cropped(imported.masters[index]); !cel.rect().isEmpty()) {
            cel.isImported = true;
            frame.cels.insert(layer, {project.addCel(cel)});
        }
        clip.steps.append(
            {project.addFrame(frame), keepsTiming ? old[index].durationMs : durationsMs[index]});
    }
    clip.poster = std::min(clip.poster, static_cast<int>(clip.steps.size()) - 1);
    clip.motion.clear();
    clip.source = imported.source;
    clip.source->layer = layer;
    return std::ranges::any_of(old, [&](const Step& step) {
        return !project.cels
                    .value(project.frames.value(step.frame).cels.value(layer).cel, {.isImported = true})
                    .isImported;
    });
}

} // namespace

void installInProject(const QList<ImportedClip>& clips, Repair& repair) {
    const Inspection target = repair.after;
    Project project = *projectOf(target.skin);
    QList<Frame> masters;
    for (const ImportedClip& imported : clips) {
        masters += QList<Frame>(imported.masters.begin(), imported.masters.end());
    }
    project.texture = project.cels.isEmpty() ? textureOf(masters) : project.texture;
    for (const ImportedClip& imported : clips) {
        const std::optional<int> index = target.skin.findClip(imported.name);
        ProjectClip clip =
            index ? project.clips[*index] : ProjectClip{.id = project.nextClipId(), .name = imported.name};
        const QList<Step> whole = clip.steps;
        const int first = imported.firstStep.value_or(0);
        const qsizetype length = imported.firstStep ? target.contract.atlas.columns : whole.size();
        clip.steps = whole.mid(first, length);
        const QList<double> durationsMs =
            imported.firstStep ? QList<double>(imported.cells.size(), whole.first().durationMs)
                               : durationsFor(imported, target.contract.atlas.clipNamed(imported.name));
        if (installClip(project, clip, imported, durationsMs)) {
            repair.undone.append(
                formatText(Tr::tr("%1: what was drawn on the layer “%2” is replaced. Other layers are kept."),
                           imported.name, project.layer(clip.source->layer)->name));
        }
        // A clip remembers one source, which a row of it is not.
        clip.steps = whole.mid(0, first) + clip.steps + whole.mid(first + length);
        clip.source = imported.firstStep ? std::nullopt : clip.source;
        (index ? project.clips[*index] : project.clips.emplaceBack()) = clip;
    }
    project.removeUnused();
    repair.after = withProject(target, project);
}

Result<RawArt> rememberedArtOf(const Project& project, int clip) {
    const ProjectClip& own = project.clips[clip];
    if (!own.source) {
        return Error{formatText(Tr::tr("“%1” was not imported."), own.name)};
    }
    const ImportSource& source = *own.source;
    RawClip raw{.name = source.name,
                .origin = source.name,
                .isStrip = source.isStrip,
                .target = own.name,
                .cuts = source.cuts,
                .keptClutter = source.keptClutter,
                .gapClicks = source.gapClicks,
                .picks = source.picks,
                .isReversed = source.isReversed,
                .remembered = source,
                .scale =
                    project.frames.value(own.steps.first().frame).placement.scale / source.adjustment.scale};
    raw.target +=
        own.variant.isEmpty() || std::ranges::count(project.clips, own.name, &ProjectClip::name) == 1
            ? QString()
            : '.' + own.variant;
    for (const StoredImage& picture : source.pictures) {
        if (picture.pixels().isNull()) {
            return Error{formatText(Tr::tr("The project’s copy of “%1” is damaged. Import the file again."),
                                    source.name)};
        }
        raw.pictures.append({picture.pixels(), source.durationsMs.value(raw.pictures.size())});
    }
    return RawArt{{raw}};
}

} // namespace skinsmith
