#include "core/repair/repair.h"

#include "core/formats/manifest_edits.h"
#include "core/image/pixels.h"

namespace skinsmith {

BakedProject withContractKept(const BakedProject& baked) {
    Project project = baked.project;
    if (std::exchange(project.contract, baked.contract.reference()) == baked.contract.reference()) {
        return baked;
    }
    return withProject(baked, project);
}

BakedProject withManifest(const BakedProject& baked, const std::function<void(DataNode&)>& change) {
    DataNode manifest = manifestDataOf(baked.skin);
    change(manifest);
    SkinFiles files = baked.files;
    putManifest(files, baked.skin, manifest);
    return withFiles(baked, files, baked.project);
}

BakedProject withSheetOfSize(const BakedProject& baked, const Project& project, QSize size,
                             const std::function<void(DataNode&)>& change) {
    const Skin& skin = baked.skin;
    SkinFiles files = baked.files;
    // The project's frames fill it.
    files.setImage(skin.sheet->file, blankImage(size));
    if (formatOf(skin).has(Capability::NamedSheet)) {
        DataNode manifest = manifestDataOf(skin);
        change(manifest);
        putManifest(files, skin, manifest);
    }
    return withFiles(baked, files, project);
}

} // namespace skinsmith
