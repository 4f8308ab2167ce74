#pragma once

#include "core/formats/flatland/catalog.h"
#include "core/formats/skin_format.h"

namespace skinsmith {

using SharedCatalog = std::shared_ptr<const Catalog>;

/// A Flatland3 sheet's YAML and its cells, or a catalog of such sheets.
const SkinFormat& flatlandFormat();

/// A bare image keeps this under any contract, but is a sprite only while its medium is the map.
const std::optional<Sprite>& spriteOf(const Skin& skin);
/// The catalog that the skin is part of, or stands for; or null.
const SharedCatalog& catalogOf(const Skin& skin);
void setSpriteData(Skin& skin, const std::optional<Sprite>& sprite, const SharedCatalog& catalog);

inline bool isSpriteSheet(const Skin& skin) {
    return spriteOf(skin) && spriteOf(skin)->form == Sprite::Form::Sheet;
}

/// A bare image, with what a catalog around it, its name or the user says of it as a sprite.
Skin withCatalogAround(Skin image, const SpriteHints& hints);

} // namespace skinsmith
