#include "core/model/part_maps.h"

#include <QtMath>

#include <algorithm>

namespace skinsmith {

WeightMap WeightMap::over(const QRectF& area, const std::function<JointWeights(QPointF)>& weightsAt) {
    WeightMap map{area};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const JointWeights weights =
                weightsAt(area.topLeft() + (QPointF(x * area.width(), y * area.height()) / (side - 1)));
            for (const double weight :
                 {weights.first, weights.middle, weights.end, weights.look, weights.twist}) {
                map.values.append(static_cast<char>(qRound(255 * std::clamp(weight, 0.0, 1.0))));
            }
        }
    }
    return map;
}

JointWeights WeightMap::at(QPointF point) const {
    if (values.isEmpty()) {
        return {};
    }
    const double x = std::clamp((point.x() - area.x()) / area.width(), 0.0, 1.0) * (side - 1);
    const double y = std::clamp((point.y() - area.y()) / area.height(), 0.0, 1.0) * (side - 1);
    const int left = std::min(static_cast<int>(x), side - 2);
    const int top = std::min(static_cast<int>(y), side - 2);
    const auto weightOf = [&](int channel) {
        const auto along = [&](int row) {
            const int index = (channels * ((row * side) + left)) + channel;
            const double first = static_cast<quint8>(values[index]);
            return first + ((static_cast<quint8>(values[index + channels]) - first) * (x - left));
        };
        const double upper = along(top);
        return (upper + ((along(top + 1) - upper) * (y - top))) / 255;
    };
    return {weightOf(0), weightOf(1), weightOf(2), weightOf(3), weightOf(4)};
}

bool PartRegion::contains(QPointF point) const {
    const QPointF inGrid = (point / pitch) - QPointF(0.5, 0.5);
    const QPoint corner(qFloor(inGrid.x()), qFloor(inGrid.y()));
    const QPointF share = inGrid - corner;
    const auto along = [&](QPoint left) {
        return (cells.at(left) ? 1 - share.x() : 0) + (cells.at(left + QPoint(1, 0)) ? share.x() : 0);
    };
    return (along(corner) * (1 - share.y())) + (along(corner + QPoint(0, 1)) * share.y()) >= 0.5;
}

} // namespace skinsmith
