#include "core/formats/project/project_draft.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/atlas/atlas_draft.h"
#include "core/formats/licence.h"
#include "core/formats/loose_identity.h"
#include "core/formats/project/project_format.h"

namespace skinsmith {

namespace {

Project projectWithOneLayer(const Contract& contract, const SkinIdentity& identity, QSize cell) {
    Project project{.identity = identity, .contract = contract.reference(), .cell = cell};
    project.addLayer({.name = formatText(Tr::tr("Layer %1"), 1)});
    return project;
}

} // namespace

Project blankProject(const Contract& contract, const SkinIdentity& identity, int resolution) {
    constexpr double avatarStepMs = 250;
    const bool isHalfBlock = contract.atlas.takesHalfBlock;
    Project project =
        projectWithOneLayer(contract, identity, isHalfBlock ? halfBlockSize : contract.atlas.cell);
    project.texture = isHalfBlock ? Texture::PixelArt : Texture::Painted;
    for (const ClipSpec& spec : isHalfBlock ? QList<ClipSpec>{{.id = "idle", .durationsMs = {avatarStepMs}}}
                                            : contract.atlas.clips) {
        ProjectClip clip{.id = project.nextClipId(), .name = spec.id};
        for (const double durationMs : spec.durationsMs) {
            clip.steps.append({project.addFrame({Placement{1.0 / resolution}}), durationMs});
        }
        project.clips.append(clip);
    }
    return project;
}

std::optional<QString> whyNoProjectFrom(const Skin& skin) {
    if (skin.medium == Medium::Map) {
        return Tr::tr("A Flatland3 sprite cannot become a project.");
    }
    const bool hasEvenFrames =
        std::ranges::all_of(skin.frames, [&](const Frame& frame) { return frame.size() == skin.frameSize; });
    if (!skin.isCutIntoCells() || !hasEvenFrames || !skin.unreadFrames.isEmpty() ||
        std::max(skin.frameSize.width(), skin.frameSize.height()) > limits::projectCellSide) {
        return Tr::tr("Only a skin whose frames are whole cells can become a project. Import it instead.");
    }
    return std::nullopt;
}

Project projectFrom(const Inspection& source, const SkinIdentity& identity) {
    const Skin& skin = source.skin;
    if (const Project* own = projectOf(skin)) {
        Project copy = *own;
        copy.identity = identity;
        return copy;
    }
    Project project = projectWithOneLayer(source.contract, identity, skin.frameSize);
    project.texture = textureOf(skin.frames);
    project.mouth = skin.mouth;
    project.badgeMark = skin.badgeMark;
    project.isWithoutEmblem = skin.isWithoutEmblem;
    project.licenceFiles = licenceFilesOf(skin);
    QHash<int, int> ids;
    const auto addClip = [&](const Clip& clip) {
        const ClipSpec* spec = skin.isHalfBlock() ? nullptr : source.contract.atlas.clipNamed(clip.id);
        ProjectClip own{project.nextClipId(), spec != nullptr ? spec->id : clip.id,
                        clip.variant,         clip.steps,
                        clip.playback,        clip.fallback,
                        clip.poster};
        for (Step& step : own.steps) {
            if (!ids.contains(step.frame)) {
                const Cel cel = Cel::cropped(skin.frames[step.frame].pixels());
                ids.insert(step.frame,
                           project.addFrame(cel.rect().isEmpty()
                                                ? ProjectFrame()
                                                : ProjectFrame{.cels = {{project.layers.first().id,
                                                                         {project.addCel(cel)}}}}));
            }
            step.frame = ids[step.frame];
        }
        project.clips.append(own);
    };
    std::ranges::for_each(skin.clips, addClip);
    // A cell with a use of its own, such as the neutral pose, becomes a clip of one frame.
    for (const Clip& clip : skin.clips) {
        for (const SpareCell& cell : clip.spareCells) {
            if (!cell.purpose.isEmpty() && !ids.contains(cell.frame) &&
                skin.frames[cell.frame].metrics().visible.count > 0) {
                addClip({.id = cell.purpose, .steps = {{cell.frame, clip.steps.first().durationMs}}});
            }
        }
    }
    return project;
}

QList<Omission> leftOutOfProject(const Skin& skin) {
    QList<Omission> omissions;
    for (int clip = 0; clip < skin.clipCount(); ++clip) {
        for (const SpareCell& cell : skin.clips[clip].spareCells) {
            if (const QString place = skin.placeOf({clip, cell.column});
                cell.purpose.isEmpty() && skin.frames[cell.frame].metrics().visible.count > 0) {
                omissions.append({Omission::Kind::Cell, place, formatText(Tr::tr("the art in %1"), place)});
            }
        }
    }
    const QStringList carried =
        keysGuessedFrom(manifestDataOf(skin)) + packageStructureKeys(skin) +
        QStringList{"spritesheetPath", "spriteVersionNumber", "frame", "animations", "renderMode",
                    "profiles",        "provenance",          "badge"};
    return omissions + animationsLeftBehind(filesOf(skin)) + keysLeftBehind(skin, carried) +
           filesLeftBehind(skin, licenceFilesOf(skin).keys()) + reviewLeftBehind(skin);
}

} // namespace skinsmith
