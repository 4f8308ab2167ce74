#pragma once

#include <QImage>

namespace skinsmith {

/// Enlarges a premultiplied picture with a Catmull-Rom filter, which keeps outlines sharper than Qt's
/// bilinear one. No pixel overshoots its two nearest sources, so edges get no ringing.
QImage enlargeSharply(const QImage& picture, QSize size);

/// The same, with each edge then drawn together from both sides, so that it is as thin as it was. No colour
/// is added.
QImage enlargeAlongEdges(const QImage& picture, QSize size);

} // namespace skinsmith
