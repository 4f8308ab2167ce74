#include "core/formats/photoshop/photoshop_channels.h"

#include "core/base/text.h"
#include "core/image/pixels.h"

#include <array>

namespace skinsmith {

namespace {

void unpackRow(BigEndianReader packed, qsizetype length, QByteArray& rows) {
    constexpr int filler = 128;
    const qsizetype end = rows.size() + length;
    while (rows.size() < end) {
        if (const int code = packed.byte(); code < filler) {
            rows.append(packed.take(code + 1));
        } else if (code > filler) {
            rows.append(257 - code, static_cast<char>(packed.byte()));
        }
    }
    rows.truncate(end);
}

/// Each sample is stored as its difference from the one to its left.
template <typename Sample>
void undoPrediction(QByteArray& rows, qsizetype rowBytes) {
    char* bytes = rows.data();
    for (qsizetype row = 0; row < rows.size(); row += rowBytes) {
        Sample sum = 0;
        for (qsizetype at = row; at < row + rowBytes; at += sizeof(Sample)) {
            sum += qFromBigEndian<Sample>(bytes + at);
            qToBigEndian(sum, bytes + at);
        }
    }
}

} // namespace

QByteArray readPhotoshopPlanes(BigEndianReader data, const PhotoshopPlanes& planes) {
    enum Compression { Raw, Runs, Zip, PredictedZip };
    const qsizetype rowBytes = qsizetype{planes.size.width()} * planes.depth;
    const qsizetype rowCount = qsizetype{planes.size.height()} * planes.wanted;
    const int compression = data.word();
    if (compression > PredictedZip) {
        throw BinaryRefusal({.cause = Tr::tr("Its pixels are packed in an unknown way. Save it again.")});
    }
    QByteArray rows;
    if (compression == Runs) {
        BigEndianReader lengths = data.part(qint64{2} * planes.size.height() * planes.stored);
        for (qsizetype row = 0; row < rowCount; ++row) {
            unpackRow(data.part(lengths.word()), rowBytes, rows);
        }
    } else {
        rows = compression == Raw ? data.take(rowBytes * rowCount).toByteArray()
                                  : inflatedBytes(data.rest(), rowBytes * rowCount);
    }
    if (compression == PredictedZip) {
        planes.depth == 1 ? undoPrediction<quint8>(rows, rowBytes) : undoPrediction<quint16>(rows, rowBytes);
    }
    if (planes.depth == 2) {
        char* bytes = rows.data();
        for (qsizetype at = 0; at < rows.size() / 2; ++at) {
            bytes[at] = static_cast<char>((qFromBigEndian<quint16>(bytes + (2 * at)) + 128) / 257);
        }
        rows.truncate(rows.size() / 2);
    }
    return rows;
}

void setChannel(QImage& image, int channel, QByteArrayView levels) {
    const int shift = std::array{16, 8, 0, 24}.at(channel);
    const char* level = levels.data();
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel : writableRowOf(image, y)) {
            pixel = (pixel & ~(0xffU << shift)) | (QRgb{static_cast<uchar>(*level++)} << shift);
        }
    }
}

QImage withoutWhiteMatte(const QImage& merged) {
    constexpr int rounding = 2;
    const auto isTooDark = [](QRgb pixel) {
        return std::min({qRed(pixel), qGreen(pixel), qBlue(pixel)}) + rounding < 255 - qAlpha(pixel);
    };
    for (int y = 0; y < merged.height(); ++y) {
        if (std::ranges::any_of(rowOf(merged, y), isTooDark)) {
            return merged;
        }
    }
    return mapPixels(merged, [](QRgb pixel) {
        const int alpha = qAlpha(pixel);
        const auto own = [=](int level) {
            return std::max(0, 255 - ((((255 - level) * 255) + (alpha / 2)) / alpha));
        };
        return alpha == 0 ? 0 : qRgba(own(qRed(pixel)), own(qGreen(pixel)), own(qBlue(pixel)), alpha);
    });
}

} // namespace skinsmith
