#include "core/image/placement.h"

#include "core/image/pixel_query.h"
#include "core/image/pixels.h"

namespace skinsmith {

QRect Placement::mapRect(const QRect& area) const {
    constexpr double roundingError = 1e-6;
    const QRectF exact = transform().mapRect(QRectF(area));
    if (area.isEmpty()) {
        return QRect();
    }
    return exact.adjusted(roundingError, roundingError, -roundingError, -roundingError).toAlignedRect();
}

QImage placed(const QImage& source, const Placement& placement, QSize size, Texture texture) {
    if (source.isNull() || size.isEmpty()) {
        return blankImage(size);
    }
    const auto [pixels, plain] = unflipped(source, placement);
    return plain.isExact() ? requireAllocated(pixels.copy({-plain.offset.toPoint(), size}))
                           : resampled(pixels, plain.scale, plain.offset, size, texture);
}

QImage placed(const Frame& source, const Placement& placement, QSize size, Texture texture) {
    if (placement.isExact()) {
        return placed(source.pixels(), placement, size, texture);
    }
    // A soft edge reaches no further than the next pixel, of the source or of the result.
    const QMargins edge(1, 1, 1, 1);
    const QRect art = source.metrics().visible.bounds;
    const QRect area = (placement.mapRect(art + edge) + edge) & QRect({}, size);
    QImage result = blankImage(size);
    if (!art.isEmpty() && !area.isEmpty()) {
        const Placement toArea =
            Placement::movedBy(art.topLeft()).then(placement).then(Placement::movedBy(-area.topLeft()));
        copyPixels(result, area.topLeft(),
                   placed(sharedCrop(source.pixels(), art), toArea, area.size(), texture));
    }
    return result;
}

std::pair<QImage, Placement> unflipped(const QImage& source, const Placement& placement) {
    if (!placement.isFlipped || source.isNull()) {
        return {source, placement};
    }
    return {requireAllocated(source.mirrored(true, false)),
            {placement.scale, placement.offset - QPointF(placement.scale * source.width(), 0)}};
}

QRect artBoundsOf(const Frame& frame) {
    struct Art {
        explicit Art(const Frame& whole) : bounds(findPixels(whole, {.minimumAlpha = dustAlpha}).bounds) {}
        QRect bounds;
    };
    return frame.measured<Art>().bounds;
}

QImage tuckedInto(QImage cell, const QRect& bounds) {
    const Frame frame(cell);
    const int lowest = artBoundsOf(frame).bottom();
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
        const bool isRowInside = y >= bounds.top() && y <= bounds.bottom();
        for (int x = 0; QRgb & pixel : writableRowOf(cell, y)) {
            const bool isInside = isRowInside && x >= bounds.left() && x <= bounds.right();
            if (qAlpha(pixel) < (isInside ? 1 : dustAlpha)) {
                pixel = 0;
            }
            ++x;
        }
    }
    return cell;
}

} // namespace skinsmith
