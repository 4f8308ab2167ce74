#include "core/files/files.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/zip_folders.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <filesystem>
#include <unistd.h>
#endif

namespace skinsmith {

namespace {

void setOwner([[maybe_unused]] const QString& path, [[maybe_unused]] uint owner,
              [[maybe_unused]] uint group) {
#ifdef Q_OS_UNIX
    // Only root may give a file away, but any member of a group may keep it in that group.
    const QByteArray name = QFile::encodeName(path);
    if (chown(name.constData(), owner, group) != 0) {
        std::ignore = chown(name.constData(), static_cast<uid_t>(-1), group);
    }
#endif
}

QByteArray bytesOfName(const std::filesystem::path& path) {
    return reinterpret_cast<const char*>(path.filename().u8string().c_str());
}

Error notWrittenTo(const QString& path, const QIODevice& file) {
    return errorIn(path, formatText(Tr::tr("Not written: %1."), file.errorString()));
}

} // namespace

Error errorIn(const QString& file, const QString& cause, int line) {
    return {line > 0 ? formatText("%1:%2: %3", shownPath(file), line, cause)
                     : formatText("%1: %2", shownPath(file), cause)};
}

ReadResult<QByteArray> readFile(const QString& path, qint64 maximumBytes) {
    const QFileInfo info(path);
    if (!info.exists()) {
        if (const std::optional<QString> cause = whyNameIsUndecodable(info.absoluteFilePath())) {
            return ReadFailure{.cause = *cause};
        }
        const bool isWindowsPath = path.contains('\\') && QFileInfo::exists(QString(path).replace('\\', '/'));
        return ReadFailure{
            .cause = isWindowsPath
                         ? Tr::tr("Its path has a backslash, which only Windows follows. Write “/” instead.")
                         : Tr::tr("The file is missing.")};
    }
    if (!info.isFile()) {
        return ReadFailure{.cause = Tr::tr("This is a folder or a device, not a file.")};
    }
    if (info.size() > maximumBytes) {
        return ReadFailure{ReadFailure::Kind::TooLarge,
                           formatText(Tr::tr("The file has %1 bytes; the limit is %2 MB."), info.size(),
                                      maximumBytes / limits::megabyte)};
    }
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        return ReadFailure{.cause = formatText(Tr::tr("The file cannot be read: %1."), file.errorString())};
    }
    if (bytes.isEmpty()) {
        return ReadFailure{.cause = Tr::tr("The file is empty.")};
    }
    if (bytes.startsWith("version https://git-lfs.")) {
        return ReadFailure{.cause =
                               Tr::tr("This is a Git LFS pointer, not the file itself. Run “git lfs pull”.")};
    }
    return bytes;
}

Status checkNotInZip(const QString& path) {
    return isInZip(path) ? errorIn(path, Tr::tr("Not written: it is in a zip. Unpack that, or save a copy."))
                         : Status(Done{});
}

Status checkReplaceable(const QString& path) {
    const QFileInfo old(path);
    if (old.exists() && !old.isFile()) {
        return errorIn(path, Tr::tr("Not written: this is a folder, a pipe or a device, not a file."));
    }
    return Status(Done{});
}

void keepOwnersAndModes(const QString& old, const QString& fresh) {
    const QFileInfo before(old);
    const QFileInfo after(fresh);
    if (!before.exists() || !after.exists() || before.isDir() != after.isDir()) {
        return;
    }
    if (after.isDir()) {
        for (const QString& name :
             QDir(fresh).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
            keepOwnersAndModes(old + '/' + name, fresh + '/' + name);
        }
    }
    setOwner(fresh, before.ownerId(), before.groupId());
    // Qt's permissions have no set-group-id bit, which a shared folder depends on.
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(before.filesystemFilePath(), error);
    if (!error) {
        std::filesystem::permissions(after.filesystemFilePath(), status.permissions(), error);
    }
}

bool writeAll(QIODevice& out, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = out.write(bytes.data(), bytes.size());
        if (written <= 0) {
            return false;
        }
        bytes = bytes.sliced(written);
    }
    return true;
}

Status writeFile(const QString& path, const QByteArray& bytes) {
    return writeFile(path, [&](QIODevice& file) {
        return writeAll(file, bytes) ? Status(Done{}) : notWrittenTo(path, file);
    });
}

Status writeFile(const QString& path, const ContentWriter& write) {
    if (const Status outside = checkNotInZip(path); !outside) {
        return outside.error();
    }
    if (const Status plain = checkReplaceable(path); !plain) {
        return plain.error();
    }
    const QString folder = QFileInfo(path).absolutePath();
    if (!QDir().mkpath(folder)) {
        return errorIn(path, formatText(Tr::tr("Not written: the folder %1 cannot be made."), folder));
    }
    const QFileInfo old(path);
    const bool replaces = old.exists();
    const uint owner = replaces ? old.ownerId() : 0;
    const uint group = replaces ? old.groupId() : 0;
    QSaveFile file(path);
    // Flushing a buffer would forget why the disk refused it.
    Status written = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ? write(file) : Done{};
    // The disk's error is the cause of any that the writer gives.
    const bool isSound = file.isOpen() && file.error() == QFileDevice::NoError;
    if (isSound && !written) {
        return written;
    }
    if (!isSound || !file.commit()) {
        return notWrittenTo(path, file);
    }
    if (replaces) {
        setOwner(path, owner, group);
    }
    return Done{};
}

std::optional<QString> whyPathEscapes(const QString& folder, const QString& relativePath) {
    // Windows forms count on every system, because the skin will be installed there too.
    static const QRegularExpression absolute(R"(^([/\\]|[A-Za-z]:))");
    static const QRegularExpression parent(R"((^|[/\\])\.\.($|[/\\]))");
    if (relativePath.contains(absolute)) {
        return Tr::tr("is absolute");
    }
    if (relativePath.contains(parent)) {
        return Tr::tr("has a “..” part");
    }
    // A file that is not there yet would be written wherever its nearest folder leads.
    QString target;
    for (QString part = relativePath; target.isEmpty() && !part.isEmpty(); part = part.section('/', 0, -2)) {
        target = QFileInfo(folder + '/' + part).canonicalFilePath();
    }
    const QString root = QFileInfo(folder).canonicalFilePath();
    if (!target.isEmpty() && QDir(root).relativeFilePath(target).contains(parent)) {
        return Tr::tr("leaves the folder through a link");
    }
    return std::nullopt;
}

QList<UndecodableEntry> undecodableEntriesOf(const QString& folder, const QStringList& suffixes) {
    namespace fs = std::filesystem;
    const auto hasSuffix = [&](const fs::path& path) {
        return suffixes.contains(QFileInfo(QString::fromUtf8(bytesOfName(path))).suffix(),
                                 Qt::CaseInsensitive);
    };
    const auto holdsAny = [&](const fs::path& path) {
        std::error_code error;
        fs::recursive_directory_iterator walk(path, error);
        while (walk != fs::recursive_directory_iterator() && !hasSuffix(walk->path())) {
            walk.increment(error);
        }
        return error || walk != fs::recursive_directory_iterator();
    };
    QList<UndecodableEntry> entries;
    std::error_code error;
    for (fs::directory_iterator each(QDir(folder).filesystemPath(), error); each != fs::directory_iterator();
         each.increment(error)) {
        const QByteArray name = bytesOfName(each->path());
        if (!name.isValidUtf8() && !name.startsWith('.')) {
            if (const bool isFolder = each->is_directory(error);
                isFolder ? holdsAny(each->path()) : hasSuffix(each->path())) {
                entries.append({QString::fromUtf8(name), isFolder});
            }
        }
    }
    std::ranges::sort(entries, {}, &UndecodableEntry::name);
    return entries;
}

std::optional<QString> whyNameIsUndecodable(const QString& path) {
    if (!path.contains(QChar::ReplacementCharacter)) {
        return std::nullopt;
    }
    return Tr::tr("A name in its path is not UTF-8, so it cannot be opened. Rename that file or folder.");
}

bool isPresent(const QString& path) {
    const QFileInfo info(path);
    return info.exists() || info.isSymLink();
}

bool isSameFile(const QString& first, const QString& second) {
    const QString canonical = QFileInfo(first).canonicalFilePath();
    return !canonical.isEmpty() && canonical == QFileInfo(second).canonicalFilePath();
}

} // namespace skinsmith
