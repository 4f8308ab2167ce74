#include "core/model/layer.h"

#include "core/image/pixels.h"

namespace skinsmith {

Cel Cel::cropped(const QImage& pixels, QPoint corner) {
    QRect bounds;
    const auto isUsed = [](QRgb pixel) { return pixel != 0; };
    for (int y = 0; y < pixels.height(); ++y) {
        const std::span<const QRgb> row = rowOf(pixels, y);
        if (const auto first = std::ranges::find_if(row, isUsed); first != row.end()) {
            const auto end = std::find_if(row.rbegin(), row.rend(), isUsed).base();
            bounds |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    return bounds.isEmpty() ? Cel() : Cel{StoredImage(pixels.copy(bounds)), corner + bounds.topLeft()};
}

} // namespace skinsmith
