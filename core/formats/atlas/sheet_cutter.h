#pragma once

#include "core/contracts/contract.h"
#include "core/formats/pet/pet_manifest.h"
#include "core/model/skin.h"

namespace skinsmith {

/// Gives the skin the frames and clips that its sheet has under `layout`, replacing any it had.
Skin cutSheet(Skin skin, const AtlasLayout& layout);

/// Whether the runtime gives the skin the atlas's animations, whatever its grid.
bool hasDefaultAnimations(const Skin& skin, const AtlasLayout& layout);

/// The grid that a manifest's frame indices count in, unless its `frame` block is unusable.
std::optional<FrameGrid> indexGridOf(const Skin& skin, const AtlasLayout& layout);

} // namespace skinsmith
