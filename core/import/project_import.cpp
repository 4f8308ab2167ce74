#include "core/import/project_import.h"

#include "core/base/text.h"
#include "core/edit/layer_edits.h"

#include <QSet>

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
        if (project.cels.isEmpty()) {
            project.layers.first().name = Tr::tr("Imported");
        }
        return project.layers.first().id;
    }
    const int id = project.addLayer({.name = Tr::tr("Imported")});
    project.layers.move(project.layers.size() - 1, 0);
    return id;
}

/// A file that does not say which frames came from the import still shows it: they got ids in a row.
void inferImportedPoses(Project& project, ProjectClip& clip) {
    QSet<int> played;
    for (const Step& step : std::as_const(clip.steps)) {
        played.insert(step.frame);
    }
    const int first = *std::ranges::min_element(played);
    QList<Cel> seen;
    for (int id = first; id <= *std::ranges::max_element(played); ++id) {
        const Cel cel = project.cels.value(project.frames.value(id).cels.value(clip.source->layer).cel);
        const bool isCopy = clip.source->picks.isEmpty() && seen.contains(cel);
        if (!played.contains(id) && project.frames.contains(id)) {
            break;
        }
        if (played.contains(id) && cel.isImported && !isCopy) {
            clip.source->poseCount = id - first + 1;
            seen.append(cel);
        }
    }
    for (const int id : std::as_const(played)) {
        if (id - first < clip.source->poseCount) {
            project.frames[id].importedPose = id - first;
        }
    }
}

/// Puts one import's poses into a clip, and keeps what the artist has done to that clip.
class ClipInstaller {
public:
    ClipInstaller(Project& project, ProjectClip& clip, const ImportedClip& imported,
                  QList<double> durationsMs)
        : m_project(project),
          m_clip(clip),
          m_imported(imported),
          m_durationsMs(std::move(durationsMs)),
          m_layer(layerForImport(project, clip)) {}

    void install() {
        if (m_clip.source && m_clip.source->poseCount == 0) {
            inferImportedPoses(m_project, m_clip);
        }
        const auto count = static_cast<int>(m_imported.masters.size());
        const bool hasSamePoses = m_clip.source && m_clip.source->poseCount == count;
        const QList<Step> old = std::exchange(m_clip.steps, {});
        QSet<int> placed;
        qsizetype afterLastPose = 0;
        for (int index = 0; index < old.size(); ++index) {
            const std::optional<int> pose =
                m_clip.source ? m_project.frames.value(old[index].frame).importedPose : index;
            if (pose && *pose < count) {
                const bool keepsTiming = hasSamePoses && m_imported.durationsMs.isEmpty();
                m_clip.steps.append({frameFor(*pose, old[index].frame),
                                     keepsTiming ? old[index].durationMs : m_durationsMs[*pose]});
                placed.insert(*pose);
                afterLastPose = m_clip.steps.size();
            } else if (!pose || hasOwnDrawing(old[index].frame)) {
                m_project.frames[old[index].frame].importedPose.reset();
                m_clip.steps.append(old[index]);
                ++keptFrames;
            }
        }
        // While the poses are the same, those that the artist deleted stay deleted.
        for (int pose = 0; pose < count && (!hasSamePoses || !m_imported.isRemembered); ++pose) {
            if (!placed.contains(pose)) {
                m_clip.steps.insert(std::min<qsizetype>(pose, afterLastPose++),
                                    {frameFor(pose, 0), m_durationsMs[pose]});
            }
        }
        m_clip.poster = std::min(m_clip.poster, static_cast<int>(m_clip.steps.size()) - 1);
        m_clip.motion.clear();
        m_clip.source = m_imported.source;
        m_clip.source->layer = m_layer;
        m_clip.source->poseCount = count;
    }

    /// Whether the clip's first import took the place of a drawing on its layer.
    bool replacedDrawing = false;
    /// The hidden layer that now holds the earlier import's cels that were painted on, or 0.
    int keptLayer = 0;
    /// How many frames stay that show none of the poses.
    int keptFrames = 0;

private:
    /// Beside what an import or a puppet put there, and what other frames show too.
    bool hasOwnDrawing(int frame) const {
        const QMap<int, CelUse> cels = m_project.frames.value(frame).cels;
        return std::ranges::any_of(cels.keys(), [&](int layer) {
            const int cel = cels[layer].cel;
            const bool isReplaced =
                layer == m_layer && (!m_clip.source || m_project.cels.value(cel).isImported);
            return !isReplaced && m_project.layer(layer)->bone.isEmpty() && m_project.usesOf(cel) == 1;
        });
    }

    int layerToKeepPaint() {
        if (keptLayer == 0) {
            keptLayer = m_project.addLayer(
                {.name = unusedLayerName(m_project, Tr::tr("Before import %1")), .isVisible = false},
                m_layer);
        }
        return keptLayer;
    }

    /// A new frame of that pose, with the other layers of the frame that it replaces. Linked steps stay
    /// linked.
    int frameFor(int pose, int replaced) {
        if (replaced != 0 && m_made.contains({pose, replaced})) {
            return m_made[{pose, replaced}];
        }
        ProjectFrame frame{.placement =
                               m_imported.placements[pose].placement.then(m_imported.source.adjustment),
                           .tuckedInto = m_imported.placements[pose].tuckedInto,
                           .importedPose = pose};
        const ProjectFrame before = m_project.frames.value(replaced);
        for (const auto& [layer, use] : before.cels.asKeyValueRange()) {
            const CelUse inPlace{
                use.cel, use.placement.then(before.placement).then(frame.placement.inverted()).snapped()};
            const bool isPainted = !m_project.cels.value(use.cel).isImported;
            if (layer == m_layer && isPainted && m_clip.source) {
                frame.cels.insert(layerToKeepPaint(), inPlace);
            } else if (layer == m_layer) {
                replacedDrawing = replacedDrawing || isPainted;
            } else if (m_project.layer(layer)->bone.isEmpty()) {
                frame.cels.insert(layer, inPlace);
            }
        }
        if (Cel cel = Cel::cropped(m_imported.masters[pose]); !cel.rect().isEmpty()) {
            cel.isImported = true;
            frame.cels.insert(m_layer, {m_project.addCel(cel)});
        }
        return m_made[{pose, replaced}] = m_project.addFrame(frame);
    }

    Project& m_project;
    ProjectClip& m_clip;
    const ImportedClip& m_imported;
    QList<double> m_durationsMs;
    int m_layer;
    QMap<std::pair<int, int>, int> m_made;
};

/// The clip's own, or else the contract's if the number of frames is right, or else a usual rate.
QList<double> durationsFor(const ImportedClip& clip, const ClipSpec* spec) {
    constexpr double usualMs = 125;
    if (clip.durationsMs.size() == clip.masters.size()) {
        return clip.durationsMs;
    }
    if (spec != nullptr && spec->frameCount() == clip.masters.size()) {
        return spec->durationsMs;
    }
    return QList<double>(clip.masters.size(), usualMs);
}

} // namespace

Status installClips(const QList<ImportedClip>& clips, Repair& repair) {
    const BakedProject target = repair.after;
    Project project = target.project;
    QList<Frame> masters;
    for (const ImportedClip& imported : clips) {
        masters += QList<Frame>(imported.masters.begin(), imported.masters.end());
    }
    if (project.cels.isEmpty()) {
        project.texture = textureOf(masters);
    }
    for (const ImportedClip& imported : clips) {
        const std::optional<int> index = target.skin.findClip(imported.name);
        ProjectClip clip =
            index ? project.clips[*index] : ProjectClip{.id = project.nextClipId(), .name = imported.name};
        const QList<Step> whole = clip.steps;
        const int first = imported.firstStep.value_or(0);
        const qsizetype length = imported.firstStep ? target.contract.atlas.columns : whole.size();
        clip.steps = whole.mid(first, length);
        const QList<double> durationsMs =
            imported.firstStep ? QList<double>(imported.masters.size(), whole.first().durationMs)
                               : durationsFor(imported, target.contract.atlas.clipNamed(imported.name));
        ClipInstaller installer(project, clip, imported, durationsMs);
        installer.install();
        if (installer.keptFrames > 0) {
            repair.done.append(formatText(
                Tr::tr("%1: kept %n frame(s) of your own.", nullptr, installer.keptFrames), imported.name));
        }
        if (installer.keptLayer != 0) {
            repair.done.append(
                formatText(Tr::tr("%1: the frames that you painted on are kept on the hidden layer “%2”."),
                           imported.name, project.layer(installer.keptLayer)->name));
        }
        if (installer.replacedDrawing) {
            repair.undone.append(
                formatText(Tr::tr("%1: what was drawn on the layer “%2” is replaced. Other layers are kept."),
                           imported.name, project.layer(clip.source->layer)->name));
        }
        // A clip remembers one source, which a row of it is not.
        clip.steps = whole.mid(0, first) + clip.steps + whole.mid(first + length);
        if (imported.firstStep) {
            clip.source = std::nullopt;
        }
        (index ? project.clips[*index] : project.clips.emplaceBack()) = clip;
    }
    project.removeUnused();
    if (const std::optional<QString> excess = whyPastLimits(project)) {
        return Error{*excess};
    }
    repair.after = withProject(target, project);
    return Done{};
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
                .strokes = source.strokes,
                .picks = source.picks,
                .isReversed = source.isReversed,
                .remembered = source,
                .scale =
                    project.frames.value(own.steps.first().frame).placement.scale / source.adjustment.scale};
    if (!own.variant.isEmpty() && std::ranges::count(project.clips, own.name, &ProjectClip::name) != 1) {
        raw.target += '.' + own.variant;
    }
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
