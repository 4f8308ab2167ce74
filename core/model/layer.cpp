#include "core/model/layer.h"

#include "core/image/changed_area.h"
#include "core/image/pixels.h"

namespace skinsmith {

Cel Cel::cropped(const QImage& pixels, QPoint corner) {
    QRect bounds;
    const std::vector<QRgb> clear(pixels.width());
    for (int y = 0; y < pixels.height(); ++y) {
        bounds |= changeInRow(clear, rowOf(pixels, y), y);
    }
    return bounds.isEmpty() ? Cel() : Cel{StoredImage(pixels.copy(bounds)), corner + bounds.topLeft()};
}

} // namespace skinsmith
