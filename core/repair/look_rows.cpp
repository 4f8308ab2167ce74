#include "core/repair/look_rows.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/data/json_writer.h"
#include "core/formats/project/project_format.h"
#include "core/formats/skin_format.h"
#include "core/image/pixels.h"
#include "core/model/look.h"
#include "core/repair/repair.h"
#include "core/rules/inspect.h"

namespace skinsmith {

namespace {

Inspection withSheetOfVersion(const Inspection& inspection, const QImage& sheet, int version) {
    return withSheet(inspection, sheet, [&](DataNode& manifest) {
        manifest.set("spriteVersionNumber", dataOf(version));
        if (DataNode grid = manifest.member("frame") != nullptr ? *manifest.member("frame") : DataNode();
            grid.member("rows") != nullptr) {
            grid.set("rows", dataOf(sheet.height() / inspection.contract.atlas.cell.height()));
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

Result<Inspection> withLookRows(const Inspection& inspection) {
    const bool isAccepted = inspection.contract.atlas.clipNamed(lookClipId) != nullptr;
    const Inspection pet =
        isAccepted ? inspection
                   : withContractKept(inspect(inspection.skin, builtInContract(BuiltInContract::CodexPet)));
    const AtlasLayout& atlas = pet.contract.atlas;
    const Skin& skin = pet.skin;
    if (skin.findClip(lookClipId)) {
        return pet;
    }
    if (projectOf(skin) != nullptr && skin.frameSize == atlas.cell) {
        Project project = *projectOf(skin);
        addLookClip(project, pet.contract);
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
    return withSheetOfVersion(pet, skin.sheet->pixels.copy({{}, atlas.extendedSize()}), 2);
}

Inspection withoutLookRows(const Inspection& inspection) {
    const Skin& skin = inspection.skin;
    if (projectOf(skin) != nullptr) {
        Project project = *projectOf(skin);
        project.clips.removeIf([](const ProjectClip& clip) {
            return clip.name == QLatin1String(lookClipId) || clip.name == QLatin1String(neutralPoseId);
        });
        project.removeUnused();
        return withProject(inspection, project);
    }
    if (!skin.sheet || skin.sheet->fit != SheetFit::Extended) {
        return inspection;
    }
    QImage sheet = skin.sheet->pixels.copy({{}, inspection.contract.atlas.size()});
    if (const FrameRef neutral = neutralPoseOf(skin); neutral != FrameRef()) {
        copyPixels(sheet, skin.places[skin.poolIndexOf(neutral)].corner, blankImage(skin.frameSize));
    }
    return withSheetOfVersion(inspection, sheet, 1);
}

} // namespace skinsmith
