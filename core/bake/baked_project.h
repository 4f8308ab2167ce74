#pragma once

#include "core/bake/bake.h"
#include "core/formats/draft.h"
#include "core/formats/skin_finder.h"
#include "core/formats/skin_format.h"
#include "core/model/project.h"

namespace skinsmith {

/// A project, with the skin that it bakes to and the findings on that. The skin has the project's clips, in
/// their order. While a runtime's files can hold the project, the skin is those files as they would be saved,
/// read again.
struct BakedProject : Inspection {
    Project project;
    /// The skin as it was last read from where the project is kept. For a project's own file, it has no
    /// frames.
    Skin stored;
    /// For a project that is kept in a runtime's files: those as they would be saved, and what they cannot
    /// hold.
    SkinFiles files;
    QList<Omission> losses;
    /// The project's id for each of the skin's frames.
    QList<int> frameIds;
    BakedFrames frames;

    int frameIdAt(FrameRef ref) const { return frameIds[skin.poolIndexOf(ref)]; }
    ProjectFrame frameAt(int poolIndex) const { return project.frames.value(frameIds[poolIndex]); }
    bool hasOwnFile() const { return formatOf(stored).has(Capability::Layers); }
    /// Whether its layers are worth showing. A runtime's files open as one.
    bool isLayered() const { return hasOwnFile() || project.layers.size() > 1; }
    ClipRules clipRules() const { return formatOf(stored).clipRules(*this); }
};

/// For a skin that has been read from a runtime's files.
BakedProject bakedProjectOf(const Inspection& inspection);
/// For a project that is only in memory. With no contract, it is judged by its own.
BakedProject bake(const Project& project, const std::optional<Contract>& contract = std::nullopt);
/// The same, as if it had been read from that file.
BakedProject bake(const Project& project, const Skin& stored, const std::optional<Contract>& contract);

/// Bakes only the frames that have changed. The findings are left as they were.
BakedProject rebaked(BakedProject baked, const Project& changed);
/// The same, judged again.
BakedProject withProject(const BakedProject& baked, const Project& changed);
/// As it would be if it were kept in a project's file at `place`.
BakedProject withOwnFile(BakedProject baked, const Skin& place);

/// A contract says how a sheet is cut, so a project that is no more than its files may be made from them
/// anew.
BakedProject withContract(const BakedProject& baked, const Contract& contract);
/// With `changes` in place of those of the runtime's files. `project` goes on in them, where it still fits.
BakedProject withFiles(const BakedProject& baked, const SkinFiles& changes, const Project& project);

/// What would be lost by saving only the runtime's files: layers, masters, and whatever those cannot hold.
QStringList lostByFlattening(const BakedProject& baked);
/// The runtime's files as they would be saved, read again.
Inspection flattened(const BakedProject& baked);

} // namespace skinsmith
