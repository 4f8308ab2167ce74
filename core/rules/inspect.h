#pragma once

#include "core/bake/baked_project.h"
#include "core/formats/skin_finder.h"
#include "core/formats/skin_format.h"
#include "core/model/inspection.h"

namespace skinsmith {

/// Reads and validates. The contract is `chosen`, else the sidecar's, else the one that the format implies.
/// Bad input is never an error here: it is a finding.
Inspection inspect(const SkinLocation& location, const std::optional<Contract>& chosen = std::nullopt,
                   const SpriteHints& hints = {});

/// The same for work that edits. A runtime's files are given a project that passes their pixels through.
BakedProject openProject(const SkinLocation& location, const std::optional<Contract>& chosen = std::nullopt,
                         const SpriteHints& hints = {});

/// The same for a skin that has been read but not cut.
Inspection inspectAsRead(Skin skin, const std::optional<Contract>& chosen);

/// That of its sidecar, or of its catalog's, or else the one that its format implies.
Contract usualContractOf(const Skin& skin);
inline Contract usualContractOf(const BakedProject& baked) {
    return usualContractOf(baked.hasOwnFile() ? baked.skin : baked.stored);
}

/// Whether the contract is for this kind of skin. One that was chosen for another skin applies only then.
bool isContractFor(const Contract& contract, const Skin& skin);

/// Holds a skin that is already in memory against another contract.
Inspection inspect(const Skin& skin, const Contract& contract);

/// For work that needs pixels: fails unless `path` is one skin of which something decodes.
Result<Inspection> openSkin(const QString& path, const std::optional<Contract>& chosen = std::nullopt);

} // namespace skinsmith
