#include "core/puppet/pixel_map.h"

#include "core/image/pixels.h"

#include <QVector3D>

#include <numbers>

namespace skinsmith {

Shape solidShapeOf(const QImage& picture) {
    return {picture.size(),
            [&](QPoint point) { return qAlpha(rowOf(picture, point.y())[point.x()]) >= solidAlpha; }};
}

PixelMap<float> distanceTo(const Shape& shape) {
    constexpr float far = 1e6;
    constexpr float diagonal = std::numbers::sqrt2_v<float>;
    PixelMap<float> distance(shape.size(), [&](QPoint point) { return shape[point] != 0 ? 0 : far; });
    const QPoint last(shape.size().width() - 1, shape.size().height() - 1);
    for (const int way : {1, -1}) {
        distance.forEach([&](QPoint forwards) {
            const QPoint point = way > 0 ? forwards : last - forwards;
            const auto from = [&](int x, int y) { return distance.at(point - (way * QPoint(x, y)), far); };
            distance[point] = std::min({distance[point], from(1, 0) + 1, from(0, 1) + 1,
                                        from(1, 1) + diagonal, from(-1, 1) + diagonal});
        });
    }
    return distance;
}

PixelMap<float> depthIn(const Shape& shape) {
    PixelMap<float> depth = distanceTo({shape.size(), [&](QPoint point) { return shape[point] == 0; }});
    depth.forEach([&](QPoint point) {
        depth[point] = std::min(
            depth[point],
            static_cast<float>(std::min({point.x() + 1, point.y() + 1, shape.size().width() - point.x(),
                                         shape.size().height() - point.y()})));
    });
    return depth;
}

Shape opened(const PixelMap<float>& depth, double radius) {
    const PixelMap<float> distance =
        distanceTo({depth.size(), [&](QPoint point) { return depth[point] > radius; }});
    return {depth.size(), [&](QPoint point) { return depth[point] > 0 && distance[point] <= radius + 1.5; }};
}

double symmetryOf(const Shape& shape) {
    double sum = 0;
    int area = 0;
    int shared = 0;
    shape.forEach([&](QPoint point) {
        sum += shape[point] != 0 ? point.x() : 0;
        area += shape[point] != 0 ? 1 : 0;
    });
    const int twiceMiddle = qRound(2 * sum / std::max(1, area));
    shape.forEach([&](QPoint point) {
        shared += shape[point] != 0 && shape.at({twiceMiddle - point.x(), point.y()}) != 0 ? 1 : 0;
    });
    return 1.0 * shared / std::max(1, area);
}

QList<Parts::Part> piecesOf(const Shape& shape) {
    QList<Parts::Part> pieces = partsWhere({{}, shape.size()}, 1, [&](int y, std::span<char> flags) {
        std::copy_n(&shape[{0, y}], flags.size(), flags.begin());
    });
    std::ranges::stable_sort(pieces, std::greater(),
                             [](const Parts::Part& piece) { return piece.pixels.count; });
    return pieces;
}

QImage inpainted(QImage picture, const Shape& hole, const Shape& known) {
    constexpr int smoothings = 24;
    Shape isSet = known;
    const auto meanRound = [&](QPoint point, int reach) {
        QVector3D sum;
        float count = 0;
        for (const QPoint step : sideSteps) {
            if (const QPoint other = point + (reach * step); isSet.at(other) != 0) {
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
        if (hole[point] != 0 && known[point] == 0) {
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
                isSet[point] = 1;
            }
        }
    }
    return picture;
}

} // namespace skinsmith
