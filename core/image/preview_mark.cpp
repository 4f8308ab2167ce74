#include "core/image/preview_mark.h"

#include "core/files/files.h"

#include <QFileInfo>

namespace skinsmith {

bool isExportedPicture(const QString& path) {
    // PNG, GIF and video carry the mark before their pixels, and WebP after them.
    constexpr qint64 reach = 1024;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    return file.read(reach).contains(previewMark) ||
           (file.seek(std::max<qint64>(0, file.size() - reach)) && file.read(reach).contains(previewMark));
}

bool isFreeForPicture(const QString& path) {
    const QFileInfo file(path);
    const bool isEmpty = file.isFile() && !file.isSymLink() && file.size() == 0;
    return !isPresent(path) || isEmpty || isExportedPicture(path);
}

} // namespace skinsmith
