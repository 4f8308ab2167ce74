#pragma once

#include <QByteArray>
#include <QList>

namespace skinsmith {

/// Where a PNG's first chunk ends. That is always its header, so others can be put in here.
constexpr qsizetype afterPngHeader = 33;

/// One chunk of a PNG or a WebP, or one segment of a JPEG or a GIF. It points into the file.
struct FileSegment {
    /// A chunk's four letters, or the two bytes of a marker. Empty for a file's signature and for raw pixels.
    QByteArrayView type;
    QByteArrayView data;
    /// With its type, its length and any checksum.
    QByteArrayView whole;
};

/// Together they are the file, without anything that follows its end. Empty for a damaged file, and for any
/// other format.
QList<FileSegment> segmentsOf(const QByteArray& file);

} // namespace skinsmith
