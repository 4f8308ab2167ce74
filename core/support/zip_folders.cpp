#include "core/support/zip_folders.h"

#include "core/support/zip_reader.h"

#include <QDateTime>
#include <QDir>
#include <QMutex>
#include <QTemporaryDir>

#include <list>

namespace skinsmith {

namespace {

constexpr QLatin1String unzippedPrefix("/skinsmith-unzipped-");

struct Unzipped {
    QString zipPath;
    QDateTime modified;
    qint64 size = 0;
    QTemporaryDir folder{QDir::tempPath() + unzippedPrefix + "XXXXXX"};

    /// It has the zip's name, since a skin with no id is named after its folder.
    QString root() const {
        const QString stem = QFileInfo(zipPath).completeBaseName();
        return folder.filePath(stem.isEmpty() || stem.startsWith('.') ? "skin" : stem);
    }
};

struct UnzippedFolders {
    QRecursiveMutex mutex;
    std::list<Unzipped> all;
};

UnzippedFolders& unzippedFolders() {
    static UnzippedFolders folders;
    return folders;
}

QString withoutWrappers(const QString& folder) {
    const QFileInfoList entries = QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
    const bool isWrapper =
        entries.size() == 1 && entries.first().isDir() && entries.first().fileName() != "source";
    return isWrapper ? withoutWrappers(entries.first().filePath()) : folder;
}

} // namespace

bool isZipName(const QString& path) {
    return path.endsWith(".zip", Qt::CaseInsensitive);
}

ReadResult<QString> folderOfZip(const QString& zipPath) {
    UnzippedFolders& folders = unzippedFolders();
    const QMutexLocker lock(&folders.mutex);
    const QFileInfo file(zipPath);
    for (const Unzipped& known : folders.all) {
        if (known.zipPath == zipPath && known.modified == file.lastModified() && known.size == file.size()) {
            return withoutWrappers(known.root());
        }
    }
    Unzipped& fresh = folders.all.emplace_back();
    fresh.zipPath = zipPath;
    fresh.modified = file.lastModified();
    fresh.size = file.size();
    const ReadResult<Done> unpacked = fresh.folder.isValid() && QDir().mkpath(fresh.root())
                                          ? unpackZip(zipPath, fresh.root())
                                          : ReadFailure{.cause = fresh.folder.errorString()};
    if (!unpacked) {
        folders.all.pop_back();
        return unpacked.error();
    }
    return withoutWrappers(fresh.root());
}

bool isInZip(const QString& path) {
    return path.contains(unzippedPrefix);
}

QString shownPath(const QString& path) {
    if (!isInZip(path)) {
        return path;
    }
    UnzippedFolders& folders = unzippedFolders();
    const QMutexLocker lock(&folders.mutex);
    for (const Unzipped& known : folders.all) {
        if (path.startsWith(known.root())) {
            return known.zipPath + path.mid(known.root().size());
        }
    }
    return path;
}

} // namespace skinsmith
