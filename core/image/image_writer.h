#pragma once

#include "core/base/result.h"

#include <QImage>

namespace skinsmith {

/// Both are lossless. A quick one is for the many pictures of a film.
enum class WebpEffort { Usual, Quick };

/// Both keep every pixel exactly, colour under alpha 0 included. Empty if encoding fails.
QByteArray encodePng(const QImage& image);
QByteArray encodeWebp(const QImage& image, WebpEffort effort = WebpEffort::Usual);

/// For pictures that are only looked at. `quality` is from 0 to 100.
QByteArray encodeLossyWebp(const QImage& image, int quality);

/// WebP for a name that ends in ".webp", otherwise PNG.
QByteArray encodeFor(const QString& path, const QImage& image);

/// For a file whose encoder gave nothing.
Error notEncoded(const QString& path);

/// Writes that atomically.
Status writeImage(const QString& path, const QImage& image);

} // namespace skinsmith
