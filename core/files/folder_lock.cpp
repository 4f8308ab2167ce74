#include "core/files/folder_lock.h"

#include "core/base/text.h"
#include "core/files/files.h"

#include <QDateTime>
#include <QDir>
#include <QSet>

namespace skinsmith {

namespace {

QSet<QString>& foldersLockedByThisThread() {
    thread_local QSet<QString> folders;
    return folders;
}

bool waitFor(QLockFile& lock, const QString& path) {
    // A lock is signed just after it is made. One that stays empty this long is from a program that was
    // killed in between, which Qt would take half a minute to conclude.
    constexpr int signingMs = 1000;
    // Longer than any write takes.
    constexpr int patienceMs = 35'000;
    if (lock.tryLock(signingMs)) {
        return true;
    }
    if (const QFileInfo file(path);
        file.size() == 0 && file.lastModified().msecsTo(QDateTime::currentDateTime()) >= signingMs) {
        lock.removeStaleLockFile();
    }
    return lock.tryLock(patienceMs);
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
    const QString path = canonical + "/.skinsmith-lock";
    m_file.emplace(path);
    if (!waitFor(*m_file, path)) {
        return errorIn(folder, m_file->error() == QLockFile::LockFailedError
                                   ? Tr::tr("Not written: another Skinsmith is writing here.")
                                   : Tr::tr("Not written: the folder is read-only, or the disk is full."));
    }
    m_heldFolder = canonical;
    foldersLockedByThisThread().insert(canonical);
    return Done{};
}

} // namespace skinsmith
