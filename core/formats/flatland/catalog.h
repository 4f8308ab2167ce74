#pragma once

#include "core/files/zip_folders.h"
#include "core/formats/flatland/sprite_sheet.h"
#include "core/model/fault.h"

#include <QHash>

#include <memory>

namespace skinsmith {

struct Contract;

struct CatalogEntry {
    /// As the manifest has it; the sheet's own when it is not listed.
    QString id;
    /// In the manifest; 0 when it is not listed.
    int line = 0;
    SpriteSheet sheet;
    QList<SpriteUse> uses;
    /// What is wrong with its entry, its YAML and the content that uses it.
    QList<Fault> faults;
};

/// A Flatland3 catalog without its pixels, which are decoded a sheet at a time.
struct Catalog {
    static constexpr const char* manifestName = "manifest.yaml";

    /// Absolute.
    QString root;
    /// Whether a manifest could be read. Without one, every sheet in the folder counts as listed.
    bool hasManifest = false;
    /// In the manifest's order, and then the sheets that it leaves out.
    QList<CatalogEntry> entries;
    /// What belongs to no one sheet.
    QList<Fault> faults;
    /// Empty when no content was read.
    QString contentFolder;
    int contentUses = 0;
    /// Those of `faults` that are in reading the content, and so may bear on any sheet.
    QList<Fault> contentFaults;
    /// The player's atlas beside the catalog, if there is one.
    QString heroPath;
    /// The one that its sidecar names, or null.
    std::shared_ptr<const Contract> contract;
    ZipHold zip;

    bool loads(const CatalogEntry& entry) const { return entry.line > 0 || !hasManifest; }
    /// Its folder's name, or the game's when that is only "sprites".
    QString name() const;
    QString manifestPath() const { return root + '/' + manifestName; }
    const CatalogEntry* entryWithId(const QString& id) const;
    const CatalogEntry* entryInFile(const QString& file) const;
    const CatalogEntry* entryWithCell(const QString& file) const;
    /// The sheet to show when none is asked for: the first NPC, or else the first with modes.
    const CatalogEntry* featuredEntry() const;
    QString pathOf(const CatalogEntry& entry) const { return root + '/' + entry.sheet.file; }
    Error noSuchSheet(const QString& id) const;
};

} // namespace skinsmith
