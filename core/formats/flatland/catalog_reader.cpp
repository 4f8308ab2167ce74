#include "core/formats/flatland/catalog_reader.h"

#include "core/base/background.h"
#include "core/files/file_set.h"
#include "core/files/files.h"
#include "core/formats/flatland/catalog_finder.h"
#include "core/formats/flatland/content_reader.h"
#include "core/formats/flatland/content_rules.h"
#include "core/formats/flatland/sheet_yaml.h"
#include "core/formats/manifest_checker.h"
#include "core/formats/sidecar.h"
#include "core/image/preview_mark.h"

#include <QDir>

#include <ranges>

namespace skinsmith {

namespace {

struct ManifestListing {
    QString id;
    QString file;
    int line = 0;
    int fileLine = 0;
    /// Where the same id was listed before.
    int earlierLine = 0;
};

QList<ManifestListing> readListings(Catalog& catalog) {
    ManifestChecker check(Catalog::manifestName, catalog.faults);
    QByteArray source;
    const DataNode top = check.readYaml(catalog.manifestPath(), source);
    catalog.hasManifest = top.kind == DataNode::Kind::Map;
    if (!catalog.hasManifest) {
        return {};
    }
    check.refuseRepeats(top, {"version", "sheets"});
    check.require(top, {"version", "sheets"});
    // The game needs a number here, and does not look at which.
    if (const DataNode* version = top.member("version");
        version != nullptr && version->kind != DataNode::Kind::Null) {
        check.wholeNumber(*version, "version");
    }
    QList<ManifestListing> listings;
    QHash<QString, int> firstLines;
    for (const DataNode* node : check.maps(top, "sheets")) {
        check.refuseRepeats(*node, {"id", "file"}, "sheets[].");
        check.require(*node, {"id", "file"}, "sheets[].");
        const QString id = check.name(*node, "id", "sheets[].");
        if (const QString file = check.name(*node, "file", "sheets[]."); !file.trimmed().isEmpty()) {
            listings.append({id, file, node->line, node->member("file")->line, firstLines.value(id)});
        }
        if (!id.isEmpty() && !firstLines.contains(id)) {
            firstLines.insert(id, node->line);
        }
    }
    return listings;
}

CatalogEntry readListed(const QString& root, const ManifestListing& listing) {
    CatalogEntry entry{.id = listing.id,
                       .line = listing.line,
                       .sheet = {.file = QDir::cleanPath(listing.file), .complete = false}};
    ManifestChecker check(Catalog::manifestName, entry.faults);
    if (const std::optional<QString> reason = whyPathEscapes(root, listing.file)) {
        check.report(rule::manifestPath, listing.fileLine,
                     formatText(Tr::tr("“%1” %2, so it was not opened. Keep sheets inside the catalog."),
                                listing.file, *reason));
    } else if (!QFileInfo::exists(QDir(root).filePath(listing.file))) {
        check.report(rule::catalogEntry, listing.fileLine,
                     formatText(Tr::tr("There is no file “%1”. Add it, or remove the entry."), listing.file));
    } else {
        entry.sheet = readSheetYaml(root, entry.sheet.file, entry.faults);
    }
    if (entry.id.isEmpty()) {
        entry.id = QFileInfo(listing.file).completeBaseName();
    } else if (!entry.sheet.id.isEmpty() && entry.sheet.id != entry.id) {
        check.report(
            rule::catalogEntry, listing.line,
            formatText(Tr::tr("The entry’s id is “%1”, but %2 calls itself “%3”. Make them the same."),
                       entry.id, listing.file, entry.sheet.id));
    }
    return entry;
}

CatalogEntry readUnlisted(const QString& root, const QString& file) {
    CatalogEntry entry;
    entry.sheet = readSheetYaml(root, file, entry.faults);
    entry.id = entry.sheet.id.isEmpty() ? QFileInfo(file).completeBaseName() : entry.sheet.id;
    return entry;
}

void addListed(Catalog& catalog, QList<ManifestListing> listings) {
    // A file is read once, however often it is listed.
    QSet<QString> files;
    ManifestChecker check(Catalog::manifestName, catalog.faults);
    listings.removeIf([&](const ManifestListing& listing) {
        const QString file = QDir::cleanPath(listing.file);
        const bool isRepeat = files.contains(file);
        files.insert(file);
        const qsizetype before = catalog.faults.size();
        if (listing.earlierLine > 0) {
            check.report(rule::catalogEntry, listing.line,
                         formatText(Tr::tr("“%1” is already listed on line %2. Keep one entry."), listing.id,
                                    listing.earlierLine));
        } else if (isRepeat) {
            check.report(
                rule::catalogEntry, listing.line,
                formatText(Tr::tr("%1 is already listed under another id. Keep one entry."), listing.file));
        }
        if (catalog.faults.size() > before) {
            catalog.faults.last().sheet = listing.id;
        }
        return isRepeat;
    });
    catalog.entries =
        mapAll(listings, [&](const ManifestListing& listing) { return readListed(catalog.root, listing); });
}

/// Without a manifest to go by, every sheet is found this way, and none is blamed for it.
void addUnlisted(Catalog& catalog, const QStringList& files) {
    QSet<QString> listed{Catalog::manifestName};
    for (const CatalogEntry& entry : std::as_const(catalog.entries)) {
        listed.insert(entry.sheet.file);
    }
    for (const QString& file : files) {
        if (!isYamlName(file) || listed.contains(file) || whyPathEscapes(catalog.root, file) ||
            !looksLikeSheet(QDir(catalog.root).filePath(file))) {
            continue;
        }
        CatalogEntry entry = readUnlisted(catalog.root, file);
        if (catalog.hasManifest) {
            entry.faults.append({.rule = rule::catalogUnlisted,
                                 .detail = Tr::tr("The manifest does not list this sheet, so the game never "
                                                  "loads it. Add an entry for it."),
                                 .file = file,
                                 .line = std::max(entry.sheet.idLine, 1)});
        }
        catalog.entries.append(entry);
    }
}

void noteUnusedPictures(Catalog& catalog, const QStringList& files) {
    QSet<QString> used;
    for (const CatalogEntry& entry : std::as_const(catalog.entries)) {
        if (!entry.sheet.complete && !entry.sheet.source.isEmpty()) {
            return; // It may use any of them.
        }
        for (const QString& cell : entry.sheet.cellPaths()) {
            used.insert(cell);
        }
    }
    for (const QString& file : files) {
        if (formatByExtension(file) == ImageFormat::Png && !used.contains(file) &&
            !whyPathEscapes(catalog.root, file) && !isExportedPicture(QDir(catalog.root).filePath(file))) {
            catalog.faults.append({.rule = rule::catalogUnlisted,
                                   .detail = Tr::tr("No sheet uses this picture."),
                                   .file = file,
                                   .isLesserCase = true});
        }
    }
}

void addContent(Catalog& catalog, const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    catalog.contentFolder = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    GameContent content = readContent(catalog.contentFolder, catalog.root);
    catalog.faults += content.faults;
    catalog.contentFaults = content.faults;
    catalog.contentUses = static_cast<int>(content.uses.size());
    QHash<QString, CatalogEntry*> loaded;
    for (CatalogEntry& entry : std::views::reverse(catalog.entries)) {
        if (catalog.loads(entry)) {
            loaded.insert(entry.id, &entry);
        }
    }
    for (SpriteUse& use : content.uses) {
        const QString paperdoll = "paperdoll." + use.paperdollRef;
        use.sheetId = loaded.contains(paperdoll) ? paperdoll : use.tileId;
        if (CatalogEntry* entry = loaded.value(use.sheetId)) {
            entry->uses.append(use);
        } else {
            catalog.faults += checkUseWithoutSheet(use);
        }
    }
}

} // namespace

Catalog readCatalog(const QString& root, const QString& contentPath) {
    Catalog catalog{.root = QDir::cleanPath(QFileInfo(root).absoluteFilePath())};
    catalog.zip = holdZipOf(catalog.root);
    catalog.heroPath = heroBeside(catalog.root);
    addListed(catalog, readListings(catalog));

    QStringList files = filesUnder(catalog.root);
    files.removeIf([](const QString& file) {
        return file.startsWith('.') || file.contains("/.") || file.contains("__MACOSX");
    });
    addUnlisted(catalog, files);
    noteUnusedPictures(catalog, files);

    const Result<Sidecar, Fault> sidecar = readSidecar(catalog.manifestPath());
    if (!sidecar) {
        catalog.faults.append(sidecar.error());
    } else if (sidecar->contract) {
        catalog.contract = std::make_shared<const Contract>(*sidecar->contract);
    }
    addContent(catalog, contentPath.isEmpty() && sidecar ? sidecar->contentPath : contentPath);
    return catalog;
}

Catalog readCatalogOfSheet(const QString& path, const QString& contentPath) {
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const std::optional<QString> root = catalogAround(path);
    Catalog catalog = root ? readCatalog(*root, contentPath) : Catalog{.root = file.path()};
    if (const QString name = QDir(catalog.root).relativeFilePath(file.filePath());
        catalog.entryInFile(name) == nullptr) {
        catalog.entries.append(readUnlisted(catalog.root, name));
    }
    if (!root) {
        addContent(catalog, contentPath);
    }
    return catalog;
}

} // namespace skinsmith
