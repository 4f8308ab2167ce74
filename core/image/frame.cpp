#include "core/image/frame.h"

#include "core/base/vectorised.h"
#include "core/image/pixel_scan.h"

namespace skinsmith {
namespace {

constexpr auto isVisible = [](QRgb pixel) { return qAlpha(pixel) >= visibleAlpha; };
constexpr auto isSolid = [](QRgb pixel) { return qAlpha(pixel) >= solidAlpha; };
constexpr auto isHiddenColour = [](QRgb pixel) { return hidesColour(pixel); };

SKINSMITH_VECTORISED FrameMetrics measure(const QImage& pixels) {
    FrameMetrics metrics;
    for (int y = 0; y < pixels.height(); ++y) {
        const std::span<const QRgb> row = rowOf(pixels, y);
        // With no branch in it, this loop vectorises.
        int visible = 0;
        int solid = 0;
        int blank = 0;
        for (const QRgb pixel : row) {
            visible += isVisible(pixel) ? 1 : 0;
            solid += isSolid(pixel) ? 1 : 0;
            blank += pixel == 0 ? 1 : 0;
        }
        addCounted(metrics.visible, visible, row, y, isVisible);
        addCounted(metrics.solid, solid, row, y, isSolid);
        addCounted(metrics.hiddenColour, pixels.width() - visible - blank, row, y, isHiddenColour);
    }

    constexpr int fewestFootRows = 4;
    const QRect body = metrics.solid.bounds;
    const int footRows = std::min(body.height(), std::max(fewestFootRows, body.height() / 10));
    PixelSet feet;
    for (int y = body.bottom() + 1 - footRows; y <= body.bottom(); ++y) {
        addMatches(feet, rowOf(pixels, y), y, isSolid);
    }
    metrics.feet = feet.bounds;
    return metrics;
}

} // namespace

std::optional<QPointF> FrameMetrics::contactPoint() const {
    if (feet.isEmpty()) {
        return std::nullopt;
    }
    return QPointF(feet.x() + (feet.width() / 2.0), feet.y() + feet.height());
}

Frame::Frame(QImage pixels) : m_pixels(std::move(pixels)), m_metrics(measure(m_pixels)) {
    Q_ASSERT(m_pixels.format() == QImage::Format_ARGB32);
}

} // namespace skinsmith
