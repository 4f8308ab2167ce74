#pragma once

#include <QPainter>

namespace skinsmith {

/// Draws `source` as QPainter would. `target` is premultiplied, and `source` is that or straight.
void blendOnto(QImage& target, QPoint corner, const QImage& source, QPainter::CompositionMode mode,
               int opacityPercent);

} // namespace skinsmith
