#pragma once

#include "core/formats/skin_files.h"

namespace skinsmith {

/// Writes the files that differ from `saved` into the skin's folder: all of them, or none. Images are always
/// lossless.
Status saveChanges(const Skin& skin, const SkinFiles& saved);

/// Why the skin can only be saved somewhere else.
std::optional<QString> whyNotSavableInPlace(const Skin& skin, const SkinFiles& changed);

/// Whether its copy is one image, and not a folder.
bool savesAsOneImage(const Skin& skin);

/// Writes the whole skin to a new place, with its licence and sidecar, and gives the path to open it by. A
/// folder must not hold any of those files already; a sprite sheet is added to the catalog there.
Result<QString> saveCopy(const Skin& skin, const QString& path);

} // namespace skinsmith
