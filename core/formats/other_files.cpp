#include "core/formats/other_files.h"

#include "core/base/limits.h"
#include "core/files/files.h"
#include "core/formats/sidecar.h"
#include "core/formats/skin_format.h"

#include "core/formats/repository.h"
#include <QDir>

namespace skinsmith {
namespace {

bool holdsSkin(const QDir& folder) {
    return std::ranges::any_of(allFormats(), [&](const SkinFormat* format) {
        return std::ranges::any_of(format->manifests(),
                                   [&](const QString& name) { return folder.exists(name); });
    });
}

bool isBookkeeping(const QString& name) {
    return name == ".git" || name == ".DS_Store" || name.startsWith(".skinsmith");
}

/// A gallery's skins often share one licence by a link. One that leads further could bring anything along.
bool isLinkWithinRepository(const QFileInfo& entry, const QString& folder) {
    const std::optional<QDir> root = repositoryRootOf(folder);
    if (!root || !entry.isSymLink() || !entry.isFile()) {
        return false;
    }
    // A dot starts both the way out and a hidden file.
    const QString target = QDir(root->canonicalPath()).relativeFilePath(entry.canonicalFilePath());
    return !target.startsWith('.') && !target.contains("/.");
}

} // namespace

FileSet otherFilesIn(const QString& folder, const std::function<bool(const QString&)>& isLeftOut) {
    FileSet files;
    qint64 room = limits::fileBytes;
    // The nearest come first, since a manifest may lie in a folder as large as Downloads.
    for (QStringList prefixes{QString()}; !prefixes.isEmpty() && files.size() < limits::zipEntries;) {
        const QString prefix = prefixes.takeFirst();
        for (const QFileInfo& entry :
             QDir(folder + '/' + prefix)
                 .entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                QDir::Size | QDir::Reversed)) {
            const QString name = prefix + entry.fileName();
            if (isBookkeeping(entry.fileName()) || isSidecar(name) || isLeftOut(name) ||
                (whyPathEscapes(folder, name) && !isLinkWithinRepository(entry, folder))) {
                continue;
            }
            QFile file(entry.filePath());
            if (entry.isDir() && !entry.isSymLink() && !holdsSkin(entry.filePath())) {
                prefixes.append(name + '/');
            } else if (entry.isFile() && entry.size() <= room && file.open(QIODevice::ReadOnly)) {
                room -= entry.size();
                files.insert(name, entry.size() == 0 ? emptyFile() : file.readAll());
            }
        }
    }
    return files;
}

FileSet otherFilesOf(const Skin& skin) {
    QStringList own = filesOf(skin).names();
    for (QString& name : own) {
        name = QDir::cleanPath(name);
    }
    return otherFilesIn(skin.folder(), [&](const QString& name) { return own.contains(name); });
}

} // namespace skinsmith
