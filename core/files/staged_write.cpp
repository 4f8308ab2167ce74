#include "core/files/staged_write.h"

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/folder_lock.h"

#include <QDir>

#include <cstdio>
#include <filesystem>
#include <ranges>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#endif

namespace skinsmith {
namespace {

constexpr QLatin1String stagingName(".skinsmith-staging");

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

std::filesystem::path nativePath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

bool makeLink(const QString& link, const QString& pointsTo) {
    std::error_code error;
    std::filesystem::create_symlink(nativePath(pointsTo), nativePath(link), error);
    return !error;
}

/// The staging folder holds `new`, `old`, and `current`, a link to one of them.
QString throughCurrent(const QString& entry) {
    return stagingName + "/current/" + entry;
}

/// The same from the entry's own folder.
QString linkTextFor(const QString& entry) {
    return QString("../").repeated(entry.count('/')) + throughCurrent(entry);
}

/// Whether such a link would lead where it should, which it would not from behind another link.
bool canLinkFrom(const QDir& folder, const QString& entry) {
    const QString parent = QFileInfo(entry).path();
    return folder.mkpath(parent) && QFileInfo(folder.filePath(parent)).canonicalFilePath() ==
                                        QDir::cleanPath(folder.canonicalPath() + '/' + parent);
}

/// Puts the real thing in place of each link into the staging folder, and removes that folder.
Status finishStagedWrite(const QDir& folder) {
    const QString staged = folder.filePath(stagingName + "/new");
    const QStringList nested = QFileInfo(staged).isSymLink() ? QStringList() : filesUnder(staged).filter("/");
    for (const QString& entry :
         folder.entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot) + nested) {
        std::error_code error;
        if (std::filesystem::read_symlink(nativePath(folder.filePath(entry)), error) !=
            nativePath(linkTextFor(entry))) {
            continue;
        }
        const QString real = folder.filePath(throughCurrent(entry));
        if (!isPresent(real)) {
            QFile::remove(folder.filePath(entry));
        } else if (const Status restored = swapIntoPlace(real, folder.filePath(entry)); !restored) {
            return restored.error();
        }
    }
    // A link of that name is removed, never followed.
    const QString staging = folder.filePath(stagingName);
    if (!QFile::remove(staging) && !QDir(staging).removeRecursively()) {
        return errorIn(staging, Tr::tr("This leftover cannot be removed."));
    }
    return Done{};
}

/// No system renames several entries at once. So each is first swapped for a link that leads, through
/// `current`, to its old self; then `current` is turned to the new ones in one rename.
Status turnAllAtOnce(const QDir& folder, const QDir& staging, const QStringList& entries) {
    for (const QString& entry : entries) {
        const QString old = staging.filePath("old/" + entry);
        if (!QDir().mkpath(QFileInfo(old).path()) || !makeLink(old, linkTextFor(entry))) {
            return errorIn(folder.filePath(entry),
                           formatText(Tr::tr("Not replaced: %1."), qt_error_string()));
        }
        if (const Status linked = swapIntoPlace(old, folder.filePath(entry)); !linked) {
            return linked.error();
        }
    }
    if (!makeLink(staging.filePath("next"), "new") ||
        !moveEntry(staging.filePath("next"), staging.filePath("current"))) {
        return errorIn(folder.path(), formatText(Tr::tr("Not replaced: %1."), qt_error_string()));
    }
    return Done{};
}

Status swapOneByOne(const QDir& folder, const QDir& fresh, const QStringList& entries) {
    QStringList swapped;
    for (const QString& entry : entries) {
        if (const Status status = swapIntoPlace(fresh.filePath(entry), folder.filePath(entry)); !status) {
            for (const QString& done : std::views::reverse(swapped)) {
                std::ignore = swapIntoPlace(folder.filePath(done), fresh.filePath(done));
            }
            return status.error();
        }
        swapped.append(entry);
    }
    return Done{};
}

Status stageAndSwap(const QDir& folder, const FileSet& files, const QStringList& entries) {
    const QDir staging(folder.filePath(stagingName));
    if (const Status written = writeTree(staging.filePath("new"), files); !written) {
        return Error{QString(written.error().message).remove(stagingName + "/new/")};
    }
    for (const QString& entry : entries) {
        keepOwnersAndModes(folder.filePath(entry), staging.filePath("new/" + entry));
    }
    const bool canLink =
        std::ranges::all_of(entries, [&](const QString& entry) { return canLinkFrom(folder, entry); }) &&
        staging.mkdir("old") && makeLink(staging.filePath("current"), "old");
    return canLink ? turnAllAtOnce(folder, staging, entries)
                   : swapOneByOne(folder, staging.filePath("new"), entries);
}

/// Has each entry that is a link to a file name that file instead, so that the link stays.
Status followLinks(const QDir& folder, FileSet& files, QStringList& entries) {
    for (QString& entry : entries) {
        const QFileInfo old(folder.filePath(entry));
        if (const Status plain = checkReplaceable(old.filePath()); !plain && !old.isDir()) {
            return plain.error();
        }
        if (!old.isSymLink() || !old.isFile() || !files.contains(entry)) {
            continue;
        }
        if (const std::optional<QString> reason = whyPathEscapes(folder.path(), entry)) {
            return errorIn(folder.path(), formatText(Tr::tr("Not written: “%1” %2."), entry, *reason));
        }
        const QByteArray bytes = files.take(entry);
        entry = QDir(folder.canonicalPath()).relativeFilePath(old.canonicalFilePath());
        if (files.value(entry, bytes) != bytes) {
            return errorIn(
                old.filePath(),
                formatText(Tr::tr("Not written: this is a link to %1, which would get other contents."),
                           entry));
        }
        files.insert(entry, bytes);
    }
    entries.removeDuplicates();
    return Done{};
}

} // namespace

Status swapIntoPlace(const QString& staged, const QString& target) {
    const bool swapped = isPresent(target)
                             ? exchangeAtOnce(staged, target) || exchangeByRenames(staged, target)
                             : QDir().mkpath(QFileInfo(target).path()) && moveEntry(staged, target);
    return swapped ? Status(Done{})
                   : errorIn(target, formatText(Tr::tr("Not replaced: %1."), qt_error_string()));
}

Status replaceEntries(const QString& folder, FileSet files, QStringList entries) {
    const FolderLock lock(folder);
    Status ready = lock.status() ? finishStagedWrite(folder) : lock.status();
    if (ready) {
        ready = followLinks(folder, files, entries);
    }
    if (!ready) {
        return ready;
    }
    const Status swapped = stageAndSwap(folder, files, entries);
    const Status settled = finishStagedWrite(folder);
    return swapped ? settled : swapped;
}

Status finishInterruptedWrite(const QString& folder) {
    if (!isPresent(QDir(folder).filePath(stagingName))) {
        return Done{};
    }
    const FolderLock lock(folder);
    return lock.status() ? finishStagedWrite(folder) : lock.status();
}

} // namespace skinsmith
