#include "core/image/preview_mark.h"

#include "core/files/files.h"
#include "core/image/image_reader.h"

#include <QFileInfo>

#include <zlib.h>

namespace skinsmith {

namespace {

/// PNG, GIF and video carry the mark before their pixels, and WebP after them.
constexpr qint64 markReach = 1024;
const QByteArray sealPrefix = " #";

QByteArray sealOf(const QImage& picture) {
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32);
    return QByteArray::number(qulonglong{crc32_z(0, pixels.constBits(), pixels.sizeInBytes())}, 16);
}

/// Many editors keep a PNG's text, and so the mark.
bool wasPaintedOn(const QString& path) {
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(markReach) : QByteArray();
    if (!start.contains(previewMark + sealPrefix)) {
        return false;
    }
    const ReadResult<DecodedImage> picture = readImageFile(path);

    return picture && !start.contains(previewMark + sealPrefix + sealOf(picture->pixels));
}

} // namespace

bool isExportedPicture(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    return file.read(markReach).contains(previewMark) ||
           (file.seek(std::max<qint64>(0, file.size() - markReach)) &&
            file.read(markReach).contains(previewMark));
}

QImage sealed(QImage picture) {
    picture.setText("Software", previewMark + sealPrefix + sealOf(picture));
    return picture;
}

bool isFreeForPicture(const QString& path) {
    const QFileInfo file(path);
    const bool isEmpty = file.isFile() && !file.isSymLink() && file.size() == 0;
    return !isPresent(path) || isEmpty || (isExportedPicture(path) && !wasPaintedOn(path));
}

} // namespace skinsmith
