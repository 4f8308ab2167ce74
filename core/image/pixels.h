#pragma once

#include <QImage>

#include <algorithm>
#include <span>

/// Helpers for straight Format_ARGB32 images. None of them loses the colour under alpha 0.
namespace skinsmith {

constexpr int visibleAlpha = 1;
constexpr int solidAlpha = 128;

inline std::span<const QRgb> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<size_t>(image.width())};
}

inline QRgb pixelOf(const QImage& image, QPoint point) {
    return rowOf(image, point.y())[point.x()];
}

inline std::span<QRgb> writableRowOf(QImage& image, int y) {
    return {reinterpret_cast<QRgb*>(image.scanLine(y)), static_cast<size_t>(image.width())};
}

/// Row after row, for an image that is not a shared crop. Unlike rows that are asked for one by one, threads
/// can write to it at once.
inline std::span<QRgb> writablePixelsOf(QImage& image) {
    return {reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb)};
}

constexpr bool hidesColour(QRgb pixel) {
    return qAlpha(pixel) == 0 && pixel != 0;
}

constexpr bool looksEqual(QRgb one, QRgb other) {
    return one == other || qAlpha(one | other) == 0;
}

/// The largest difference in red, green or blue.
constexpr int colourGap(QRgb one, QRgb other) {
    return std::max(
        {qAbs(qRed(one) - qRed(other)), qAbs(qGreen(one) - qGreen(other)), qAbs(qBlue(one) - qBlue(other))});
}

/// Throws for a null image. That is what Qt gives when memory runs out, and it would pass for an empty frame.
QImage requireAllocated(QImage image);

/// Its pixels are not set.
QImage allocateImage(QSize size, QImage::Format format = QImage::Format_ARGB32);

/// A new image whose pixels are `convert` of the source's.
template <typename Convert>
QImage mapPixels(const QImage& source, const Convert& convert) {
    QImage result = allocateImage(source.size());
    for (int y = 0; y < result.height(); ++y) {
        const std::span<const QRgb> from = rowOf(source, y);
        std::transform(from.begin(), from.end(), writableRowOf(result, y).begin(), convert);
    }
    return result;
}

/// Wholly transparent.
QImage blankImage(QSize size);

/// The part of `sheet` in `area`, sharing its memory until either is written to.
QImage sharedCrop(const QImage& sheet, const QRect& area);

/// Copies all of `source` into `target` at `corner`, value for value.
void copyPixels(QImage& target, QPoint corner, const QImage& source);

/// Where the corner of something of one size lies when it shares its bottom centre with `outer`.
constexpr QPoint bottomCentreOffset(QSize inner, QSize outer) {
    return {(outer.width() - inner.width()) / 2, outer.height() - inner.height()};
}

/// `image` on a clear canvas that is no smaller.
QImage onBottomCentre(const QImage& image, QSize canvas);

bool hasTransparency(const QImage& image);

/// Equal wherever something can be seen.
bool looksIdentical(const QImage& first, const QImage& second);

} // namespace skinsmith
