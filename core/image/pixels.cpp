#include "core/image/pixels.h"

#include <memory>

namespace skinsmith {

QImage sharedCrop(const QImage& sheet, const QRect& area) {
    Q_ASSERT(sheet.rect().contains(area) && sheet.format() == QImage::Format_ARGB32);
    const auto* firstPixel = reinterpret_cast<const uchar*>(&rowOf(sheet, area.y())[area.x()]);
    // The crop owns a handle on the sheet, and drops it with its own last copy.
    const auto dropHandle = [](void* handle) { std::default_delete<QImage>()(static_cast<QImage*>(handle)); };
    return {firstPixel,
            area.width(),
            area.height(),
            sheet.bytesPerLine(),
            sheet.format(),
            dropHandle,
            std::make_unique<QImage>(sheet).release()};
}

void copyPixels(QImage& target, QPoint corner, const QImage& source) {
    Q_ASSERT(target.rect().contains(QRect(corner, source.size())));
    for (int y = 0; y < source.height(); ++y) {
        std::ranges::copy(rowOf(source, y), writableRowOf(target, corner.y() + y).begin() + corner.x());
    }
}

bool hasTransparency(const QImage& image) {
    for (int y = 0; y < image.height(); ++y) {
        QRgb common = 0xffffffff;
        for (const QRgb pixel : rowOf(image, y)) {
            common &= pixel;
        }
        if (qAlpha(common) < 255) {
            return true;
        }
    }
    return false;
}

bool looksIdentical(const QImage& first, const QImage& second) {
    if (first.size() != second.size()) {
        return false;
    }
    for (int y = 0; y < first.height(); ++y) {
        const std::span<const QRgb> one = rowOf(first, y);
        const std::span<const QRgb> other = rowOf(second, y);
        // Most rows that look alike have the same bytes, which is far quicker to see.
        if (!std::equal(one.data(), one.data() + one.size(), other.data()) &&
            !std::ranges::equal(one, other, looksEqual)) {
            return false;
        }
    }
    return true;
}

QImage requireAllocated(QImage image) {
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    return image;
}

QImage allocateImage(QSize size, QImage::Format format) {
    return size.isEmpty() ? QImage() : requireAllocated(QImage(size, format));
}

QImage blankImage(QSize size) {
    QImage image = allocateImage(size);
    image.fill(0);
    return image;
}

QImage onBottomCentre(const QImage& image, QSize canvas) {
    if (image.size() == canvas) {
        return image;
    }
    QImage result = blankImage(canvas);
    copyPixels(result, bottomCentreOffset(image.size(), canvas), image);
    return result;
}

} // namespace skinsmith
