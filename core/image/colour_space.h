#pragma once

#include <QColorSpace>
#include <QImage>

namespace skinsmith {

/// What a PNG, WebP or JPEG file says that its values mean. It is invalid if the file does not say, or has a
/// profile that Qt cannot read.
QColorSpace colourSpaceOf(const QByteArray& file);

/// Runtimes ignore profiles and take every value for sRGB, so raw art is converted as it comes in.
QImage inSrgb(const QImage& pixels, const QColorSpace& from);

} // namespace skinsmith
