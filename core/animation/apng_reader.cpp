#include "core/animation/apng_reader.h"

#include "core/base/text.h"
#include "core/files/byte_reader.h"
#include "core/image/pixels.h"
#include "core/image/png_decoder.h"

#include <QPainter>

#include <zlib.h>

namespace skinsmith {

namespace {

struct ApngChunks {
    struct Frame {
        QByteArrayView control;
        QList<QByteArrayView> data;
    };

    QByteArrayView header;
    QByteArrayView palette;
    QByteArrayView transparency;
    QList<Frame> frames;
};

ApngChunks apngChunksOf(const QByteArray& bytes) {
    ApngChunks chunks;
    BigEndianReader file(bytes);
    for (file.take(8); true; file.take(4)) {
        const qint64 length = file.dword();
        const QByteArray type = file.take(4).toByteArray();
        BigEndianReader data = file.part(length);
        if (type == "IEND") {
            return chunks;
        }
        // The frames' own chunks start with a sequence number.
        data.take(type == "fcTL" || type == "fdAT" ? 4 : 0);
        if (type == "IHDR") {
            chunks.header = data.rest();
        }
        if (type == "PLTE" && length <= 768) {
            chunks.palette = data.rest();
        }
        if (type == "tRNS" && length <= 256) {
            chunks.transparency = data.rest();
        }
        if (type == "fcTL") {
            chunks.frames.append({data.rest()});
        } else if ((type == "IDAT" || type == "fdAT") && !chunks.frames.isEmpty()) {
            // A picture before the first frame is only for programs that cannot animate.
            chunks.frames.last().data.append(data.rest());
        }
    }
}

void appendPngChunk(QByteArray& png, const QByteArray& type, QByteArrayView data) {
    const auto appendNumber = [&](quint32 number) {
        png.resize(png.size() + 4);
        qToBigEndian(number, png.data() + png.size() - 4);
    };
    const QByteArray body = QByteArray(type).append(data);
    appendNumber(static_cast<quint32>(data.size()));
    png.append(body);
    appendNumber(
        static_cast<quint32>(crc32_z(0, reinterpret_cast<const Bytef*>(body.constData()), body.size())));
}

/// libpng knows nothing of frames, so each is handed to it as a file of its own.
QByteArray pngOfFrame(const ApngChunks& chunks, const ApngChunks::Frame& frame) {
    requireSound(chunks.header.size() == 13);
    QByteArray png("\x89PNG\r\n\x1a\n");
    appendPngChunk(png, "IHDR", frame.control.first(8).toByteArray().append(chunks.header.sliced(8)));
    if (!chunks.palette.isEmpty()) {
        appendPngChunk(png, "PLTE", chunks.palette);
    }
    if (!chunks.transparency.isEmpty()) {
        appendPngChunk(png, "tRNS", chunks.transparency);
    }
    for (const QByteArrayView data : frame.data) {
        appendPngChunk(png, "IDAT", data);
    }
    appendPngChunk(png, "IEND", {});
    return png;
}

/// `canvas` is left as the next frame finds it.
Animation::Picture showApngFrame(const ApngChunks& chunks, const ApngChunks::Frame& frame, QImage& canvas) {
    enum Disposal { Keep, Clear, Restore };
    BigEndianReader control(frame.control);
    const auto length = [&](int most) {
        return static_cast<int>(std::min<qint64>(control.dword(), most + 1));
    };
    const QSize size{length(canvas.width()), length(canvas.height())};
    const QPoint corner{length(canvas.width()), length(canvas.height())};
    const int delay = control.word();
    const int perSecond = control.word();
    const int disposal = control.byte();
    const bool blends = control.byte() != 0;
    requireSound(!size.isEmpty() && canvas.rect().contains(QRect(corner, size)));
    const QImage patch = decodePng(pngOfFrame(chunks, frame), size);
    requireSound(!patch.isNull());

    QImage shown = canvas;
    if (blends) {
        QPainter(&shown).drawImage(corner, patch);
    } else {
        copyPixels(shown, corner, patch);
    }
    if (disposal != Restore) {
        canvas = shown;
    }
    if (disposal == Clear) {
        copyPixels(canvas, corner, blankImage(size));
    }
    return {shown, 1000.0 * delay / (perSecond == 0 ? 100 : perSecond)};
}

} // namespace

int apngFrameCount(const QByteArray& bytes) {
    return readBinary({}, [&] { return static_cast<int>(apngChunksOf(bytes).frames.size()); }).value_or(0);
}

ReadResult<Animation> decodeApng(const QByteArray& bytes, QSize size) {
    return readBinary(Tr::tr("The frames of this animated PNG are damaged. Export it again."), [&] {
        const ApngChunks chunks = apngChunksOf(bytes);
        requireSound(!chunks.frames.isEmpty());
        Animation animation;
        QImage canvas = blankImage(size);
        for (const ApngChunks::Frame& frame : chunks.frames) {
            animation.pictures.append(showApngFrame(chunks, frame, canvas));
        }
        return animation;
    });
}

} // namespace skinsmith
