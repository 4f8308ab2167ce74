#pragma once

#include <QImage>

namespace skinsmith {

/// The pixels of a JPEG, PNG or WebP file, turned and mirrored as its EXIF data says that they are to be
/// shown.
QImage uprighted(const QImage& pixels, const QByteArray& file);

/// EXIF's number for that. 1 leaves the picture as it is.
int orientationOf(const QByteArray& file);

} // namespace skinsmith
