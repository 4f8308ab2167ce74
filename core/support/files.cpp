#include "core/support/files.h"

#include "core/support/limits.h"
#include "core/support/text.h"
#include "core/support/zip_folders.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

namespace skinsmith {

Error errorIn(const QString& file, const QString& cause, int line) {
    return {line > 0 ? fill("%1:%2: %3", shownPath(file), line, cause)
                     : fill("%1: %2", shownPath(file), cause)};
}

ReadResult<QByteArray> readFile(const QString& path, qint64 maximumBytes) {
    const QFileInfo info(path);
    if (!info.exists()) {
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
                           fill(Tr::tr("The file has %1 bytes; the limit is %2 MB."), info.size(),
                                maximumBytes / limits::megabyte)};
    }
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        return ReadFailure{.cause = fill(Tr::tr("The file cannot be read: %1."), file.errorString())};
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

Status writeFile(const QString& path, const QByteArray& bytes) {
    if (const Status outside = checkNotInZip(path); !outside) {
        return outside.error();
    }
    const QString folder = QFileInfo(path).absolutePath();
    if (!QDir().mkpath(folder)) {
        return errorIn(path, fill(Tr::tr("Not written: the folder %1 cannot be made."), folder));
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        return errorIn(path, fill(Tr::tr("Not written: %1."), file.errorString()));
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

bool isPresent(const QString& path) {
    const QFileInfo info(path);
    return info.exists() || info.isSymLink();
}

bool isSameFile(const QString& first, const QString& second) {
    const QString canonical = QFileInfo(first).canonicalFilePath();
    return !canonical.isEmpty() && canonical == QFileInfo(second).canonicalFilePath();
}

} // namespace skinsmith
