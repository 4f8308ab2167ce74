#include "core/repair/look_rows.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/data/json_writer.h"
#include "core/model/look.h"
#include "core/repair/repair.h"

namespace skinsmith {

namespace {

BakedProject withSheetOfVersion(const BakedProject& baked, const Project& project, int version) {
    const QSize size = version == 2 ? baked.contract.atlas.extendedSize() : baked.contract.atlas.size();
    return withSheetOfSize(baked, project, size, [&](DataNode& manifest) {
        manifest.set("spriteVersionNumber", dataOf(version));
        // OpenPets refuses the key on a version 1 pet.
        manifest.children.removeIf(
            [&](const DataNode& child) { return version == 1 && child.key == "spriteVersionNumber"; });
        if (DataNode grid = manifest.member("frame") != nullptr ? *manifest.member("frame") : DataNode();
            grid.member("rows") != nullptr) {
            grid.set("rows", dataOf(size.height() / baked.contract.atlas.cell.height()));
            manifest.set("frame", grid);
        }
    });
}

} // namespace

void addLookClip(Project& project, const Contract& contract) {
    ProjectClip clip{.id = project.nextClipId(), .name = lookClipId};
    for (const double durationMs : contract.atlas.clipNamed(lookClipId)->durationsMs) {
        clip.steps.append({project.addFrame({project.frames.first().placement}), durationMs});
    }
    project.clips.append(clip);
}

Result<BakedProject> withLookRows(const BakedProject& baked) {
    const bool isAccepted = baked.contract.atlas.clipNamed(lookClipId) != nullptr;
    const BakedProject pet =
        isAccepted ? baked
                   : withContractKept(withContract(baked, builtInContract(BuiltInContract::CodexPet)));
    const AtlasLayout& atlas = pet.contract.atlas;
    const Skin& skin = pet.skin;
    if (skin.findClip(lookClipId)) {
        return pet;
    }
    Project project = pet.project;
    addLookClip(project, pet.contract);
    if (!skin.sheet && skin.medium == Medium::Cells && skin.frameSize == atlas.cell) {
        return withProject(pet, project);
    }
    if (skin.sheet && !skin.isHalfBlock() && skin.sheet->pixels.size() != atlas.size()) {
        return errorIn(
            skin.entryPath,
            formatText(Tr::tr("Its sheet is %1, and must be %2 to be given look poses. Repair it first."),
                       skin.sheet->pixels.size(), atlas.size()));
    }
    if (!skin.sheet || skin.sheet->fit != SheetFit::Exact || skin.isHalfBlock()) {
        return errorIn(skin.entryPath, formatText(Tr::tr("Only a project, or a pet or atlas of %1, can be "
                                                         "given look poses. Convert it to a pet first."),
                                                  atlas.size()));
    }
    return withSheetOfVersion(pet, project, 2);
}

void fillNeutralCell(Project& project, const BakedProject& pet) {
    const ProjectClip& idle = project.clips.constFirst();
    for (const SpareCell& spare : idle.spareCells) {
        if (spare.purpose == QLatin1String(neutralPoseId) && neutralPoseOf(pet.skin) == FrameRef()) {
            project.frames.insert(spare.frame, project.frames.value(idle.steps.first().frame));
        }
    }
}

BakedProject withoutLookRows(const BakedProject& baked) {
    Project project = baked.project;
    project.clips.removeIf([](const ProjectClip& clip) {
        return clip.name == QLatin1String(lookClipId) || clip.name == QLatin1String(neutralPoseId);
    });
    for (const SpareCell& spare : project.clips.constFirst().spareCells) {
        if (spare.purpose == QLatin1String(neutralPoseId)) {
            project.frames[spare.frame].cels.clear();
        }
    }
    project.removeUnused();
    const bool hasRows = baked.skin.sheet && baked.skin.sheet->fit == SheetFit::Extended;
    return hasRows ? withSheetOfVersion(baked, project, 1) : withProject(baked, project);
}

} // namespace skinsmith
