#include "core/stage/film.h"

#include "core/animation/picture_stream.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/image/image_writer.h"
#include "core/render/picture_export.h"

#include <QFileInfo>
#include <QProcess>
#include <QSet>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace skinsmith {

namespace {

constexpr int filmRate = 30;

Error cancelledFilm() {
    return {Tr::tr("Cancelled. Nothing was written.")};
}

Status writeAsAnimation(const QString& path, const Film& film, StageFormat format,
                        const FilmProgress& progress) {
    QSet<qsizetype> keys;
    for (const Film::Picture& picture : film.pictures) {
        keys.insert(picture.key);
    }
    // Neither format follows motion, so the file grows with every picture that differs.
    if (keys.size() * film.size.width() * film.size.height() > 4 * limits::imagePixels) {
        return Error{formatText(
            Tr::tr("%n different picture(s) of %1 are too many for a GIF or a WebP. Write a video instead.",
                   nullptr, static_cast<int>(keys.size())),
            film.size)};
    }
    const bool isGif = format == StageFormat::Gif;
    const qsizetype drawings = film.pictures.size() * (isGif ? 2 : 1);
    qsizetype drawn = 0;
    bool isCancelled = false;
    PictureStream stream{
        .size = film.size, .draw = [&](qsizetype index) {
            isCancelled = isCancelled || (progress && !progress(drawn++, drawings));
            return isCancelled ? QImage()
                               : film.draw(film.pictures[index].key).convertToFormat(QImage::Format_ARGB32);
        }};
    std::ranges::transform(film.pictures, std::back_inserter(stream.durationsMs), &Film::Picture::durationMs);
    return writeFile(path, [&](QIODevice& file) -> Status {
        const bool isWritten = isGif ? writeGif(file, stream, film.dither) : writeAnimatedWebp(file, stream);
        if (isCancelled || (progress && !progress(drawings, drawings))) {
            return cancelledFilm();
        }
        return isWritten ? Status(Done{}) : notEncoded(path);
    });
}

QStringList ffmpegArgumentsFor(QSize size, StageFormat format, const QString& output) {
    // Players take untagged video for BT.709, where ffmpeg would convert with BT.601.
    const QString common = formatText(
        "-v error -f rawvideo -pix_fmt rgba -s %1x%2 -r %3 -i - -vf scale=out_color_matrix=bt709 -colorspace "
        "bt709 -color_primaries bt709 -color_trc bt709 -pix_fmt yuv420p -fflags +bitexact ",
        size.width(), size.height(), filmRate);
    return (common + (format == StageFormat::Mp4
                          ? "-c:v libx264 -crf 16 -preset veryfast -movflags +faststart"
                          : "-c:v libvpx-vp9 -crf 20 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1"))
               .split(' ')
           << output;
}

Status writeAsVideo(const QString& path, const Film& film, StageFormat format, const FilmProgress& progress) {
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty()) {
        return Error{
            Tr::tr("Writing a video needs the program ffmpeg. Install it, or write a GIF or a WebP.")};
    }
    const QTemporaryDir scratch;
    const QString output = scratch.filePath("film." + nameOf(format, stageFormatNames));
    QProcess ffmpeg;
    ffmpeg.start(program, ffmpegArgumentsFor(film.size, format, output));
    double endMs = 0;
    for (qsizetype index = 0, written = 0; index < film.pictures.size() && ffmpeg.waitForStarted(); ++index) {
        if (progress && !progress(index, film.pictures.size())) {
            ffmpeg.kill();
            ffmpeg.waitForFinished();
            return cancelledFilm();
        }
        endMs += film.pictures[index].durationMs;
        const QImage pixels =
            film.draw(film.pictures[index].key).convertToFormat(QImage::Format_RGBA8888_Premultiplied);
        for (; written < std::max(1, qRound(endMs * filmRate / 1000)); ++written) {
            ffmpeg.write(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes());
            while (ffmpeg.bytesToWrite() > 0 && ffmpeg.waitForBytesWritten(-1)) {
            }
        }
    }
    ffmpeg.closeWriteChannel();
    ffmpeg.waitForFinished(-1);
    QFile video(output);
    if (ffmpeg.exitStatus() != QProcess::NormalExit || ffmpeg.exitCode() != 0 ||
        !video.open(QIODevice::ReadOnly) || video.size() == 0) {
        const QString said = QString::fromUtf8(ffmpeg.readAllStandardError()).section('\n', 0, 0);
        return said.isEmpty() ? notEncoded(path)
                              : Error{formatText(Tr::tr("ffmpeg could not write the video: %1"), said)};
    }
    return writeFile(path, [&](QIODevice& file) -> Status {
        constexpr qint64 pieceBytes = 1 << 20;
        while (video.error() == QFileDevice::NoError && !video.atEnd() &&
               writeAll(file, video.read(pieceBytes))) {
        }
        return file.pos() == video.size() ? Status(Done{}) : notEncoded(path);
    });
}

} // namespace

std::optional<StageFormat> stageFormatOf(const QString& path) {
    return valueNamed(QFileInfo(path).suffix().toLower(), stageFormatNames);
}

Status writeFilm(const QString& path, const Film& film, StageFormat format, const FilmProgress& progress) {
    if (format == StageFormat::Png) {
        const QByteArray bytes = encodeMarkedPng(film.draw(film.posterKey));
        return bytes.isEmpty() ? notEncoded(path) : writeFile(path, bytes);
    }
    return format == StageFormat::Gif || format == StageFormat::WebP
               ? writeAsAnimation(path, film, format, progress)
               : writeAsVideo(path, film, format, progress);
}

} // namespace skinsmith
