#pragma once

#include <QString>

#include <optional>

namespace skinsmith {

bool isYamlName(const QString& path);

/// Whether the folder is a catalog's: it has a manifest of sheets, or it has cells and sheets and has lost
/// that.
bool isCatalogFolder(const QString& folder);

/// The absolute folder of the catalog that `path` is in, or is.
std::optional<QString> catalogAround(const QString& path);

/// The catalog of a game checkout.
std::optional<QString> catalogInCheckout(const QString& folder);

/// The player's atlas that lies beside a catalog as in the game; empty if there is none.
QString heroBeside(const QString& catalogRoot);

/// The catalog that lies beside a player's atlas.
std::optional<QString> catalogBesideHero(const QString& heroPath);

bool isHeroName(const QString& path);

} // namespace skinsmith
