#include "core/image/pixel_merge.h"

#include "core/image/pixels.h"

namespace skinsmith {

MergedPixels mergePixels(const QImage& base, const QImage& mine, const QImage& theirs,
                         ConflictWinner winner) {
    const auto looksSame = [](QRgb one, QRgb other) { return one == other || qAlpha(one | other) == 0; };
    MergedPixels merged{mine.copy()};
    for (int y = 0; y < base.height(); ++y) {
        const std::span<const QRgb> before = rowOf(base, y);
        const std::span<const QRgb> after = rowOf(theirs, y);
        const std::span<QRgb> row = writableRowOf(merged.pixels, y);
        for (size_t x = 0; x < row.size(); ++x) {
            if (looksSame(before[x], after[x]) || looksSame(row[x], after[x])) {
                continue;
            }
            const bool isConflict = !looksSame(before[x], row[x]);
            merged.conflicts += static_cast<int>(isConflict);
            if (!isConflict || winner == ConflictWinner::Theirs) {
                row[x] = after[x];
            }
        }
    }
    return merged;
}

} // namespace skinsmith
