#include "core/formats/flatland/catalog_finder.h"

#include "core/base/limits.h"
#include "core/files/files.h"
#include "core/formats/flatland/catalog.h"
#include "core/formats/flatland/sheet_yaml.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace skinsmith {

bool isYamlName(const QString& path) {
    return path.endsWith(".yaml", Qt::CaseInsensitive) || path.endsWith(".yml", Qt::CaseInsensitive);
}

bool isCatalogFolder(const QString& folder) {
    const QDir dir(folder);
    const QString manifest = dir.filePath(Catalog::manifestName);
    const bool hasManifest = isPresent(manifest);
    const bool hasCells = QFileInfo(dir.filePath("cells")).isDir();
    if (hasManifest == hasCells) {
        return hasManifest;
    }
    // Many other programs have a manifest.yaml too.
    static const QRegularExpression sheetsKey("\\bsheets[\"']?\\s*:");
    if (const ReadResult<QByteArray> bytes = readFile(manifest, limits::manifestBytes);
        bytes && QString::fromUtf8(*bytes).contains(sheetsKey)) {
        return true;
    }
    return std::ranges::any_of(dir.entryList({"*.yaml"}, QDir::Files),
                               [&](const QString& name) { return looksLikeSheet(dir.filePath(name)); });
}

std::optional<QString> catalogAround(const QString& path) {
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    for (QString folder = info.isDir() ? info.filePath() : info.path();
         !QDir(folder).isRoot() && folder != ":"; folder = QFileInfo(folder).path()) {
        if (isCatalogFolder(folder)) {
            return folder;
        }
    }
    return std::nullopt;
}

std::optional<QString> catalogInCheckout(const QString& folder) {
    QString root = QDir(folder).filePath("assets/gfx/sprites");
    if (!isPresent(QDir(root).filePath(Catalog::manifestName)) && !isCatalogFolder(root)) {
        return std::nullopt;
    }
    return root;
}

QString heroBeside(const QString& catalogRoot) {
    const QString path = QDir::cleanPath(catalogRoot + "/../player/hero.png");
    return isPresent(path) ? path : QString();
}

std::optional<QString> catalogBesideHero(const QString& heroPath) {
    const QString root = QDir::cleanPath(QFileInfo(heroPath).absolutePath() + "/../sprites");
    return isCatalogFolder(root) && isSameFile(heroBeside(root), heroPath) ? std::optional(root)
                                                                           : std::nullopt;
}

bool isHeroName(const QString& path) {
    return QFileInfo(path).fileName().compare("hero.png", Qt::CaseInsensitive) == 0;
}

} // namespace skinsmith
