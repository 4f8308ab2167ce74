#pragma once

#include "core/base/result.h"
#include "core/formats/flatland/sprite_sheet.h"

namespace skinsmith {

/// The sheet's YAML with what `sheet` now says of its kind, size, rates, modes and cells, and all else as it
/// was. Modes and cells are known again by their lines, so that their comments move with them.
Result<QByteArray> yamlOf(const SpriteSheet& sheet);

/// The manifest in `root` with an entry for the sheet, or a new manifest.
Result<QByteArray> manifestListing(const QString& root, const SpriteSheet& sheet);

} // namespace skinsmith
