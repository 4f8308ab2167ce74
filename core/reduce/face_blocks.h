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
};

/// Measures the eyes and a thin smile as they will be under `placement`, and paints them out of `source`. An
/// eye that is large enough already, or that runs into hair or shadow, is left alone.
QList<FaceBlock> liftFace(QImage& source, const Face& face, const Placement& placement);

/// Parts each eye from a mouth or a nose that would touch it, and make one blot with it.
void clearBesideBlocks(QImage& frame, const QList<FaceBlock>& blocks);

/// Only over solid pixels.
void drawBlocks(QImage& frame, const QList<FaceBlock>& blocks, QRgb dark, QRgb glint);

} // namespace skinsmith
