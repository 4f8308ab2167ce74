#pragma once

#include "core/base/result.h"
#include "core/files/zip_folders.h"

#include <QList>

#include <optional>

namespace skinsmith {

struct SkinLocation {

    /// What the user would call it: the path that they gave, or the folder or file found beneath it.
    QString path;
    /// The image or manifest to read. For bare strips, the `skin.json` that they lack; likewise a catalog's
    /// manifest.
    QString entry;
    /// Null for a zip of one skin, which is unpacked only while it is read.
    ZipHold zip;

    bool isCatalog() const;
};

/// For a file that is known to be a skin's entry.
inline SkinLocation locationOfEntry(const QString& entry) {
    return {entry, entry};
}

/// The skins that `path` means, in name order. A folder with a manifest or with strips named after actions
/// is one skin, and so is any folder of a package or a catalog. Any other is searched, and each image outside
/// a skin's folder counts as one. A zip is searched like a folder. Finding none is an error.
Result<QList<SkinLocation>> findSkins(const QString& path);

/// A search stops at a skin's folder. These are the other manifests in that folder and below it, which a
/// gallery has to judge too.
QList<SkinLocation> skinsHiddenBy(const SkinLocation& skin);

/// Where one thing is to be opened, a catalog stands for the player's atlas beside it too.
QList<SkinLocation> withoutHeroes(QList<SkinLocation> skins);

/// For commands that take exactly one.
Result<SkinLocation> findOneSkin(const QString& path);

/// The package whose `source` or `dist` holds this `skin.json`, provided that it has a source.
std::optional<QString> packageRootOf(const QString& manifestPath);

} // namespace skinsmith
