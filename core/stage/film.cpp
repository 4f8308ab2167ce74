#include "core/stage/film.h"

#include "core/animation/picture_stream.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"
#include "core/image/preview_mark.h"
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

/// The options of the best H.264 encoder that this ffmpeg has; empty if it has none.
QString h264OptionsOf(const QString& program) {
    QProcess ffmpeg;
    ffmpeg.start(program, {"-hide_banner", "-encoders"});
    ffmpeg.waitForFinished();
    const QString encoders = QString::fromLatin1(ffmpeg.readAllStandardOutput());
    for (const QString options : {"libx264 -crf 16 -preset veryfast", "libopenh264 -b:v 12M",
                                  "h264_videotoolbox -b:v 12M", "h264_mf -b:v 12M"}) {
        if (encoders.contains(' ' + options.section(' ', 0, 0) + ' ')) {
            return "-c:v " + options + " -movflags +faststart";
        }
    }
    return {};
}

QStringList ffmpegArgumentsFor(QSize size, const QString& encoder, bool keepsAlpha, const QString& output) {
    // Players take untagged video for BT.709, where ffmpeg would convert with BT.601. Since version 7 it
    // takes the tags from the pictures and not from its options.
    const QString options = formatText(
        "-v error -f rawvideo -pix_fmt rgba -s %1x%2 -r %3 -i - -vf scale=out_color_matrix=bt709,format=%4,"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv -colorspace "
        "bt709 -color_primaries bt709 -color_trc bt709 -fflags +bitexact %5",
        size.width(), size.height(), filmRate, QString(keepsAlpha ? "yuva420p" : "yuv420p"), encoder);
    // Either container keeps this tag near its start, where isExportedPicture() looks.
    return options.split(' ') << "-metadata:s:v" << QString("handler_name=") + previewMark << output;
}

Status finishVideo(QProcess& ffmpeg, const QString& output, const QString& path) {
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

Status writeAsVideo(const QString& path, const Film& film, StageFormat format, const FilmProgress& progress) {
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty()) {
        return Error{
            Tr::tr("Writing a video needs the program ffmpeg. Install it, or write a GIF or a WebP.")};
    }
    const QString encoder = format == StageFormat::Mp4
                                ? h264OptionsOf(program)
                                : "-c:v libvpx-vp9 -crf 20 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1";
    if (encoder.isEmpty()) {
        return Error{Tr::tr("This ffmpeg has no H.264 encoder, which an MP4 needs. Write a WebM instead.")};
    }
    const bool keepsAlpha =
        format == StageFormat::WebM &&
        hasTransparency(film.draw(film.pictures.first().key).convertToFormat(QImage::Format_ARGB32));
    const QTemporaryDir scratch;
    const QString output = scratch.filePath("film." + nameOf(format, stageFormatNames));
    QProcess ffmpeg;
    ffmpeg.start(program, ffmpegArgumentsFor(film.size, encoder, keepsAlpha, output));
    double endMs = 0;
    for (qsizetype index = 0, written = 0; index < film.pictures.size() && ffmpeg.waitForStarted(); ++index) {
        if (progress && !progress(index, film.pictures.size())) {
            ffmpeg.kill();
            ffmpeg.waitForFinished();
            return cancelledFilm();
        }
        endMs += film.pictures[index].durationMs;
        const QImage pixels = film.draw(film.pictures[index].key)
                                  .convertToFormat(keepsAlpha ? QImage::Format_RGBA8888
                                                              : QImage::Format_RGBA8888_Premultiplied);
        for (; written < std::max(1, qRound(endMs * filmRate / 1000)); ++written) {
            ffmpeg.write(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes());
            while (ffmpeg.bytesToWrite() > 0 && ffmpeg.waitForBytesWritten(-1)) {
            }
        }
    }
    return finishVideo(ffmpeg, output, path);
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
    if (format == StageFormat::Gif || format == StageFormat::WebP) {
        return writeAsAnimation(path, film, format, progress);
    }
    return writeAsVideo(path, film, format, progress);
}

} // namespace skinsmith
