#pragma once

#include <QImage>

namespace skinsmith {

/// Straight ARGB32 with no gamma applied, or null if it is damaged or not of that size. Qt's reader would
/// erase the colour of pixels that a grey or 16-bit file makes transparent.
QImage decodePng(QByteArrayView bytes, QSize size);

} // namespace skinsmith
