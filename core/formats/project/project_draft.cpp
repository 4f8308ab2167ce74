#include "core/formats/project/project_draft.h"

#include "core/base/cores.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/atlas/atlas_draft.h"
#include "core/formats/licence.h"
#include "core/formats/loose_identity.h"
#include "core/formats/skin_format.h"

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

Project projectFrom(const Inspection& source) {
    const Skin& skin = source.skin;
    Project project = projectWithOneLayer(source.contract, skin.identity, skin.frameSize);
    project.texture = textureOf(skin.frames);
    project.mouth = skin.mouth;
    project.badgeMark = skin.badgeMark;
    project.isWithoutEmblem = skin.isWithoutEmblem;
    project.isSprite = skin.medium == Medium::Map;
    project.kind = skin.kind;
    project.licenceFiles = licenceFilesOf(skin);

    Origin origin{source};
    const QList<Cel> cels =
        mapAcrossCores(skin.frames, [](const Frame& frame) { return Cel::cropped(frame.pixels()); });
    // Two clips may be cut from one strip, and their frames are then linked.
    QMap<std::tuple<QString, int, int, int>, int> idsByPlace;
    for (int index = 0; index < skin.frames.size(); ++index) {
        const QSize size = skin.frames[index].size();
        // A whole catalog is shown as one skin, whose frames have no places.
        const FramePlace place = skin.places.value(index, {.corner = {index, 0}});
        int& id = idsByPlace[{place.file, place.corner.x(), place.corner.y(), size.width()}];
        if (id == 0) {
            ProjectFrame frame;
            if (size != project.cell) {
                frame.size = size;
            }
            if (!cels[index].rect().isEmpty()) {
                frame.cels.insert(project.layers.first().id, {project.addCel(cels[index])});
            }
            id = project.addFrame(frame);
        }
        origin.frameIds.append(id);
    }
    for (const Clip& clip : skin.clips) {
        ProjectClip own{.id = project.nextClipId(),
                        .name = clip.id,
                        .variant = clip.variant,
                        .steps = clip.steps,
                        .playback = clip.playback,
                        .fallback = clip.fallback,
                        .poster = clip.poster,
                        .role = clip.role,
                        .spareCells = clip.spareCells};
        for (Step& step : own.steps) {
            step.frame = origin.frameIds[step.frame];
        }
        for (SpareCell& spare : own.spareCells) {
            spare.frame = origin.frameIds[spare.frame];
        }
        project.clips.append(own);
        origin.clipIds.append(own.id);
    }
    project.removeUnused();
    project.origin = std::make_shared<const Origin>(origin);
    return project;
}

std::optional<QString> whyNoProjectFile(const Project& project) {
    const bool isWhole = !project.origin || (project.origin->inspection.skin.unreadFrames.isEmpty() &&
                                             project.origin->inspection.skin.isCutIntoCells());
    const bool hasEvenFrames = std::ranges::none_of(
        project.frames, [](const ProjectFrame& frame) { return frame.size.has_value(); });
    if (!isWhole || !hasEvenFrames ||
        std::max(project.cell.width(), project.cell.height()) > limits::projectCellSide) {
        return Tr::tr(
            "Only a skin whose frames are whole cells can be saved as a project. Import it instead.");
    }
    return std::nullopt;
}

Project detached(Project project) {
    const std::shared_ptr<const Origin> origin = project.origin;
    if (!origin) {
        return project;
    }
    const Inspection& source = origin->inspection;
    QList<ProjectClip> poses;
    for (ProjectClip& clip : project.clips) {
        const ClipSpec* spec = source.contract.atlas.clipNamed(clip.name);
        if (spec != nullptr && source.skin.medium == Medium::Cells) {
            clip.name = spec->id;
        }
        clip.role = Clip::Role::Animation;
        // A cell with a use of its own, such as the neutral pose, becomes a clip of one frame.
        for (const SpareCell& spare : std::exchange(clip.spareCells, {})) {
            const auto hasArt = [&](const CelUse& use) {
                return Frame(project.cels[use.cel].image.pixels()).metrics().visible.count > 0;
            };
            if (!spare.purpose.isEmpty() &&
                std::ranges::any_of(project.frames.value(spare.frame).cels, hasArt)) {
                poses.append(
                    {.name = spare.purpose, .steps = {{spare.frame, clip.steps.first().durationMs}}});
            }
        }
    }
    for (ProjectClip& pose : poses) {
        pose.id = project.nextClipId();
        project.clips.append(pose);
    }
    // A sheet is of use only in its catalog.
    if (formatOf(source.skin).has(Capability::Catalog)) {
        project.exports = {{formatOf(source.skin).id(), source.skin.entryPath}};
    }
    project.origin.reset();
    project.removeUnused();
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
