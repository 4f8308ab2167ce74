#include "core/formats/skin_finder.h"

#include "core/formats/sidecar.h"
#include "core/support/read_failure.h"
#include "core/support/text.h"

#include <QDir>
#include <QSet>

namespace skinsmith {
namespace {

void searchFolder(const QString& path, QSet<QString>& visited, QList<SkinLocation>& found) {
    const QDir folder(path);
    const QString canonical = folder.canonicalPath();
    if (visited.contains(canonical)) {
        return;
    }
    visited.insert(canonical);

    // A folder that cannot be listed is reported, through its manifest, rather than skipped in silence.
    const QFileInfo manifest(folder.filePath("pet.json"));
    if (manifest.exists() || manifest.isSymLink() || !folder.isReadable()) {
        found.append({SkinLocation::Kind::Pet, path, manifest.filePath()});
        return;
    }
    const QDir::Filters filters = QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : folder.entryInfoList({"*.png", "*.webp"}, filters, QDir::Name)) {
        if (!entry.isDir()) {
            found.append({SkinLocation::Kind::Image, entry.filePath(), entry.filePath()});
        } else if (entry.fileName() != "__MACOSX" && entry.fileName() != "node_modules") {
            searchFolder(entry.filePath(), visited, found);
        }
    }
}

} // namespace

Result<QList<SkinLocation>> findSkins(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        return errorIn(path, Tr::tr("There is no such file or folder."));
    }
    if (isSidecar(path)) {
        return errorIn(path, Tr::tr("This is a sidecar. Open the image or manifest beside it."));
    }
    if (!info.isDir()) {
        const bool isManifest = info.suffix().compare("json", Qt::CaseInsensitive) == 0;
        return QList<SkinLocation>{
            {isManifest ? SkinLocation::Kind::Pet : SkinLocation::Kind::Image, path, path}};
    }
    QSet<QString> visited;
    QList<SkinLocation> found;
    searchFolder(path, visited, found);
    if (found.isEmpty()) {
        return errorIn(path, Tr::tr("The folder holds no pet.json, PNG or WebP."));
    }
    return found;
}

Result<SkinLocation> findOneSkin(const QString& path) {
    const Result<QList<SkinLocation>> found = findSkins(path);
    if (!found) {
        return found.error();
    }
    if (found->size() > 1) {
        return errorIn(path, fill(Tr::tr("The folder holds %1 skins. Choose one, such as %2."), found->size(),
                                  found->first().path));
    }
    return found->first();
}

} // namespace skinsmith
