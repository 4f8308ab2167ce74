#include "core/image/preview_mark.h"

#include "core/image/image_reader.h"
#include "core/image/pixels.h"

#include <QFileInfo>

namespace skinsmith {

bool isExportedPicture(const QString& path) {
    // PNG and GIF carry the mark before their pixels, and WebP after them.
    constexpr qint64 reach = 1024;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    return file.read(reach).contains(previewMark) ||
           (file.seek(std::max<qint64>(0, file.size() - reach)) && file.read(reach).contains(previewMark));
}

bool looksLikeSkinArt(const QString& path) {
    const ReadResult<DecodedImage> image = readImageFile(path);
    return image && !isExportedPicture(path) && hasTransparency(image->pixels);
}

} // namespace skinsmith
