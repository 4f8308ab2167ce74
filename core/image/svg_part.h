#pragma once

#include <QImage>

namespace skinsmith {

/// A cel that is kept as SVG. It has shapes and gradients alone, so that drawing it needs no font, reads no
/// other file and cannot take long.

/// Invalid unless the bytes are such a picture, whose width and height are whole pixels.
QSize svgPartSize(const QByteArray& bytes);
/// Straight Format_ARGB32; null if its size is invalid.
QImage renderSvgPart(const QByteArray& bytes);

} // namespace skinsmith
