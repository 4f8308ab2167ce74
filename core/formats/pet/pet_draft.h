#pragma once

#include "core/formats/draft.h"
#include "core/formats/skin_format.h"

namespace skinsmith {

/// `format` is the pet's or the avatar's, and `identity` is the one that the result should carry.
Draft draftPet(const Inspection& source, SkinIdentity identity, const SkinFormat& format);

/// Adds the keys without which a strip of 24 px frames does not load.
void completeHalfBlockKeys(DataNode& manifest, QSize sheet, Draft& draft);

/// A pet's manifest, every file that it names and its licence, as they are on disk.
FileSet filesOfPet(const Skin& skin, const SkinFormat& format);

} // namespace skinsmith
