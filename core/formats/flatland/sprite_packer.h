#pragma once

#include "core/formats/skin_format.h"
#include "core/model/skin.h"

namespace skinsmith {

/// No file is renamed, and a new frame takes the first conventional name that is free.
Result<SkinFiles> packSprite(const Skin& skin, const Skin& art);

} // namespace skinsmith
