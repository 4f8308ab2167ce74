#pragma once

#include "core/model/fault.h"
#include "core/model/sprite_sheet.h"

namespace skinsmith {

/// content.mapping, for an item or NPC that this sheet draws.
QList<Fault> checkUse(const SpriteUse& use, const SpriteSheet& sheet);

/// The same for one whose sheet is not in the catalog.
QList<Fault> checkUseWithoutSheet(const SpriteUse& use);

} // namespace skinsmith
