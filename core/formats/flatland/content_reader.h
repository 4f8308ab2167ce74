#pragma once

#include "core/formats/flatland/sprite_content.h"
#include "core/model/fault.h"

namespace skinsmith {

struct GameContent {
    /// Without their `sheetId`, which only a catalog can settle.
    QList<SpriteUse> uses;
    QList<Fault> faults;
};

/// Finds the items and NPCs in every YAML file beneath `path`, at any depth, with the states of their
/// behaviours. Files are named from `catalogRoot`, and that folder is passed over.
GameContent readContent(const QString& path, const QString& catalogRoot);

} // namespace skinsmith
