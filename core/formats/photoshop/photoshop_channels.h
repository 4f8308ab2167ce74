#pragma once

#include "core/files/byte_reader.h"

#include <QImage>

namespace skinsmith {

/// How channels of one size lie in a Photoshop file, one after another.
struct PhotoshopPlanes {
    QSize size;
    /// In bytes.
    int depth = 1;
    int stored = 1;
    /// How many of the first are read.
    int wanted = 1;
};

/// One byte for each pixel of each wanted channel, from data that starts with its kind of compression. Throws
/// a BinaryRefusal if that is damaged.
QByteArray readPhotoshopPlanes(BigEndianReader data, const PhotoshopPlanes& planes);

/// `channel` is 0 to 3, for red, green, blue and alpha.
void setChannel(QImage& image, int channel, QByteArrayView levels);

/// Photoshop lays a merged picture over white, and keeps the alpha beside it. Other programs do not, and
/// their pictures come back unchanged.
QImage withoutWhiteMatte(const QImage& merged);

} // namespace skinsmith
