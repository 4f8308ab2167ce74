#pragma once

#include "core/image/keying.h"

/// A flat ground of white, grey or black, which the art has too.
namespace skinsmith {

/// Whether the key has one colour all over, and not only round the picture's rim.
bool isEvenGround(const QImage& picture, const ChromaKey& key);

/// As keyedOut(). A faint ring round the art goes too, and an outline that had a black ground's colour is put
/// back.
QImage keyedOutOfGrey(const QImage& picture, ChromaKey key);

/// Whether it is mostly lines round bare ground, where a gap in a line would have let the ground in.
bool isLineArt(const QImage& art, QRgb ground);

} // namespace skinsmith
