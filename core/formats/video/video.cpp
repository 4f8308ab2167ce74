#include "core/formats/video/video.h"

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

/// What a look at its first picture says about how to read a video.
struct VideoTraits {
    /// FFmpeg's own VP8 and VP9 decoders drop a WebM's transparency, and libvpx keeps it.
    QString decoder;
    /// Players take such a video for BT.709, where FFmpeg would take it for BT.601.
    bool isUntaggedHd = false;
    /// Seeking in an AVI whose pictures are stored out of order skips some, even seeking to its start.
    bool seeksBadly = false;
};

QStringList ffmpegArguments(const VideoRequest& request, const VideoTraits& traits) {
    // A playlist in a video's clothing must not lead to other files or to the network.
    QStringList arguments{
        "-nostdin",          "-hide_banner",         "-nostats",    "-protocol_whitelist",      "file",
        "-format_whitelist", "mov,matroska,avi,ogg", "-max_pixels", toText(limits::imagePixels)};
    QStringList filters;
    if (request.startMs > 0 && traits.seeksBadly) {
        filters << formatText("trim=start=%1ms", request.startMs);
    } else if (request.startMs > 0) {
        arguments << "-ss" << formatText("%1ms", request.startMs);
    }
    if (!traits.decoder.isEmpty()) {
        arguments << "-c:v" << traits.decoder;
    }
    // `sar` is the shape of a stored pixel, which need not be square.
    const QString shrink = formatText("min(1,%1/max(iw*sar,ih))", longestVideoSide);
    filters << "showinfo=checksum=0"
            << formatText("scale='max(1,round(iw*sar*%1))':'max(1,round(ih*%1))':in_color_matrix=%2:flags="
                          "bicubic+accurate_rnd+full_chroma_int",
                          shrink, QString(traits.isUntaggedHd ? "bt709" : "auto"))
            << "format=rgba";
    return arguments + QStringList{"-i",        "file:" + QFileInfo(request.path).absoluteFilePath(),
                                   "-map",      "0:V:0",
                                   "-vf",       filters.join(','),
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

FfmpegOutput runFfmpeg(const QString& program, const VideoRequest& request, const VideoTraits& traits) {
    constexpr int pollMs = 50;
    constexpr int longestSilenceMs = 60'000;
    QProcess ffmpeg;
    ffmpeg.start(program, ffmpegArguments(request, traits), QIODevice::ReadOnly);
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

/// From the log of a run that read one picture.
VideoTraits traitsIn(const QString& log) {
    static const QRegularExpression hasAlpha(R"(alpha_mode\s*: 1)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression size(R"( s:(\d+)x(\d+) )");
    // Anything larger than PAL is HD.
    constexpr QSize largestSd(1279, 576);
    VideoTraits traits{.seeksBadly = log.contains("Input #0, avi")};
    if (log.contains(hasAlpha)) {
        traits.decoder = log.contains("Video: vp8") ? "libvpx" : "libvpx-vp9";
    }
    const QRegularExpressionMatch picture = size.match(log);
    traits.isUntaggedHd =
        log.contains("color_space:unknown") &&
        (picture.captured(1).toInt() > largestSd.width() || picture.captured(2).toInt() > largestSd.height());
    return traits;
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
        if (gap > 0) {
            durationMs = gap;
        }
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
    FfmpegOutput output;
    if (QFileInfo(request.path).isFile()) {
        output = runFfmpeg(program, {request.path, 0, 0, request.isCancelled}, {});
    }
    if (output.isWhole) {
        VideoTraits traits = traitsIn(output.log);
        output = runFfmpeg(program, request, traits);
        // An ffmpeg without libvpx still gives the colours.
        if (!output.isWhole && !std::exchange(traits.decoder, {}).isEmpty()) {
            output = runFfmpeg(program, request, traits);
        }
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
