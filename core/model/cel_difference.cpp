#include "core/model/cel_difference.h"

#include "core/image/changed_area.h"
#include "core/image/pixels.h"

namespace skinsmith {

void forEachChangedRow(const Cel& before, const Cel& after,
                       const std::function<void(const RowDifference&)>& take) {
    const QRect both = before.rect() | after.rect();
    const auto rowIn = [&](const Cel& cel, int y, std::vector<QRgb>& padded) -> std::span<const QRgb> {
        const QRect own = cel.rect();
        const std::span<const QRgb> row = y >= own.top() && y <= own.bottom()
                                              ? rowOf(cel.image.pixels(), y - own.top())
                                              : std::span<const QRgb>();
        if (std::ssize(row) == both.width()) {
            return row;
        }
        padded.assign(both.width(), 0);
        std::ranges::copy(row, padded.begin() + (row.empty() ? 0 : own.left() - both.left()));
        return padded;
    };
    std::array<std::vector<QRgb>, 2> padding;
    for (int y = both.top(); y <= both.bottom(); ++y) {
        const std::span<const QRgb> old = rowIn(before, y, padding[0]);
        const std::span<const QRgb> fresh = rowIn(after, y, padding[1]);
        if (const QRect change = changeInRow(old, fresh, y); !change.isNull()) {
            take({{both.left() + change.x(), y},
                  old.subspan(change.x(), change.width()),
                  fresh.subspan(change.x(), change.width())});
        }
    }
}

} // namespace skinsmith
