#pragma once

#include "core/edit/shapes.h"

namespace skinsmith {

struct FillOptions {
    Likeness likeness;
    /// Gaps in the lines that are no wider than this do not let the fill through.
    int gap = 0;
    /// How far it may reach under the lines, from a clear area.
    int reach = 0;
};

struct FillArea {
    PixelMask inside;
    /// The parts of the lines that it goes under: up to their densest pixels, and never out of the other
    /// side.
    PixelMask underLines;
};

/// What a fill at `seed` covers, going by `lines`.
FillArea fillAreaAt(const QImage& lines, QPoint seed, const FillOptions& options);

} // namespace skinsmith
