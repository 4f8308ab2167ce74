#pragma once

#include "core/model/layer.h"

#include <functional>
#include <span>

namespace skinsmith {

/// The stretch of one row that differs between two cels. Outside its rectangle, a cel is clear.
struct RowDifference {
    QPoint start;
    std::span<const QRgb> before;
    std::span<const QRgb> after;
};

/// From the top down. It copies neither cel, since that would hold the brush up.
void forEachChangedRow(const Cel& before, const Cel& after,
                       const std::function<void(const RowDifference&)>& take);

} // namespace skinsmith
