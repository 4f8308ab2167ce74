#pragma once

#include "core/image/placement.h"
#include "core/reduce/face.h"

namespace skinsmith {

/// An eye, or part of a smile, that is too small to survive shrinking, and so is drawn anew in whole pixels.
struct FaceBlock {
    QRect block;
    QRgb dark = 0;
    QRgb skin = 0;
    std::optional<QPoint> glint;
    /// The colour of an open eye's lowest row.
    std::optional<QRgb> iris;
    /// Which of the face's eyes it is. A part of the mouth has none.
    std::optional<qsizetype> eye;
};

/// Measures the eyes and a thin smile as they will be under `placement`, and paints them out of `source`. An
/// eye that is large enough already, or that runs into hair or shadow, is left alone. Given the blocks of the
/// face at rest, an eye keeps the width that it has there, and is left alone if it was there.
QList<FaceBlock> liftFace(QImage& source, const Face& face, const Placement& placement,
                          const std::optional<QList<FaceBlock>>& resting);

/// Parts each eye from a mouth or a nose that would touch it, and make one blot with it.
void clearBesideBlocks(QImage& frame, const QList<FaceBlock>& blocks);

struct FaceInks {
    QRgb dark = 0;
    std::optional<QRgb> iris;
    QRgb glint = 0;
};

/// Only over solid pixels.
void drawBlocks(QImage& frame, const QList<FaceBlock>& blocks, const FaceInks& inks);

} // namespace skinsmith
