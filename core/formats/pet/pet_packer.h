#pragma once

#include "core/formats/skin_files.h"
#include "core/model/inspection.h"

namespace skinsmith {

/// `files`, with the manifest of `skin` saying that.
SkinFiles withPetIdentity(SkinFiles files, const Skin& skin, const SkinIdentity& identity);

/// SkinFormat::store() for a manifest that declares its own grid and animations. Frames that no clip has any
/// more leave the sheet, and the rest close up in their order.
Result<SkinFiles> packGrid(const Inspection& inspection, Skin art);

} // namespace skinsmith
