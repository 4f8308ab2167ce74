#include "core/image/file_segments.h"

#include "core/files/byte_reader.h"

namespace skinsmith {
namespace {

/// What a reader has taken since it had `before` left.
template <typename Reader>
QByteArrayView takenSince(QByteArrayView before, const Reader& reader) {
    return before.chopped(reader.rest().size());
}

QList<FileSegment> segmentsOfPng(BigEndianReader file) {
    QList<FileSegment> segments{{.whole = file.take(8)}};
    while (!segments.last().type.startsWith("IEND")) {
        const QByteArrayView start = file.rest();
        const QByteArrayView chunk = file.take(file.dword() + 4);
        file.take(4);
        segments.append({chunk.first(4), chunk.sliced(4), takenSince(start, file)});
    }
    return segments;
}

QList<FileSegment> segmentsOfWebp(LittleEndianReader file) {
    QList<FileSegment> segments{{.whole = LittleEndianReader(file).take(12)}};
    file.take(4);
    LittleEndianReader chunks = file.part(file.dword());
    chunks.take(4);
    while (!chunks.rest().isEmpty()) {
        const QByteArrayView start = chunks.rest();
        const QByteArrayView type = chunks.take(4);
        const QByteArrayView data = chunks.take(chunks.dword());
        chunks.take(std::min(data.size() % 2, chunks.rest().size()));
        segments.append({type, data, takenSince(start, chunks)});
    }
    return segments;
}

/// A scan ends at the first marker that is neither a stuffed byte nor a restart.
qsizetype lengthOfJpegScan(QByteArrayView rest) {
    for (qsizetype at = rest.indexOf('\xff'); at >= 0 && at + 1 < rest.size();
         at = rest.indexOf('\xff', at + 1)) {
        const auto next = static_cast<uchar>(rest[at + 1]);
        if (next != 0 && next != 0xff && (next < 0xd0 || next > 0xd7)) {
            return at;
        }
    }
    return rest.size();
}

QList<FileSegment> segmentsOfJpeg(BigEndianReader file) {
    QList<FileSegment> segments{{.whole = file.take(2)}};
    while (!file.rest().startsWith("\xff\xd9")) {
        const QByteArrayView start = file.rest();
        const QByteArrayView marker = file.take(2);
        const QByteArrayView data = file.take(file.word() - 2);
        segments.append({marker, data, takenSince(start, file)});
        segments.append({.whole = file.take(lengthOfJpegScan(file.rest()))});
    }
    return segments << FileSegment{.whole = file.take(2)};
}

void skipGifPalette(LittleEndianReader& file, int flags) {
    if ((flags & 0x80) != 0) {
        file.take(qint64{3} << ((flags & 7) + 1));
    }
}

QList<FileSegment> segmentsOfGif(LittleEndianReader file) {
    const QByteArrayView all = file.rest();
    skipGifPalette(file, file.take(13)[10]);
    QList<FileSegment> segments{{.whole = takenSince(all, file)}};
    while (!file.rest().startsWith(';')) {
        const QByteArrayView start = file.rest();
        const bool isExtension = start.startsWith('!');
        const QByteArrayView head = file.take(isExtension ? 2 : 10);
        if (!isExtension) {
            skipGifPalette(file, head.back());
            file.take(1);
        }
        const QByteArrayView data = file.rest();
        while (!file.take(file.byte()).isEmpty()) {
        }
        segments.append(
            {isExtension ? head : QByteArrayView(), takenSince(data, file), takenSince(start, file)});
    }
    return segments << FileSegment{.whole = file.take(1)};
}

QList<FileSegment> segmentsBySignature(const QByteArray& file) {
    if (file.startsWith("\x89PNG")) {
        return segmentsOfPng(BigEndianReader(file));
    }
    if (file.startsWith("RIFF") && file.mid(8, 4) == "WEBP") {
        return segmentsOfWebp(LittleEndianReader(file));
    }
    if (file.startsWith("\xff\xd8")) {
        return segmentsOfJpeg(BigEndianReader(file));
    }
    if (file.startsWith("GIF8")) {
        return segmentsOfGif(LittleEndianReader(file));
    }
    return {};
}

} // namespace

QList<FileSegment> segmentsOf(const QByteArray& file) {
    return readBinary({}, [&] { return segmentsBySignature(file); }).value_or(QList<FileSegment>());
}

} // namespace skinsmith
