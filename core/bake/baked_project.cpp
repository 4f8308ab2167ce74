#include "core/bake/baked_project.h"

#include "core/bake/round_trip.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_format.h"
#include "core/model/bake_info.h"
#include "core/rules/inspect.h"
#include "core/rules/validator.h"

#include <QDir>
#include <QFileInfo>

namespace skinsmith {
namespace {

Result<Contract> ownContractOf(const BakedProject& baked) {
    if (!baked.hasOwnFile()) {
        return formatOf(baked.stored).contractFor(baked.stored);
    }
    const BakeInfo* earlier = baked.skin.bakeInfo.get();
    if (earlier != nullptr && earlier->contract.reference() == baked.project.contract) {
        return earlier->contract;
    }
    return loadContract(baked.project.contract);
}

std::shared_ptr<const BakeInfo> bakeInfoOf(const BakedProject& baked, const Contract& contract) {
    const Project& project = baked.project;
    BakeInfo info{contract, project.licenceFiles};
    std::ranges::transform(project.exports, std::back_inserter(info.targetFormats), &ExportTarget::format);
    if (!baked.hasOwnFile()) {
        info.targetFormats.append(formatOf(baked.stored).id());
    } else if (project.texture == Texture::Painted) {
        info.redraw = [project, ids = baked.frameIds](int frame, const Placement& view, QSize size) {
            return renderFrame(project, project.frames.value(ids[frame]), view, size);
        };
    }
    if (project.puppet) {
        info.puppet = std::make_shared<const Puppet>(*project.puppet);
        for (int index = 0; const ProjectFrame& frame : project.frames) {
            if (frame.pose) {
                info.poses.insert(index, {*frame.pose, frame.placement});
            }
            ++index;
        }
    }
    return std::make_shared<const BakeInfo>(info);
}

Clip clipOf(const ProjectClip& own, const BakedProject& baked) {
    const auto indexOf = [&](int id) {
        return static_cast<int>(std::ranges::lower_bound(baked.frameIds, id) - baked.frameIds.begin());
    };
    Clip clip{.id = own.name,
              .variant = own.variant,
              .hasSiblings = !own.variant.isEmpty() &&
                             std::ranges::count(baked.project.clips, own.name, &ProjectClip::name) > 1,
              .file = QDir(baked.stored.folder()).relativeFilePath(baked.stored.entryPath),
              .role = own.role,
              .steps = own.steps,
              .playback = own.playback,
              .fallback = own.fallback,
              .poster = own.poster};
    for (Step& step : clip.steps) {
        step.frame = indexOf(step.frame);
    }
    // A longer clip has the place of its row's first spare cells.
    for (const SpareCell& spare : own.spareCells) {
        if (spare.column >= clip.stepCount()) {
            clip.spareCells.append({spare.column, indexOf(spare.frame), spare.purpose});
        }
    }
    return clip;
}

/// The project's frames and clips as they are, whatever its files could hold. It is not cut.
Skin plainSkinOf(const BakedProject& baked) {
    const Project& project = baked.project;
    const Skin& stored = baked.stored;
    const QString file = QFileInfo(stored.entryPath).fileName();
    Skin skin{.format = &projectFormat(),
              .identity = project.identity,
              .entryPath = stored.entryPath,
              .frameSize = project.cell,
              .frames = baked.frames.frames(),
              .kind = project.kind,
              .root = stored.root,
              .mouth = project.mouth,
              .badgeMark = project.badgeMark,
              .isWithoutEmblem = project.isWithoutEmblem,
              .review = stored.review,
              .zip = stored.zip};
    skin.places.fill({file}, skin.frames.size());
    for (const ProjectClip& clip : project.clips) {
        skin.clips.append(clipOf(clip, baked));
    }
    if (project.isSprite) {
        Sprite sprite{.root = stored.folder(), .form = Sprite::Form::Baked, .isKnownAsOne = true};
        sprite.id = project.identity.id;
        sprite.kind = project.kind;
        setSpriteData(skin, sprite, catalogOf(stored));
        skin.medium = Medium::Map;
    } else if (project.cell == halfBlockSize) {
        skin.medium = Medium::HalfBlocks;
    }
    if (baked.hasOwnFile()) {
        skin.faults = stored.faults;
    }
    const Result<Contract> contract = ownContractOf(baked);
    if (!contract) {
        skin.faults.append({.rule = rule::manifestField, .detail = contract.error().message, .file = file});
    }
    skin.bakeInfo = bakeInfoOf(baked, contract ? *contract : projectFormat().contract());
    return skin;
}

void bakeFrames(BakedProject& baked) {
    baked.frames = BakedFrames(baked.project, baked.frames);
    baked.frameIds = baked.project.frames.keys();
    baked.skin = plainSkinOf(baked);
}

Inspection readAgain(const BakedProject& baked) {
    return inspect(rereadWithFiles(baked), baked.contract);
}

BakedProject judged(BakedProject baked) {
    baked.findings = validate(baked.skin, baked.contract);
    return baked;
}

} // namespace

BakedProject bakedProjectOf(const Inspection& inspection) {
    BakedProject baked{inspection, projectFrom(inspection), inspection.skin, filesOf(inspection.skin)};
    baked.frameIds = baked.project.origin->frameIds;
    QList<Frame> frames;
    for (const int id : baked.project.frames.keys()) {
        frames.append(inspection.skin.frames[baked.frameIds.indexOf(id)]);
    }
    baked.frames = BakedFrames(baked.project, frames);
    return baked;
}

BakedProject bake(const Project& project, const std::optional<Contract>& contract) {
    return bake(project, projectFormat().read(untitledPath(), {}, {}), contract);
}

BakedProject bake(const Project& project, const Skin& stored, const std::optional<Contract>& contract) {
    BakedProject baked{.project = detached(project), .stored = stored};
    bakeFrames(baked);
    baked.contract = contract.value_or(baked.skin.bakeInfo->contract);
    baked.skin = projectFormat().cut(baked.skin, baked.contract);
    return judged(baked);
}

BakedProject rebaked(BakedProject baked, const Project& changed) {
    baked.project = changed;
    if (changed.clips.isEmpty()) {
        baked.skin = baked.stored;
        baked.files = filesOf(baked.stored);
        return baked;
    }
    bakeFrames(baked);
    baked.skin = projectFormat().cut(baked.skin, baked.contract);
    baked.files = {};
    baked.losses.clear();
    if (!baked.hasOwnFile()) {
        storeAndReadBack(baked);
    }
    return baked;
}

BakedProject withProject(const BakedProject& baked, const Project& changed) {
    return judged(rebaked(baked, changed));
}

BakedProject withOwnFile(BakedProject baked, const Skin& place) {
    baked.stored = place;
    return withProject(baked, detached(baked.project));
}

BakedProject withContract(const BakedProject& baked, const Contract& contract) {
    BakedProject changed = baked;
    changed.contract = contract;
    if (baked.hasOwnFile() || !lostByFlattening(baked).isEmpty()) {
        return withProject(changed, baked.project);
    }
    const Inspection recut = readAgain(changed);
    if (isCutAlike(recut.skin, baked.skin)) {
        return withProject(changed, baked.project);
    }
    changed = bakedProjectOf(recut);
    changed.stored = baked.stored;
    return changed;
}

BakedProject withFiles(const BakedProject& baked, const SkinFiles& changes, const Project& project) {
    BakedProject changed = baked;
    changed.files = baked.files.overlaidWith(changes);
    const Inspection reread = readAgain(changed);
    if (reread.skin.frameSize == project.cell && reread.skin.hasFrames()) {
        return withProject(changed, keptIn(reread, project));
    }
    changed = bakedProjectOf(reread);
    changed.stored = baked.stored;
    return changed;
}

QStringList lostByFlattening(const BakedProject& baked) {
    const Project& project = baked.project;
    QStringList lost;
    // Neither a picture to trace nor the layer with which a fix erases is anybody's drawing.
    QList<Layer> layers = project.layers;
    layers.removeIf([](const Layer& layer) {
        return layer.blend == BlendMode::Erase || layer.kind == Layer::Kind::Reference;
    });
    const auto isPlain = [](const Layer& layer) { return layer.isVisible && layer.opacityPercent == 100; };
    if (project.puppet) {
        lost.append(Tr::tr("the puppet"));
    } else if (layers.size() != 1 || !isPlain(layers.first())) {
        lost.append(Tr::tr("the layers"));
    }
    const auto isResampled = [](const ProjectFrame& frame) { return !frame.placement.isExact(); };
    if (std::ranges::any_of(project.frames, isResampled)) {
        lost.append(Tr::tr("the art at its original size"));
    }
    std::ranges::transform(baked.losses, std::back_inserter(lost), &Omission::explanation);
    return lost;
}

Inspection flattened(const BakedProject& baked) {
    if (baked.losses.isEmpty()) {
        return baked;
    }
    return readAgain(baked);
}

} // namespace skinsmith
