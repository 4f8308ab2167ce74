#pragma once

#include "core/bake/baked_project.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/rules/inspect.h"

#include <functional>

namespace skinsmith {

/// `location` is a catalog's.
SharedCatalog catalogAt(const SkinLocation& location, const SpriteHints& hints = {});

/// One sheet, with what the manifest and the content have to do with it.
Inspection inspectSheet(const SharedCatalog& catalog, const CatalogEntry& entry,
                        const std::optional<Contract>& chosen);

/// The catalog has a hero.
Inspection inspectHero(const SharedCatalog& catalog, const std::optional<Contract>& chosen);

/// What belongs to no one sheet. It has no frames.
Inspection inspectManifest(const SharedCatalog& catalog, const std::optional<Contract>& chosen);

/// The manifest, the hero or the sheet at that absolute path, or the sheet that has that cell; for any other
/// path, the featured sheet.
Inspection inspectPart(const SharedCatalog& catalog, const QString& path,
                       const std::optional<Contract>& chosen);

/// Every finding of the catalog, and no frames. Only a few sheets are in memory at once.
Inspection validateCatalog(const SharedCatalog& catalog, const std::optional<Contract>& chosen,
                           const std::function<void(qsizetype sheetsDone)>& progress = {});

/// For an overview of a skin or of a whole catalog: with every finding, and with frames if there is room.
Inspection inspectWhole(const SkinLocation& location, const std::optional<Contract>& chosen);

/// The same for one of many skins, which gets the chosen contract only if that is for its kind.
Inspection inspectOneOfMany(const SkinLocation& location, const std::optional<Contract>& chosen);

/// Reads the same manifest, sheet or image from the disk.
BakedProject openAgain(const Skin& skin, const Contract& contract, const SpriteHints& hints);

/// The catalog as one skin for a picture of it all, with a clip named `sheet/mode` for each mode. It has no
/// frames if they would be too many for one.
Inspection inspectAllSheets(const SharedCatalog& catalog, const std::optional<Contract>& chosen);

} // namespace skinsmith
