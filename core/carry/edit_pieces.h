#pragma once

#include "core/image/mask.h"
#include "core/model/carry.h"

namespace skinsmith {

/// An edit of one frame, sorted by what each part of it does to the art under it. All are masks of the cell.
struct EditPieces {
    /// Each is carried as one: a hat, or a word with all its letters.
    QList<PixelMask> paint;
    /// The art there has other colours, and keeps its lines and shades.
    PixelMask recoloured;
    /// A mark there was made to look like what is round it.
    PixelMask healed;
};

/// `drawn` is where the edit has anything.
EditPieces piecesOfEdit(const QImage& before, const QImage& after, const PixelMask& drawn, Carry::Kind kind);

} // namespace skinsmith
