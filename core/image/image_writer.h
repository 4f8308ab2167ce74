#pragma once

#include "core/support/result.h"

#include <QImage>

namespace skinsmith {

/// Both keep every pixel exactly, colour under alpha 0 included. Empty if encoding fails.
QByteArray encodePng(const QImage& image);
QByteArray encodeWebp(const QImage& image);

/// WebP for a name that ends in ".webp", otherwise PNG.
QByteArray encodeFor(const QString& path, const QImage& image);

/// For a file whose encoder gave nothing.
Error notEncoded(const QString& path);

/// Writes that atomically.
Status writeImage(const QString& path, const QImage& image);

} // namespace skinsmith
