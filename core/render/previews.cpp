#include "core/render/previews.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/render/picture_export.h"

#include <QDir>

namespace skinsmith {

Animation animationOf(const Skin& skin, int clip, int scale) {
    const QSize size = skin.largestFrameIn(clip);
    Animation animation;
    for (const Step& step : skin.clips[clip].steps) {
        const QImage source = onBottomCentre(skin.frames[step.frame].pixels(), size);
        QImage pixels(source.size() * scale, QImage::Format_ARGB32);
        // Qt's scaling would premultiply, which changes translucent colours.
        for (int y = 0; y < pixels.height(); ++y) {
            const std::span<const QRgb> row = rowOf(source, y / scale);
            for (int x = 0; QRgb & pixel : writableRowOf(pixels, y)) {
                pixel = row[x++ / scale];
                if (qAlpha(pixel) == 0) {
                    pixel = 0;
                }
            }
        }
        animation.pictures.append({pixels, step.durationMs});
    }
    return animation;
}

Outcome writePreviews(const Skin& skin, const PreviewRequest& request) {
    QList<int> clips;
    for (int clip = 0; clip < skin.clipCount(); ++clip) {
        if (request.clip.isEmpty() || skin.clips[clip].answersTo(request.clip)) {
            clips.append(clip);
        }
    }
    if (clips.isEmpty()) {
        return Outcome::notWritten(skin.noSuchClip(request.clip));
    }
    if (formatByExtension(request.folder) && !QFileInfo(request.folder).isDir()) {
        return Outcome::notWritten(
            errorIn(request.folder, Tr::tr("Previews go into a folder, and this is a picture’s name.")));
    }
    const QStringList stems = fileStemsOf(skin);
    const Replace may = request.force ? Replace::Anything : Replace::OwnPictures;
    const auto write = [&](int clip) -> Result<QString> {
        const QString path =
            QDir(request.folder).filePath(stems[clip] + '.' + nameOf(request.format, imageFormatNames));
        const Status fits = checkAnimationSize(skin.clips[clip], skin.largestFrameIn(clip) * request.scale);
        const Status written =
            fits ? exportPicture(path,
                                 encodeAnimation(animationOf(skin, clip, request.scale), request.format), may)
                 : fits;
        return written ? Result<QString>(path) : written.error();
    };

    QStringList paths;
    QStringList failures;
    for (const Result<QString>& result : mapAll(clips, write)) {
        (result ? paths : failures).append(result ? *result : result.error().message);
    }
    const QString tally = formatText(
        Tr::tr("Wrote %n preview(s) to %1.", nullptr, static_cast<int>(paths.size())), request.folder);
    for (const Fault& fault : skin.faults) {
        if (isMandatory(fault.rule)) {
            paths.append(
                formatText(Tr::tr("Not read: %1"), errorIn(fault.file, fault.detail, fault.line).message));
        }
    }
    return failures.isEmpty() ? Outcome{Outcome::Kind::Done, tally, paths}
                              : Outcome{Outcome::Kind::NotWritten, tally, failures};
}

} // namespace skinsmith
