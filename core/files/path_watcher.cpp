#include "core/files/path_watcher.h"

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
}

void PathWatcher::watch(const QStringList& files) {
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty()) {
        m_watcher.removePaths(old);
    }
    const QStringList paths = watchablePathsOf(files);
    if (!paths.isEmpty()) {
        m_watcher.addPaths(paths);
    }
    // A folder may have come back before its parent was being watched.
    if (paths != watchablePathsOf(files)) {
        poke();
    }
}

} // namespace skinsmith
