#include "core/files/file_set.h"

#include "core/base/limits.h"
#include "core/files/files.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace skinsmith {

QString sha256Of(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QString sha256OfFile(const QString& path) {
    QFile file(path);
    const bool readable =
        QFileInfo(path).isFile() && file.size() <= limits::fileBytes && file.open(QIODevice::ReadOnly);
    return readable ? sha256Of(file.readAll()) : QString();
}

QStringList filesUnder(const QString& folder) {
    QStringList files;
    QDirIterator walk(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                      QDirIterator::Subdirectories);
    while (walk.hasNext()) {
        if (const QFileInfo entry = walk.nextFileInfo(); !entry.isDir() || entry.isSymLink()) {
            files.append(QDir(folder).relativeFilePath(entry.absoluteFilePath()));
        }
    }
    files.sort();
    return files;
}

void addIfInside(FileSet& files, const QString& folder, const QString& name) {
    constexpr int longestPath = 1024;
    if (name.size() > longestPath || files.contains(QDir::cleanPath(name)) || whyPathEscapes(folder, name)) {
        return;
    }
    if (const ReadResult<QByteArray> bytes = readFile(folder + '/' + name, limits::fileBytes)) {
        files.insert(QDir::cleanPath(name), *bytes);
    }
}

Status writeTree(const QString& folder, const FileSet& files) {
    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        if (const Status written = writeFile(QDir(folder).filePath(path), bytes); !written) {
            return written.error();
        }
    }
    return Done{};
}

} // namespace skinsmith
