#pragma once

#include "core/formats/skin_format.h"

namespace skinsmith {

/// An image with no manifest. By its size and its contract it is an atlas, a standalone picture or a map's
/// cell.
const SkinFormat& atlasFormat();

/// The sample's atlas or a blank one, cut into its rows. New pets and packages start from it.
Inspection templateAtlas(Start start);

} // namespace skinsmith
