#pragma once

#include "core/formats/flatland/sprite_sheet.h"
#include "core/model/fault.h"

namespace skinsmith {

/// content.mapping, for an item or NPC whose sheet is not in the catalog.
QList<Fault> checkUseWithoutSheet(const SpriteUse& use);

} // namespace skinsmith
