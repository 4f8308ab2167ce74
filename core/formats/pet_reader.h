#pragma once

#include "core/model/skin.h"

namespace skinsmith {

/// Reads a `pet.json` or an `avatar.json` and decodes the sheet that it names, without cutting it.
Skin readPet(const QString& manifestPath);

} // namespace skinsmith
