#include "core/import/video.h"

#include "core/base/limits.h"
#include "core/base/read_failure.h"
#include "core/base/text.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <cmath>

namespace skinsmith {

namespace {

struct FfmpegOutput {
    QList<QImage> pictures;
    QString log;
    bool isWhole = false;
};

QStringList ffmpegArguments(const VideoRequest& request, const QStringList& decoder) {
    // A playlist in a video's clothing must not lead to other files or to the network.
    const QStringList input{"-nostdin",
                            "-hide_banner",
                            "-nostats",
                            "-protocol_whitelist",
                            "file",
                            "-format_whitelist",
                            "mov,matroska,avi,ogg",
                            "-max_pixels",
                            toText(limits::imagePixels),
                            "-ss",
                            formatText("%1ms", request.startMs)};
    const QString filters =
        formatText("scale='min(%1,iw)':'min(%1,ih)':force_original_aspect_ratio=decrease:"
                   "flags=bicubic+accurate_rnd+full_chroma_int,format=rgba,showinfo=checksum=0",
                   longestVideoSide);
    return input + decoder + QStringList{"-i",        "file:" + QFileInfo(request.path).absoluteFilePath(),
                                         "-map",      "0:V:0",
                                         "-vf",       filters,
                                         "-fps_mode", "passthrough",
                                         "-frames:v", toText(request.mostPictures + 1),
                                         "-c:v",      "pam",
                                         "-f",        "image2pipe",
                                         "pipe:1"};
}

/// Takes the first picture off a stream of PAM files. Null until all of it has come.
QImage takePamPicture(QByteArray& stream) {
    static const QRegularExpression form(R"(\AP7\nWIDTH (\d{1,4})\nHEIGHT (\d{1,4})\nDEPTH 4\n.*?ENDHDR\n)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch header = form.match(QString::fromLatin1(stream.left(128)));
    const QSize size(header.captured(1).toInt(), header.captured(2).toInt());
    const qsizetype end = header.capturedLength() + (qsizetype{4} * size.width() * size.height());
    if (size.isEmpty() || stream.size() < end) {
        return {};
    }
    QImage picture(size, QImage::Format_RGBA8888);
    std::copy_n(stream.constData() + header.capturedLength(), picture.sizeInBytes(), picture.bits());
    stream.remove(0, end);
    return std::move(picture).convertToFormat(QImage::Format_ARGB32);
}

FfmpegOutput runFfmpeg(const QString& program, const VideoRequest& request, const QStringList& decoder) {
    constexpr int pollMs = 50;
    constexpr int longestSilenceMs = 60'000;
    QProcess ffmpeg;
    ffmpeg.start(program, ffmpegArguments(request, decoder), QIODevice::ReadOnly);
    FfmpegOutput output;
    QByteArray stream;
    QElapsedTimer silence;
    silence.start();
    for (bool runs = ffmpeg.waitForStarted(); runs;) {
        if (request.isCancelled() || silence.hasExpired(longestSilenceMs)) {
            ffmpeg.kill();
            ffmpeg.waitForFinished();
            return {};
        }
        ffmpeg.waitForReadyRead(pollMs);
        runs = ffmpeg.state() != QProcess::NotRunning;
        stream += ffmpeg.readAllStandardOutput();
        for (QImage picture = takePamPicture(stream); !picture.isNull(); picture = takePamPicture(stream)) {
            output.pictures.append(picture);
            silence.restart();
        }
    }
    output.log = QString::fromUtf8(ffmpeg.readAllStandardError());
    output.isWhole =
        ffmpeg.exitStatus() == QProcess::NormalExit && ffmpeg.exitCode() == 0 && !output.pictures.isEmpty();
    return output;
}

/// FFmpeg's own VP8 and VP9 decoders drop a WebM's transparency, and libvpx keeps it.
QStringList decoderForAlpha(const QString& log) {
    static const QRegularExpression hasAlpha(R"(alpha_mode\s*: 1)",
                                             QRegularExpression::CaseInsensitiveOption);
    return log.contains(hasAlpha) ? QStringList{"-c:v", log.contains("Video: vp8") ? "libvpx" : "libvpx-vp9"}
                                  : QStringList();
}

/// The filter `showinfo` logs each picture's time. The last lasts as long as the one before it.
Video timedVideo(const FfmpegOutput& output, int mostPictures) {
    static const QRegularExpression logged(R"(\] n: *\d+ pts: *-?\d+ pts_time:(\S+))");
    QList<double> timesMs;
    for (const QRegularExpressionMatch& match : logged.globalMatch(output.log)) {
        timesMs.append(std::round(1000 * match.captured(1).toDouble()));
    }
    Video video{.goesOn = output.pictures.size() > mostPictures};
    double durationMs = 100;
    for (qsizetype index = 0; index < std::min<qsizetype>(output.pictures.size(), mostPictures); ++index) {
        const double gap = timesMs.value(index + 1) - timesMs.value(index);
        durationMs = gap > 0 ? gap : durationMs;
        video.pictures.append({output.pictures[index], durationMs});
    }
    return video;
}

} // namespace

bool isVideoName(const QString& path) {
    return QStringList{"mp4", "m4v", "mov", "webm", "mkv", "avi", "ogv"}.contains(
        QFileInfo(path).suffix().toLower());
}

Result<Video> readVideo(const VideoRequest& request) {
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty()) {
        return errorIn(request.path, Tr::tr("Reading a video needs the program ffmpeg, which was not found. "
                                            "Install it, or export the frames as pictures."));
    }
    FfmpegOutput output = QFileInfo(request.path).isFile() ? runFfmpeg(program, request, {}) : FfmpegOutput();
    if (const QStringList decoder = decoderForAlpha(output.log); !decoder.isEmpty()) {
        const FfmpegOutput clear = runFfmpeg(program, request, decoder);
        output = clear.isWhole ? clear : output;
    }
    if (output.log.contains("Unrecognized option")) {
        return errorIn(request.path, Tr::tr("Reading a video needs ffmpeg 5.1 or later."));
    }
    if (!output.isWhole) {
        return errorIn(request.path,
                       Tr::tr("No picture could be read from it. Use an MP4, MOV or WebM file."));
    }
    return timedVideo(output, request.mostPictures);
}

} // namespace skinsmith
