#include "core/image/metadata.h"

#include "core/image/file_segments.h"
#include "core/image/orientation.h"

#include <QRegularExpression>
#include <QtEndian>

#include <zlib.h>

namespace skinsmith {
namespace {

bool isNeededToShow(const FileSegment& segment) {
    static const QByteArrayList chunks =
        QByteArray("IHDR,PLTE,IDAT,IEND,tRNS,gAMA,cHRM,sRGB,iCCP,cICP,sBIT,bKGD,pHYs,acTL,fcTL,fdAT,"
                   "VP8 ,VP8L,VP8X,ALPH,ANIM,ANMF,ICCP")
            .split(',');
    const auto& [type, data, whole] = segment;
    if (type.size() == 4) {
        return chunks.contains(type.toByteArray());
    }
    // A GIF's frame timing, and its loop count.
    if (type.startsWith('!')) {
        return type.endsWith('\xf9') || data.startsWith("\x0bNETSCAPE");
    }
    // A JPEG's notes are in its comments and its application segments, of which these three describe its
    // colours.
    const int marker = type.isEmpty() ? 0 : static_cast<uchar>(type.back());
    return marker < 0xe0 || data.startsWith("JFIF") || data.startsWith("ICC_PROFILE") ||
           (marker == 0xee && data.startsWith("Adobe"));
}

bool isCredit(const FileSegment& segment) {
    const QByteArray keyword =
        segment.data.first(std::max<qsizetype>(0, segment.data.indexOf('\0'))).toByteArray();
    return segment.type.endsWith("Xt") && (keyword == "Author" || keyword == "Copyright");
}

template <typename Number>
QByteArray bytesOfNumber(Number number) {
    return {reinterpret_cast<const char*>(&number), sizeof(number)};
}

/// EXIF data that has nothing else.
QByteArray exifWithOrientation(int orientation) {
    return QByteArray::fromHex("4d4d002a 00000008 0001 0112 0003 00000001") +
           bytesOfNumber(qToBigEndian<quint16>(orientation)) + QByteArray(6, '\0');
}

void addOrientation(QByteArray& file, int orientation) {
    const QByteArray exif = exifWithOrientation(orientation);
    if (file.startsWith("RIFF")) {
        file += "EXIF" + bytesOfNumber(qToLittleEndian<quint32>(exif.size())) + exif;
    } else if (file.startsWith("\x89PNG")) {
        const QByteArray chunk = "eXIf" + exif;
        const uLong checksum = crc32(0, reinterpret_cast<const Bytef*>(chunk.constData()), chunk.size());
        file.insert(afterPngHeader, bytesOfNumber(qToBigEndian<quint32>(exif.size())) + chunk +
                                        bytesOfNumber(qToBigEndian<quint32>(checksum)));
    } else {
        const QByteArray data = QByteArray("Exif\0\0", 6) + exif;
        file.insert(2, "\xff\xe1" + bytesOfNumber(qToBigEndian<quint16>(data.size() + 2)) + data);
    }
}

void correctWebpHeader(QByteArray& file, bool hasExif) {
    constexpr qsizetype flagsAt = 20;
    constexpr int exifFlag = 0x08;
    constexpr int xmpFlag = 0x04;
    qToLittleEndian<quint32>(file.size() - 8, file.data() + 4);
    if (file.mid(12, 4) == "VP8X" && file.size() > flagsAt) {
        file[flagsAt] = static_cast<char>((file[flagsAt] & ~(exifFlag | xmpFlag)) | (hasExif ? exifFlag : 0));
    }
}

/// Latin-1 carries any bytes through unchanged.
QByteArray svgWithoutMetadata(const QByteArray& file) {
    static const QRegularExpression notes(
        R"(<!--.*?-->|<metadata\b[^>]*(?<!/)>.*?</metadata>|\s(sodipodi:(absref|docname)|inkscape:export-filename)="[^"]*")",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression embedded(R"((?<=;base64,)[^"')]++)");
    const QString text = QString::fromLatin1(file).remove(notes);
    QByteArray clean;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : embedded.globalMatch(text)) {
        const QByteArray picture =
            QByteArray::fromBase64(match.captured().remove("&#10;").remove("&#13;").toLatin1());
        if (!segmentsOf(picture).isEmpty()) {
            clean += text.sliced(copied, match.capturedStart() - copied).toLatin1() +
                     withoutMetadata(picture).toBase64();
            copied = match.capturedEnd();
        }
    }
    return clean + text.sliced(copied).toLatin1();
}

} // namespace

QByteArray withoutMetadata(const QByteArray& file) {
    const QList<FileSegment> segments = segmentsOf(file);
    if (segments.isEmpty()) {
        const bool isSvg = file.left(16).contains('<') && file.contains("<svg");
        return isSvg ? svgWithoutMetadata(file) : file;
    }
    QByteArray clean;
    for (const FileSegment& segment : segments) {
        if (isNeededToShow(segment) || isCredit(segment)) {
            clean += segment.whole;
        }
    }
    const int orientation = orientationOf(file);
    if (orientation != 1) {
        addOrientation(clean, orientation);
    }
    if (clean.startsWith("RIFF")) {
        correctWebpHeader(clean, orientation != 1);
    }
    return clean;
}

} // namespace skinsmith
