#pragma once

#include "core/formats/skin_files.h"

namespace skinsmith {

/// Reads a `pet.json` or an `avatar.json` and decodes the sheet that it names, without cutting it.
Skin readPet(const QString& manifestPath, const SkinFiles& held = {});

} // namespace skinsmith
