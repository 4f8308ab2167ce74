#include "core/support/file_set.h"

#include "core/support/files.h"
#include "core/support/limits.h"
#include "core/support/text.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QLockFile>
#include <QScopeGuard>

#include <csignal>
#include <cstdio>
#include <ranges>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#endif

namespace skinsmith {
namespace {

bool isPresent(const QString& path) {
    const QFileInfo info(path);
    return info.exists() || info.isSymLink();
}

bool exchangeAtOnce([[maybe_unused]] const QString& first, [[maybe_unused]] const QString& second) {
#ifdef Q_OS_LINUX
    return renameat2(AT_FDCWD, QFile::encodeName(first).constData(), AT_FDCWD,
                     QFile::encodeName(second).constData(), RENAME_EXCHANGE) == 0;
#else
    return false;
#endif
}

bool moveEntry(const QString& from, const QString& to) {
    return std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0;
}

bool exchangeByRenames(const QString& staged, const QString& target) {
    const QString aside = staged + ".old";
    if (!moveEntry(target, aside)) {
        return false;
    }
    const bool placed = moveEntry(staged, target);
    return moveEntry(aside, placed ? staged : target) && placed;
}

/// Holds back Ctrl+C and a polite kill until it goes out of scope.
auto holdInterruptions() {
#ifdef Q_OS_UNIX
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    return qScopeGuard([before] { pthread_sigmask(SIG_SETMASK, &before, nullptr); });
#else
    return qScopeGuard([] {});
#endif
}

Status swapAll(const QDir& staging, const QDir& folder, const QStringList& entries) {
    const auto held = holdInterruptions();
    QStringList swapped;
    for (const QString& entry : entries) {
        const Status status = swapIntoPlace(staging.filePath(entry), folder.filePath(entry));
        if (!status) {
            for (const QString& done : std::views::reverse(swapped)) {
                std::ignore = swapIntoPlace(folder.filePath(done), staging.filePath(done));
            }
            return status.error();
        }
        swapped.append(entry);
    }
    return Done{};
}

} // namespace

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

Status writeTree(const QString& folder, const FileSet& files) {
    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        if (const Status written = writeFile(QDir(folder).filePath(path), bytes); !written) {
            return written.error();
        }
    }
    return Done{};
}

Status swapIntoPlace(const QString& staged, const QString& target) {
    const bool swapped = isPresent(target)
                             ? exchangeAtOnce(staged, target) || exchangeByRenames(staged, target)
                             : QDir().mkpath(QFileInfo(target).path()) && moveEntry(staged, target);
    return swapped ? Status(Done{}) : errorIn(target, fill(Tr::tr("Not replaced: %1."), qt_error_string()));
}

Status replaceEntries(const QString& folder, const FileSet& files, const QStringList& entries) {
    if (!QDir().mkpath(folder)) {
        return errorIn(folder, Tr::tr("Not written: the folder cannot be made."));
    }
    QLockFile lock(QDir(folder).filePath(".skinsmith-lock"));
    constexpr int patienceMs = 35'000;
    if (!lock.tryLock(patienceMs)) {
        return errorIn(folder, lock.error() == QLockFile::LockFailedError
                                   ? Tr::tr("Not written: another Skinsmith is writing here.")
                                   : Tr::tr("Not written: the folder is read-only, or the disk is full."));
    }
    // A run that was killed leaves this behind. A link of that name is removed, never followed.
    QDir staging(QDir(folder).filePath(".skinsmith-staging"));
    const auto clear = [&] { return QFile::remove(staging.path()) || staging.removeRecursively(); };
    if (!clear()) {
        return errorIn(staging.path(), Tr::tr("Not written: this leftover cannot be removed."));
    }
    const auto tidy = qScopeGuard(clear);
    const Status written = writeTree(staging.path(), files);
    return written ? swapAll(staging, folder, entries) : written;
}

} // namespace skinsmith
