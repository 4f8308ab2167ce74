#include "core/files/folder_lock.h"

#include "core/base/text.h"
#include "core/files/files.h"

#include <QDir>
#include <QSet>

namespace skinsmith {

namespace {

QSet<QString>& foldersLockedByThisThread() {
    thread_local QSet<QString> folders;
    return folders;
}

} // namespace

FolderLock::FolderLock(const QString& folder) : m_status(acquire(folder)) {}

FolderLock::~FolderLock() {
    foldersLockedByThisThread().remove(m_heldFolder);
    m_file.reset();
    for (const QString& folder : std::as_const(m_madeFolders)) {
        QDir().rmdir(folder);
    }
}

Status FolderLock::acquire(const QString& folder) {
    if (const Status outside = checkNotInZip(folder); !outside) {
        return outside.error();
    }
    for (QFileInfo missing(QDir(folder).absolutePath());
         !missing.exists() && missing.path() != missing.filePath(); missing.setFile(missing.path())) {
        m_madeFolders.append(missing.filePath());
    }
    if (!QDir().mkpath(folder)) {
        return errorIn(folder, Tr::tr("Not written: the folder cannot be made."));
    }
    const QString canonical = QDir(folder).canonicalPath();
    if (foldersLockedByThisThread().contains(canonical)) {
        return Done{};
    }
    // Longer than Qt waits before it takes an unsigned lock for abandoned.
    constexpr int patienceMs = 35'000;
    if (!m_file.emplace(canonical + "/.skinsmith-lock").tryLock(patienceMs)) {
        return errorIn(folder, m_file->error() == QLockFile::LockFailedError
                                   ? Tr::tr("Not written: another Skinsmith is writing here.")
                                   : Tr::tr("Not written: the folder is read-only, or the disk is full."));
    }
    m_heldFolder = canonical;
    foldersLockedByThisThread().insert(canonical);
    return Done{};
}

} // namespace skinsmith
