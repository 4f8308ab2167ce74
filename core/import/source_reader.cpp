#include "core/import/source_reader.h"

#include "core/animation/animation_reader.h"
#include "core/base/limits.h"
#include "core/files/files.h"
#include "core/import/aseprite.h"

#include <QFileInfo>

namespace skinsmith {

Result<RawArt> readOneFile(const QString& path) {
    const QString name = QFileInfo(path).completeBaseName();
    if (path.endsWith(".json", Qt::CaseInsensitive)) {
        const Result<TaggedFrames> sheet = readAsepriteSheet(path);
        return sheet ? Result<RawArt>({sheet->clips(name, path), {path, sheet->imagePath}}) : sheet.error();
    }
    const ReadResult<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes) {
        return errorIn(path, bytes.error().cause);
    }
    if (isAsepriteName(path)) {
        const ReadResult<TaggedFrames> sprite = decodeAseprite(*bytes);
        return sprite ? Result<RawArt>({sprite->clips(name, path), {path}})
                      : errorIn(path, sprite.error().cause);
    }
    const ReadResult<Animation> animation = decodeAnimation(*bytes);
    if (!animation) {
        return errorIn(path, animation.error().cause);
    }
    return RawArt{{{name, path, animation->pictures, animation->pictures.size() == 1}}, {path}};
}

qint64 pixelsInSource(const QString& path) {
    const ReadResult<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes || isAsepriteName(path)) {
        return bytes ? pixelsInAseprite(*bytes) : 0;
    }
    const qint64 pixels = pixelsInAnimation(*bytes);
    return pixels > limits::imagePixels ? 0 : pixels;
}

bool isSourceName(const QString& name) {
    return formatByExtension(name) || (isAsepriteName(name) && !name.endsWith(".json", Qt::CaseInsensitive));
}

} // namespace skinsmith
