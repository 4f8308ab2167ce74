#pragma once

#include "core/formats/layered/layered_art.h"

namespace skinsmith {

/// An RGB `.psd` file of 8 or 16 bits a channel. Masks are applied to the pixels that they cover.
ReadResult<LayeredArt> decodePhotoshop(const QByteArray& bytes);

/// By the header alone; 0 if it is no such file, or past the limit.
qint64 pixelsInPhotoshop(const QByteArray& bytes);

} // namespace skinsmith
