#pragma once

#include "core/image/frame.h"

namespace skinsmith {

enum class Texture {
    Painted,
    /// Hard edges and few colours, both of which resampling keeps.
    PixelArt,
};

Texture textureOf(const QList<Frame>& frames);

/// A picture of `size` in which a point p of `source` lies at p × `scale` + `offset`. Colours are mixed by
/// their alpha and nothing overshoots, so there is no halo, and no colour is left under alpha 0.
QImage resampled(const QImage& source, double scale, QPointF offset, QSize size, Texture texture);

/// Sooner, and to any shape. It is for working copies, where an edge may shift by a fraction of a pixel.
QImage smoothlyScaled(const QImage& picture, QSize size);

} // namespace skinsmith
