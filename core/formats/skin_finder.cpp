#include "core/formats/skin_finder.h"

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/zip_reader.h"
#include "core/formats/flatland/catalog.h"
#include "core/formats/flatland/catalog_finder.h"
#include "core/formats/package/package_format.h"
#include "core/formats/package/strip_names.h"
#include "core/formats/sidecar.h"
#include "core/image/preview_mark.h"

#include <QDir>
#include <QSet>

namespace skinsmith {
namespace {

const QStringList packageFolders{"source", "dist", "runtime", "qa", "strips", "previews"};

std::optional<SkinLocation> manifestIn(const QString& path) {
    QStringList names;
    for (const SkinFormat* format : allFormats()) {
        names += format->manifests();
    }
    // A package that has lost its source comes last, since `dist` may be anybody's.
    for (const QString& name : names << "dist/skin.json") {
        if (const QString manifest = QDir(path).filePath(name); isPresent(manifest)) {
            return SkinLocation{path, manifest};
        }
    }
    return std::nullopt;
}

/// The package that a folder such as `qa/previews` or `source/strips` is part of.
std::optional<SkinLocation> enclosingPackage(const QString& path) {

    QString folder = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    while (packageFolders.contains(QFileInfo(folder).fileName())) {
        folder = QFileInfo(folder).path();
        if (const auto found = manifestIn(folder); found && packageFormat().claims(found->entry)) {
            return SkinLocation{path, found->entry};
        }
    }
    return std::nullopt;
}

SkinLocation catalogAt(const QString& path, const QString& root) {
    return {path, QDir(root).filePath(Catalog::manifestName)};
}

Result<QList<SkinLocation>> findInZip(const QString& path) {
    const ReadResult<UnpackedZip> zip = openZip(path);
    if (!zip) {
        // Reading it says why, as a finding.
        return QList{locationOfEntry(path)};
    }
    Result<QList<SkinLocation>> found = findSkins(zip->folder);
    for (qsizetype index = 0; found && index < found->size(); ++index) {
        (*found)[index].path = found->size() == 1 ? path : shownPath((*found)[index].path);
        (*found)[index].zip = found->size() == 1 ? nullptr : zip->hold;
    }
    return found;
}

QList<SkinLocation> skinsOrFaultOfZip(const QString& path) {
    const Result<QList<SkinLocation>> skins = findInZip(path);
    return skins ? *skins : QList{locationOfEntry(path)};
}

/// Among other skins, a zip that does not show itself to be one is left packed.
bool zipNamesASkin(const QString& path) {
    QStringList telling{"spritesheet.webp", "spritesheet.png"};
    for (const SkinFormat* format : allFormats()) {
        telling += format->manifests();
    }
    return !isInZip(path) && std::ranges::any_of(fileNamesInZip(path), [&](const QString& name) {
        return telling.contains(name, Qt::CaseInsensitive);
    });
}

/// Reading these fails and says why, which is better than a pass that left them out.
QList<SkinLocation> undecodableSkinsIn(const QDir& folder) {
    QList<SkinLocation> found;
    for (const auto& [name, isFolder] :
         undecodableEntriesOf(folder.path(), {"png", "webp", "zip", "json", "yaml"})) {
        const QString entry = folder.filePath(name);
        if (isFolder || formatByExtension(name) || isZipName(name)) {
            found.append({entry, isFolder ? entry + "/pet.json" : entry});
        }
    }
    return found;
}

/// A link to a skin's folder that has gone is reported in the same way.
QList<SkinLocation> danglingLinksIn(const QDir& folder) {
    QList<SkinLocation> found;
    for (const QFileInfo& entry : folder.entryInfoList(QDir::System, QDir::Name)) {
        if (entry.isSymLink() && !entry.exists() && entry.suffix().isEmpty()) {
            found.append({entry.filePath(), entry.filePath() + "/pet.json"});
        }
    }
    return found;
}

void searchFolder(const QString& path, QSet<QString>& visited, QList<SkinLocation>& found) {
    const QDir folder(path);
    const QString canonical = folder.canonicalPath();
    if (visited.contains(canonical)) {
        return;
    }
    visited.insert(canonical);

    if (const std::optional<SkinLocation> skin = manifestIn(path)) {
        found.append(*skin);
        return;
    }
    if (isCatalogFolder(path)) {
        found.append(catalogAt(path, path));
        return;
    }
    // The rest of a game checkout holds pictures that are no skins.
    if (const std::optional<QString> root = catalogInCheckout(path)) {
        found.append(catalogAt(path, *root));
        if (const QString hero = heroBeside(*root); !hero.isEmpty()) {
            found.append(locationOfEntry(hero));
        }
        return;
    }
    if (!folder.isReadable()) {
        // It is reported, through the manifest that it might have, rather than skipped in silence.
        found.append({path, folder.filePath("pet.json")});
        return;
    }
    if (matchStripNames(path).looksLikeOneSkin()) {
        found.append({path, folder.filePath("skin.json")});
        return;
    }
    const QDir::Filters filters = QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry :
         folder.entryInfoList({"*.png", "*.webp", "*.skinsmith", "*.zip"}, filters, QDir::Name)) {
        if (!entry.isDir() && isZipName(entry.fileName())) {
            if (zipNamesASkin(entry.filePath())) {
                found += skinsOrFaultOfZip(entry.filePath());
            }
        } else if (!entry.isDir()) {
            if (!formatByExtension(entry.fileName()) || !isExportedPicture(entry.filePath())) {
                found.append({entry.filePath(), entry.filePath()});
            }
        } else if (entry.fileName() != "__MACOSX" && entry.fileName() != "node_modules") {
            searchFolder(entry.filePath(), visited, found);
        }
    }
    found += undecodableSkinsIn(folder) + danglingLinksIn(folder);
}

bool isPacked(const SkinLocation& skin) {
    return isInZip(skin.entry) || isZipName(skin.entry);
}

/// For a folder of submissions that are all still packed.
QList<SkinLocation> findInZips(const QDir& folder) {
    QList<SkinLocation> found;
    if (!isInZip(folder.path())) {
        for (const QString& name : folder.entryList({"*.zip"}, QDir::Files, QDir::Name)) {
            found += skinsOrFaultOfZip(folder.filePath(name));
        }
    }
    return found;
}

} // namespace

bool SkinLocation::isCatalog() const {
    return QFileInfo(entry).fileName() == Catalog::manifestName;
}

Result<QList<SkinLocation>> findSkins(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        return errorIn(path, whyNameIsUndecodable(path).value_or(Tr::tr("There is no such file or folder.")));
    }
    if (isSidecar(path)) {
        return errorIn(path, Tr::tr("This is a sidecar. Open the image or manifest beside it."));
    }
    if (!info.isDir()) {
        return isZipName(path) ? findInZip(path) : QList<SkinLocation>{locationOfEntry(path)};
    }
    if (const std::optional<SkinLocation> package =
            manifestIn(path) ? std::nullopt : enclosingPackage(path)) {
        return QList<SkinLocation>{*package};
    }
    QSet<QString> visited;
    QList<SkinLocation> found;
    searchFolder(path, visited, found);
    const auto isImage = [](const SkinLocation& skin) {
        return formatOfFile(skin.entry).has(Capability::OneImage);
    };
    if (const std::optional<QString> root =
            std::ranges::all_of(found, isImage) ? catalogAround(path) : std::nullopt) {
        return QList<SkinLocation>{catalogAt(path, *root)};
    }
    if (found.isEmpty() && isPresent(QDir(path).filePath(Catalog::manifestName))) {
        return QList<SkinLocation>{catalogAt(path, path)};
    }
    if (std::ranges::all_of(found, isPacked)) {
        const QList<SkinLocation> inbox = findInZips(path);
        found.removeIf([&](const SkinLocation& skin) {
            return std::ranges::count(inbox, skin.entry, &SkinLocation::entry) > 0;
        });
        found = inbox + found;
    }
    if (found.isEmpty()) {
        return errorIn(path, Tr::tr("The folder holds no manifest, PNG or WebP."));
    }
    return found;
}

QList<SkinLocation> skinsHiddenBy(const SkinLocation& skin) {
    const QDir folder(skin.path);
    if (!QFileInfo(skin.path).isDir() || skin.isCatalog() || isInZip(skin.entry)) {
        return {};
    }
    QList<SkinLocation> hidden;
    for (const SkinFormat* format : allFormats()) {
        if (const QString manifest = folder.filePath(format->manifests().value(0));
            QFileInfo(manifest).isFile() && !format->claims(skin.entry)) {
            hidden.append(locationOfEntry(manifest));
        }
    }
    for (const QFileInfo& inner :
         folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (packageFolders.contains(inner.fileName())) {
            continue;
        }
        for (const SkinLocation& found : findSkins(inner.filePath()).value_or(QList<SkinLocation>())) {
            // Loose pictures there are the outer skin's own.
            if (QFileInfo(found.path).isDir() && isPresent(found.entry)) {
                hidden << found << skinsHiddenBy(found);
            }
        }
    }
    return hidden;
}

QList<SkinLocation> withoutHeroes(QList<SkinLocation> skins) {
    if (skins.size() > 1) {
        skins.removeIf(
            [](const SkinLocation& skin) { return isHeroName(skin.entry) && catalogBesideHero(skin.entry); });
    }
    return skins;
}

Result<SkinLocation> findOneSkin(const QString& path) {
    Result<QList<SkinLocation>> found = findSkins(path);
    if (!found) {
        return found.error();
    }
    *found = withoutHeroes(*found);
    // A skin beside its own zip is still one skin.
    if (std::ranges::count_if(*found, isPacked) == found->size() - 1) {
        found->removeIf(isPacked);
    }
    if (found->size() > 1) {
        return errorIn(path, formatText(Tr::tr("The folder holds %1 skins. Choose one, such as %2."),
                                        found->size(), found->first().path));
    }
    found->first().zip = holdZipOf(found->first().entry);
    return found->first();
}

std::optional<QString> packageRootOf(const QString& manifestPath) {
    const QFileInfo manifest(QDir::cleanPath(QFileInfo(manifestPath).absoluteFilePath()));
    const QString folder = manifest.dir().dirName();
    const QString root = QFileInfo(manifest.path()).path();
    if (manifest.fileName() != "skin.json" || (folder != "source" && folder != "dist")) {
        return std::nullopt;
    }
    const ZipHold zip = holdZipOf(manifestPath);
    return QFileInfo::exists(root + "/source/skin.json") ? std::optional(root) : std::nullopt;
}

} // namespace skinsmith
