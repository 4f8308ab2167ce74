#include "core/formats/file_writer.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/staged_write.h"
#include "core/formats/flatland/catalog.h"
#include "core/image/image_header.h"
#include "core/image/image_writer.h"

#include <QDir>

namespace skinsmith {

Status writeTogether(const QString& folder, FileSet files) {
    for (const auto& [file, bytes] : std::as_const(files).asKeyValueRange()) {
        const QFileInfo target(QDir(folder).filePath(file));
        if (bytes.isNull()) {
            return notEncoded(target.filePath());
        }
        if (const std::optional<QString> reason =
                files.size() > 1 ? whyPathEscapes(folder, file) : std::nullopt) {
            return errorIn(folder, formatText(Tr::tr("Not written: “%1” %2."), file, *reason));
        }
        if (target.exists() &&
            (!target.isWritable() ||
             !target.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther))) {
            return errorIn(target.filePath(), Tr::tr("Not written: the file is read-only."));
        }
    }
    if (const Status settled = finishInterruptedWrite(folder); !settled) {
        return settled.error();
    }
    files.removeIf([&](const FileSet::iterator& file) {
        const ReadResult<QByteArray> old = readFile(QDir(folder).filePath(file.key()), limits::fileBytes);
        return old && *old == file.value();
    });
    if (files.size() == 1) {
        return writeFile(QDir(folder).filePath(files.firstKey()), files.first());
    }
    QStringList entries = files.keys();
    std::ranges::stable_sort(entries, {}, [](const QString& file) {
        return std::pair(file == Catalog::manifestName, !formatByExtension(file));
    });
    return entries.isEmpty() ? Done{} : replaceEntries(folder, files, entries);
}

} // namespace skinsmith
