#include "core/animation/picture_stream.h"
#include "core/base/cores.h"
#include "core/files/files.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"
#include "core/image/preview_mark.h"

#include <QBuffer>
#include <QtEndian>

#include <webp/demux.h>

#include <memory>

// libwebp's muxer holds the whole file in memory, and its animation encoder merges like frames. So the chunks
// around each picture are written here.
namespace skinsmith {
namespace {

QByteArray littleEndian(qint64 value, int length) {
    const qint64_le bytes(value);
    return {reinterpret_cast<const char*>(&bytes), length};
}

QByteArray riffChunk(const QByteArray& name, const QByteArray& contents) {
    return name + littleEndian(contents.size(), 4) + contents + QByteArray(contents.size() % 2, 0);
}

QByteArray webpSizeOf(QSize size) {
    return littleEndian(size.width() - 1, 3) + littleEndian(size.height() - 1, 3);
}

QByteArray webpHeader(qint64 fileSize, int flags, QSize size) {
    return "RIFF" + littleEndian(fileSize - 8, 4) + "WEBP" +
           riffChunk("VP8X", littleEndian(flags, 4) + webpSizeOf(size));
}

struct WebpPicture {
    /// Those of its pixels, without a file's header. Empty if encoding failed.
    QByteArray chunks;
    bool hasAlpha = false;
};

WebpPicture webpPictureOf(const QImage& pixels, std::optional<int> quality, WebpEffort effort) {
    const QByteArray still = quality ? encodeLossyWebp(pixels, *quality) : encodeWebp(pixels, effort);
    const WebPData data{reinterpret_cast<const uint8_t*>(still.constData()),
                        static_cast<size_t>(still.size())};
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> file(WebPDemux(&data), WebPDemuxDelete);
    WebPIterator frame{};
    if (!file || WebPDemuxGetFrame(file.get(), 1, &frame) == 0) {
        return {};
    }
    return {
        {reinterpret_cast<const char*>(frame.fragment.bytes), static_cast<qsizetype>(frame.fragment.size)},
        frame.has_alpha != 0};
}

/// The picture replaces what lies under it instead of blending with it, so it leaves no trail.
QByteArray webpFrame(const WebpPicture& picture, const QRect& area, int durationMs) {
    constexpr char doesNotBlend = 2;
    return riffChunk("ANMF", littleEndian(area.x() / 2, 3) + littleEndian(area.y() / 2, 3) +
                                 webpSizeOf(area.size()) + littleEndian(durationMs, 3) + doesNotBlend +
                                 picture.chunks);
}

struct WebpChange {
    QImage pixels;
    QRect area;
    int durationMs = 0;
};

/// One for each duration, or none if the stream was stopped.
QList<WebpChange> takeChanges(PictureCursor& cursor, const QList<int>& durationsMs) {
    QList<WebpChange> changes;
    for (const int durationMs : durationsMs) {
        if (!cursor.advance()) {
            return {};
        }
        QRect area = cursor.change();
        // The format stores half of each offset.
        area.setTopLeft({area.x() & ~1, area.y() & ~1});
        changes.append({cursor.picture().copy(area), area, durationMs});
    }
    return changes;
}

} // namespace

QByteArray encodeAnimatedWebp(const Animation& animation, std::optional<int> quality) {
    QBuffer buffer;
    if (buffer.open(QIODevice::WriteOnly) && writeAnimatedWebp(buffer, streamOf(animation), quality)) {
        return buffer.data();
    }
    return QByteArray();
}

bool writeAnimatedWebp(QIODevice& out, const PictureStream& stream, std::optional<int> quality) {
    const auto put = [&](const QByteArray& bytes) {
        return writeAll(out, bytes) && out.pos() < std::numeric_limits<quint32>::max();
    };
    const bool moves = stream.durationsMs.size() > 1;
    int flags = moves ? ANIMATION_FLAG : 0;
    const QByteArray clearAndEndless(6, 0);
    if (!put(webpHeader(0, flags, stream.size)) || (moves && !put(riffChunk("ANIM", clearAndEndless)))) {
        return false;
    }
    constexpr int batchLength = 8;
    constexpr qint64 mostPixelsAtUsualEffort = 4'000'000;
    const bool isLong =
        stream.durationsMs.size() * stream.size.width() * stream.size.height() > mostPixelsAtUsualEffort;
    PictureCursor cursor(stream);
    const QList<int> ticks = stream.ticks(1, 1);
    for (qsizetype first = 0; first < ticks.size(); first += batchLength) {
        const QList<WebpChange> changes = takeChanges(cursor, ticks.mid(first, batchLength));
        if (changes.isEmpty()) {
            return false;
        }
        const QList<WebpPicture> pictures = mapAcrossCores(changes, [&](const WebpChange& change) {
            return webpPictureOf(change.pixels, quality, isLong ? WebpEffort::Quick : WebpEffort::Usual);
        });
        for (qsizetype index = 0; const WebpPicture& picture : pictures) {
            const WebpChange& change = changes[index++];
            if (picture.chunks.isEmpty() ||
                !put(moves ? webpFrame(picture, change.area, change.durationMs) : picture.chunks)) {
                return false;
            }
            flags |= picture.hasAlpha ? ALPHA_FLAG : 0;
        }
    }
    if (!put(riffChunk("SOFT", previewMark))) {
        return false;
    }
    const qint64 fileSize = out.pos();
    return out.seek(0) && put(webpHeader(fileSize, flags, stream.size));
}

} // namespace skinsmith
