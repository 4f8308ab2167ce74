#include "core/render/picture_export.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/image/image_writer.h"
#include "core/image/preview_mark.h"

namespace skinsmith {

QByteArray encodeMarkedPng(const QImage& picture) {
    return encodePng(sealed(picture));
}

QByteArray encodeAnimation(const Animation& animation, ImageFormat format) {
    return format == ImageFormat::Gif ? encodeGif(animation) : encodeAnimatedWebp(animation);
}

Status checkPictureTarget(const QString& path, Replace may, const QStringList& inputs) {
    if (may != Replace::Anything && isPresent(path) &&
        std::ranges::any_of(inputs, [&](const QString& input) { return isSameFile(input, path); })) {
        return errorIn(path,
                       Tr::tr("Not written: the picture is made from this very file. Choose another name."));
    }
    if (may == Replace::OwnPictures && !isFreeForPicture(path)) {
        return errorIn(
            path,
            Tr::tr(
                "Not written: this file is in the way, and Skinsmith did not make it. Choose another name."));
    }
    return Done{};
}

Status exportPicture(const QString& path, const QByteArray& bytes, Replace may, const QStringList& inputs) {
    if (const Status allowed = checkPictureTarget(path, may, inputs); !allowed) {
        return allowed.error();
    }
    if (bytes.isEmpty()) {
        return notEncoded(path);
    }
    return writeFile(path, bytes);
}

Status checkAnimationSize(const Clip& clip, QSize picture) {
    constexpr qint64 mostPixels = 4 * limits::imagePixels;
    if (std::max(picture.width(), picture.height()) >= limits::imageSide ||
        qint64{picture.width()} * picture.height() * clip.stepCount() > mostPixels) {
        return Error{
            formatText(Tr::tr("“%1” is too large to animate: %n frame(s) of %2.", nullptr, clip.stepCount()),
                       clip.name(), picture)};
    }
    return Done{};
}

QStringList fileStemsOf(const Skin& skin) {
    UniqueNames names;
    QStringList stems;
    for (const Clip& clip : skin.clips) {
        stems.append(names.take(safeFileName(clip.id) +
                                (clip.variant.isEmpty() ? "" : '.' + safeFileName(clip.variant))));
    }
    return stems;
}

} // namespace skinsmith
