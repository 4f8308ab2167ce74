#include "core/image/orientation.h"

#include "core/files/byte_reader.h"

#include <QTransform>

#include <array>

namespace skinsmith {

namespace {

constexpr QByteArrayView exifMark("Exif\0\0", 6);

QByteArrayView exifOfJpeg(BigEndianReader file) {
    constexpr int exifSegment = 0xffe1;
    constexpr int startOfScan = 0xffda;
    file.take(2);
    for (int marker = file.word(); marker != startOfScan; marker = file.word()) {
        if (const QByteArrayView data = file.take(file.word() - 2);
            marker == exifSegment && data.startsWith(exifMark)) {
            return data;
        }
    }
    return {};
}

QByteArrayView exifOfPng(BigEndianReader file) {
    for (file.take(8); !file.rest().isEmpty(); file.take(4)) {
        if (const QByteArrayView chunk = file.take(file.dword() + 4); chunk.startsWith("eXIf")) {
            return chunk.sliced(4);
        }
    }
    return {};
}

QByteArrayView exifOfWebp(LittleEndianReader file) {
    for (file.take(12); !file.rest().isEmpty();) {
        const bool isExif = file.take(4).startsWith("EXIF");
        const QByteArrayView data = file.take(file.dword());
        if (isExif) {
            return data;
        }
        file.take(data.size() % 2);
    }
    return {};
}

template <typename Reader>
int orientationInTiff(QByteArrayView tiff) {
    constexpr int orientationTag = 0x0112;
    Reader header(tiff);
    header.take(4);
    Reader directory(tiff);
    directory.take(header.dword());
    for (int left = directory.word(); left > 0; --left) {
        if (Reader entry = directory.part(12); entry.word() == orientationTag) {
            entry.take(6);
            return entry.word();
        }
    }
    return 1;
}

int orientationOf(const QByteArray& file) {
    QByteArrayView exif;
    if (file.startsWith("\xff\xd8")) {
        exif = exifOfJpeg(BigEndianReader(file));
    } else if (file.startsWith("\x89PNG")) {
        exif = exifOfPng(BigEndianReader(file));
    } else if (file.startsWith("RIFF")) {
        exif = exifOfWebp(LittleEndianReader(file));
    }
    const QByteArrayView tiff = exif.startsWith(exifMark) ? exif.sliced(exifMark.size()) : exif;
    if (tiff.startsWith("MM")) {
        return orientationInTiff<BigEndianReader>(tiff);
    }
    return tiff.startsWith("II") ? orientationInTiff<LittleEndianReader>(tiff) : 1;
}

} // namespace

QImage uprighted(const QImage& pixels, const QByteArray& file) {
    // For orientations 1 to 8: whether to mirror it, and how far to turn it then.
    constexpr auto corrections = std::to_array<std::pair<bool, int>>({{false, 0},
                                                                      {true, 0},
                                                                      {false, 180},
                                                                      {true, 180},
                                                                      {true, 270},
                                                                      {false, 90},
                                                                      {true, 90},
                                                                      {false, 270}});
    // Damaged EXIF data is no reason to refuse a picture.
    const int orientation = readBinary({}, [&] { return orientationOf(file); }).value_or(1);
    if (orientation < 2 || orientation > std::ssize(corrections)) {
        return pixels;
    }
    const auto [mirrors, degrees] = corrections.at(orientation - 1);
    return pixels.mirrored(mirrors, false).transformed(QTransform().rotate(degrees));
}

} // namespace skinsmith
