#include "core/puppet/ink.h"

#include "core/base/median.h"
#include "core/image/pixels.h"

#include <QtMath>

namespace skinsmith {

Ink inkOf(const QImage& pixels, const PixelMap<float>& depth, double height) {
    constexpr int lightestInk = 90;
    constexpr int leastContrast = 30;
    QList<QList<QRgb>> rings(qCeil(0.045 * height) + 3, {0xffffffff});
    depth.forEach([&](QPoint point) {
        if (const int ring = qRound(depth[point]); ring > 0 && ring < rings.size()) {
            rings[ring].append(pixelOf(pixels, point));
        }
    });
    const auto colourAt = [&](qsizetype ring) {
        return middleBy(rings[ring], [](QRgb pixel) { return qGray(pixel); });
    };
    const QRgb edge = colourAt(2);
    for (qsizetype ring = 3; ring < rings.size() && qGray(edge) < lightestInk; ++ring) {
        if (qGray(colourAt(ring)) > qGray(edge) + leastContrast) {
            return {edge | 0xff000000, static_cast<double>(ring - 1)};
        }
    }
    return {};
}

} // namespace skinsmith
