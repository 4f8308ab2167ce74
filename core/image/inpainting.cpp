#include "core/image/inpainting.h"

#include "core/image/pixels.h"

#include <QVector3D>

namespace skinsmith {

QImage inpainted(QImage picture, const PixelMask& hole, const PixelMask& known) {
    constexpr int smoothings = 24;
    PixelMask isSet = known;
    const auto meanRound = [&](QPoint point, int reach) {
        QVector3D sum;
        float count = 0;
        for (const QPoint step : sideSteps) {
            if (const QPoint other = point + (reach * step); isSet.at(other)) {
                const QRgb pixel = rowOf(picture, other.y())[other.x()];
                sum += QVector3D(qRed(pixel), qGreen(pixel), qBlue(pixel));
                ++count;
            }
        }
        return count > 0 ? std::optional(qRgb(qRound(sum.x() / count), qRound(sum.y() / count),
                                              qRound(sum.z() / count)))
                         : std::nullopt;
    };
    const PixelMap<float> distance = distanceTo(known);
    QList<QPoint> points;
    hole.forEach([&](QPoint point) {
        if (hole[point] && !known[point]) {
            points.append(point);
        }
    });
    std::ranges::stable_sort(points, {}, [&](QPoint point) { return distance[point]; });
    // The first pass fills it from its edge inward. The rest smooth that, from coarse to fine.
    for (int pass = 0; pass <= smoothings; ++pass) {
        for (const QPoint point : std::as_const(points)) {
            if (const std::optional<QRgb> mean =
                    meanRound(point, pass == 0 ? 1
                                               : std::clamp(static_cast<int>(distance[point]), 1,
                                                            1 + ((smoothings - pass) / 3)))) {
                writableRowOf(picture, point.y())[point.x()] = *mean;
                isSet[point] = true;
            }
        }
    }
    return picture;
}

} // namespace skinsmith
