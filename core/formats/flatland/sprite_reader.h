#pragma once

#include "core/contracts/contract.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/skin_files.h"

namespace skinsmith {

/// Decodes one of the catalog's sheets. Each mode that has cells is a clip; with no cell readable there is
/// none.
Skin readSprite(const std::shared_ptr<const Catalog>& catalog, const CatalogEntry& entry,
                const SkinFiles& held = {});

/// The same from the path of its YAML. Content that could not be read is then its fault too.
Skin readSpriteFile(const QString& path, const QString& contentPath = {});

/// Cuts a bare image as the player's atlas if it is that, or else makes it one cell. What spriteOf()
/// already says of its sheet is kept.
Skin cutAsSprite(Skin skin, const AtlasLayout& heroLayout);

/// What is known of the sheet that a lone PNG belongs to: from the sheet that lists it, or else from its
/// name.
Sprite sheetOfLoneCell(const QString& path, const Catalog* catalog);

} // namespace skinsmith
