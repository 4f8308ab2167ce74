#pragma once

#include "core/base/read_failure.h"
#include "core/image/image_header.h"

#include <QImage>

namespace skinsmith {

struct DecodedImage {
    ImageHeader header;
    /// Straight Format_ARGB32 with the file's own values, colour under alpha 0 included.
    /// Of an animation, the first frame.
    QImage pixels;
};

/// Goes by content, never by name, and checks the size limits before decoding.
ReadResult<DecodedImage> decodeImage(const QByteArray& bytes);

ReadResult<DecodedImage> readImageFile(const QString& path);

} // namespace skinsmith
