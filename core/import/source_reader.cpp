#include "core/import/source_reader.h"

#include "core/animation/animation_reader.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/zip_reader.h"
#include "core/formats/aseprite/aseprite.h"
#include "core/formats/aseprite/aseprite_file.h"
#include "core/formats/packed_sheet/packed_sheet.h"
#include "core/formats/photoshop/photoshop.h"
#include "core/formats/video/video.h"
#include "core/image/image_reader.h"

#include <QFileInfo>

namespace skinsmith {

namespace {

Result<RawArt> readWholeVideo(const QString& path, const QString& name) {
    const VideoRequest request{path};
    const Result<Video> video = readVideo(request);
    if (!video) {
        return video.error();
    }
    if (video->goesOn) {
        return errorIn(path, formatText(Tr::tr("It has over %1 frames, which is the limit. Trim it, or pick "
                                               "a part with Import a Video in the studio."),
                                        request.mostPictures));
    }
    return RawArt{{{name, path, video->pictures}}, {path}};
}

Result<RawArt> readPainting(const QString& path, const QString& name) {
    const Result<LayeredArt> art = readLayeredFigure(path);
    return art ? Result<RawArt>({{{name, path, art->merged.frames, true}}, {path}, art->merged.remarks})
               : art.error();
}

qint64 pixelsInOpenRaster(const QByteArray& bytes) {
    const ReadResult<FileSet> files = readZip(bytes);
    return files ? pixelsInAnimation(files->value("mergedimage.png")) : 0;
}

} // namespace

Result<RawArt> readOneFile(const QString& path) {
    const QString name = QFileInfo(path).completeBaseName();
    if (path.endsWith(".json", Qt::CaseInsensitive)) {
        const Result<TaggedFrames> sheet = readPackedSheet(path);
        return sheet ? Result<RawArt>({clipsOf(*sheet, name, path), QStringList{path} + sheet->otherFiles,
                                       sheet->remarks})
                     : sheet.error();
    }
    if (isVideoName(path)) {
        return readWholeVideo(path, name);
    }
    if (isLayeredName(path) && !isAsepriteName(path)) {
        return readPainting(path, name);
    }
    const ReadResult<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes) {
        return errorIn(path, bytes.error().cause);
    }
    if (isAsepriteName(path)) {
        const ReadResult<TaggedFrames> sprite = decodeAseprite(*bytes);
        return sprite ? Result<RawArt>({clipsOf(*sprite, name, path), {path}, sprite->remarks})
                      : errorIn(path, sprite.error().cause);
    }
    const ReadResult<Animation> animation = decodeAnimation(*bytes);
    if (!animation) {
        return errorIn(path, animation.error().cause);
    }
    return RawArt{{{name, path, animation->pictures, animation->pictures.size() == 1}}, {path}};
}

Result<QImage> readDrawing(const QString& path) {
    if (isLayeredName(path)) {
        const Result<LayeredArt> art = readLayeredFigure(path);
        return art ? Result<QImage>(art->merged.frames.first().pixels) : art.error();
    }
    const ReadResult<QImage> image = readRawArtFile(path);
    return image ? Result<QImage>(*image) : errorIn(path, image.error().cause);
}

qint64 pixelsInSource(const QString& path) {
    const ReadResult<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes || isAsepriteName(path)) {
        return bytes ? pixelsInAseprite(*bytes) : 0;
    }
    const qint64 pixels = bytes->startsWith("PK")
                              ? pixelsInOpenRaster(*bytes)
                              : std::max(pixelsInPhotoshop(*bytes), pixelsInAnimation(*bytes));
    return pixels > limits::imagePixels ? 0 : pixels;
}

bool isSourceName(const QString& name) {
    return formatByExtension(name) || isLayeredName(name) || name.endsWith(".apng", Qt::CaseInsensitive);
}

} // namespace skinsmith
