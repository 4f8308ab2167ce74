#include "core/image/frame.h"

#include "core/base/vectorised.h"
#include "core/image/pixel_scan.h"

namespace skinsmith {
namespace {

constexpr auto isVisible = [](QRgb pixel) { return qAlpha(pixel) >= visibleAlpha; };
constexpr auto isSolid = [](QRgb pixel) { return qAlpha(pixel) >= solidAlpha; };
constexpr auto isHiddenColour = [](QRgb pixel) { return hidesColour(pixel); };

/// A lying body whose lowest part is all to one side, as a tail that hangs down, would tip over on that.
bool bearsTheWeight(const QRect& feet, const QRect& body) {
    const int aside = std::abs(feet.left() + feet.right() - body.left() - body.right()) / 2;
    return body.width() <= body.height() || 4 * aside <= feet.width();
}

QRect feetOf(const QImage& pixels, const QRect& body) {
    constexpr int fewestFootRows = 4;
    const int fewest = std::min(body.height(), std::max(fewestFootRows, body.height() / 10));
    PixelSet feet;
    QRect lowest;
    for (int rows = 1; rows <= std::max(fewest, body.height() / 4); ++rows) {
        const int y = body.bottom() + 1 - rows;
        addMatches(feet, rowOf(pixels, y), y, isSolid);
        if (rows >= fewest && bearsTheWeight(feet.bounds, body)) {
            return feet.bounds;
        }
        lowest = rows == fewest ? feet.bounds : lowest;
    }
    return lowest;
}

SKINSMITH_VECTORISED FrameMetrics measure(const QImage& pixels) {
    FrameMetrics metrics;
    for (int y = 0; y < pixels.height(); ++y) {
        const std::span<const QRgb> row = rowOf(pixels, y);
        // Written as comparisons, these become branches, and the loop is no longer vectorised.
        static_assert(visibleAlpha == 1 && solidAlpha == 128);
        int visible = 0;
        int solid = 0;
        int hidden = 0;
        for (const QRgb pixel : row) {
            const QRgb shows = ((pixel >> 24) + 0xff) >> 8;
            const QRgb hasColour = ((pixel & RGB_MASK) + RGB_MASK) >> 24;
            visible += static_cast<int>(shows);
            solid += static_cast<int>(pixel >> 31);
            hidden += static_cast<int>(hasColour & ~shows);
        }
        addCounted(metrics.visible, visible, row, y, isVisible);
        addCounted(metrics.solid, solid, row, y, isSolid);
        addCounted(metrics.hiddenColour, hidden, row, y, isHiddenColour);
    }

    metrics.feet = feetOf(pixels, metrics.solid.bounds);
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
