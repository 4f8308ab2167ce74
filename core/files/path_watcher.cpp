#include "core/files/path_watcher.h"

#include "core/base/text.h"

#include <QFileInfo>

namespace skinsmith {

namespace {

/// A file's watch dies with a rename over it, and a folder's misses a write in place, so each has both. For
/// a folder that is away, the nearest one above it sees it come back.
QStringList watchablePathsOf(const QStringList& files) {
    QStringList paths;
    for (const QString& file : files) {
        QFileInfo folder(QFileInfo(file).absolutePath());
        while (!folder.isDir() && folder.path() != folder.filePath()) {
            folder.setFile(folder.path());
        }
        paths.append(folder.filePath());
        if (QFileInfo::exists(file)) {
            paths.append(file);
        }
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace

PathWatcher::PathWatcher(QObject* parent) : QObject(parent) {
    constexpr int quietMs = 250;
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(quietMs);
    connect(&m_quiet, &QTimer::timeout, this, &PathWatcher::changed);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &PathWatcher::poke);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &PathWatcher::poke);
    // A watch follows a folder that is renamed, and never hears of the one that takes its place.
    constexpr int pollMs = 1000;
    m_poll.setInterval(pollMs);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (const QString stamps = stampsOf(m_files); std::exchange(m_stamps, stamps) != stamps) {
            poke();
        }
    });
}

void PathWatcher::watch(const QStringList& files) {
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty()) {
        m_watcher.removePaths(old);
    }
    m_files = files;
    m_stamps = stampsOf(files);
    m_poll.start();
    const QStringList paths = watchablePathsOf(files);
    if (!paths.isEmpty()) {
        m_watcher.addPaths(paths);
    }
    // A folder may have come back before its parent was being watched.
    if (paths != watchablePathsOf(files)) {
        poke();
    }
}

QString stampsOf(const QStringList& files) {
    QString stamps;
    for (const QString& path : files) {
        const QFileInfo file(path);
        stamps += formatText("%1 %2 %3;", file.size(), file.lastModified().toMSecsSinceEpoch(),
                             file.metadataChangeTime().toMSecsSinceEpoch());
    }
    return stamps;
}

} // namespace skinsmith
