#pragma once

#include "core/formats/package/package.h"
#include "core/formats/skin_format.h"

namespace skinsmith {

/// A `skin.json` with a strip for each action, or such strips alone.
const SkinFormat& packageFormat();

/// Nothing unless the skin is a package.
inline const std::optional<Package>& packageOf(const Skin& skin) {
    return formatDataOf<Package>(skin);
}

} // namespace skinsmith
