#include "core/image/orientation.h"

#include "core/files/byte_reader.h"
#include "core/image/file_segments.h"

#include <QTransform>

#include <array>

namespace skinsmith {

namespace {

constexpr QByteArrayView exifMark("Exif\0\0", 6);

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

QByteArrayView exifOf(const QByteArray& file) {
    for (const FileSegment& segment : segmentsOf(file)) {
        const bool isOfJpeg = segment.type.startsWith("\xff\xe1") && segment.data.startsWith(exifMark);
        if (isOfJpeg || segment.type.startsWith("eXIf") || segment.type.startsWith("EXIF")) {
            return segment.data;
        }
    }
    return {};
}

int orientationInExif(QByteArrayView exif) {
    const QByteArrayView tiff = exif.startsWith(exifMark) ? exif.sliced(exifMark.size()) : exif;
    if (tiff.startsWith("MM")) {
        return orientationInTiff<BigEndianReader>(tiff);
    }
    return tiff.startsWith("II") ? orientationInTiff<LittleEndianReader>(tiff) : 1;
}

} // namespace

int orientationOf(const QByteArray& file) {
    // Damaged EXIF data is no reason to refuse a picture.
    return readBinary({}, [&] { return orientationInExif(exifOf(file)); }).value_or(1);
}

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
    const int orientation = orientationOf(file);
    if (orientation < 2 || orientation > std::ssize(corrections)) {
        return pixels;
    }
    const auto [mirrors, degrees] = corrections.at(orientation - 1);
    return pixels.mirrored(mirrors, false).transformed(QTransform().rotate(degrees));
}

} // namespace skinsmith
