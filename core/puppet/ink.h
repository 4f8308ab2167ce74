#pragma once

#include "core/image/mask.h"

namespace skinsmith {

/// The line that a drawing has round it.
struct Ink {
    QRgb colour = 0;
    /// 0 if it has none.
    double width = 0;

    bool matches(QRgb pixel) const { return width > 0 && qGray(pixel) < qGray(colour) + 40; }
};

/// `depth` is how far each pixel is inside the figure, which is `height` tall.
Ink inkOf(const QImage& pixels, const PixelMap<float>& depth, double height);

} // namespace skinsmith
