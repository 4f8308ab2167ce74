#include "core/image/placement.h"

#include "core/image/pixel_query.h"
#include "core/image/pixels.h"

namespace skinsmith {

QRect Placement::mapRect(const QRect& area) const {
    constexpr double roundingError = 1e-6;
    const QRectF exact = transform().mapRect(QRectF(area));
    return area.isEmpty()
               ? QRect()
               : exact.adjusted(roundingError, roundingError, -roundingError, -roundingError).toAlignedRect();
}

QImage placed(const QImage& source, const Placement& placement, QSize size, Texture texture) {
    if (source.isNull() || size.isEmpty()) {
        return blankImage(size);
    }
    if (placement.isFlipped) {
        const QPointF offset = placement.offset - QPointF(placement.scale * source.width(), 0);
        return placed(requireAllocated(source.mirrored(true, false)), {placement.scale, offset}, size,
                      texture);
    }
    return placement.isExact() ? requireAllocated(source.copy({-placement.offset.toPoint(), size}))
                               : resampled(source, placement.scale, placement.offset, size, texture);
}

QImage tuckedInto(QImage cell, const QRect& bounds) {
    const Frame frame(cell);
    const int lowest = findPixels(frame, {.minimumAlpha = dustAlpha}).bounds.bottom();
    const int foot = qRound(frame.metrics().contactPoint().value_or(QPointF(0, lowest + 1)).y());
    if (lowest > bounds.bottom() && foot <= bounds.bottom()) {
        const QImage below = cell.copy(0, foot, cell.width(), lowest + 1 - foot);
        copyPixels(cell, {0, foot}, blankImage({cell.width(), cell.height() - foot}));
        copyPixels(cell, {0, foot},
                   below
                       .scaled(cell.width(), bounds.bottom() + 1 - foot, Qt::IgnoreAspectRatio,
                               Qt::SmoothTransformation)
                       .convertToFormat(QImage::Format_ARGB32));
    }
    for (int y = 0; y < cell.height(); ++y) {
        for (int x = 0; QRgb & pixel : writableRowOf(cell, y)) {
            pixel = qAlpha(pixel) < (bounds.contains(x++, y) ? 1 : dustAlpha) ? 0 : pixel;
        }
    }
    return cell;
}

} // namespace skinsmith
