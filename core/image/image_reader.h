#pragma once

#include "core/base/read_failure.h"
#include "core/image/image_header.h"

#include <QImage>

#include <functional>

namespace skinsmith {

struct DecodedImage {
    ImageHeader header;
    /// Straight Format_ARGB32 with the file's own values, colour under alpha 0 included.
    /// Of an animation, the first frame.
    QImage pixels;
};

/// Hears, while a still WebP is decoded, how many rows from its top are finished. The rest must not be read.
using RowListener = std::function<void(const QImage& pixels, int rows)>;

/// Goes by content, never by name, and checks the size limits before decoding.
ReadResult<DecodedImage> decodeImage(const QByteArray& bytes, const RowListener& listener = {});

ReadResult<DecodedImage> readImageFile(const QString& path, const RowListener& listener = {});

/// A picture as a viewer shows it: upright, and in sRGB. A runtime's own files are read as they are instead.
ReadResult<QImage> decodeRawArt(const QByteArray& bytes);
ReadResult<QImage> readRawArtFile(const QString& path);

} // namespace skinsmith
