#include "core/import/seams.h"

#include "core/image/mask.h"
#include "core/image/pixels.h"

namespace skinsmith {
namespace {

constexpr int widestSeam = 2;

bool isSeamColour(QRgb pixel) {
    const int gray = qGray(pixel);
    return qAlpha(pixel) > 0 && gray > 100 && colourGap(pixel, qRgb(gray, gray, gray)) < 16;
}

/// Whether a seam runs on past the point, with clear pixels on both sides of it along `across`.
bool isCrossedBySeam(const QImage& strip, QPoint point, QPoint across) {
    const QPoint along(across.y(), across.x());
    const auto isClear = [&](QPoint other) {
        return !strip.valid(other) || qAlpha(pixelOf(strip, other)) == 0;
    };
    return isSeamColour(pixelOf(strip, point)) && isClear(point - across) &&
           isClear(point + (widestSeam * across)) && !isClear(point + (3 * along)) &&
           !isClear(point - (3 * along));
}

/// Whiskers and hairs are a few, and do not run both ways all over the picture.
bool hasWeb(const QImage& strip) {
    constexpr int lines = 16;
    constexpr int widestApart = 110;
    return std::ranges::all_of(std::array{QPoint(1, 0), QPoint(0, 1)}, [&](QPoint across) {
        const QPoint size(strip.width(), strip.height());
        const QPoint along(across.y(), across.x());
        int crossings = 0;
        for (int line = 0; line < lines; ++line) {
            const QPoint start = along * (QPoint::dotProduct(size, along) * ((2 * line) + 1) / (2 * lines));
            for (int step = 0; step < QPoint::dotProduct(size, across); ++step) {
                crossings += isCrossedBySeam(strip, start + (step * across), across) ? 1 : 0;
            }
        }
        return crossings > lines && crossings * widestApart > lines * QPoint::dotProduct(size, across);
    });
}

} // namespace

bool eraseSeams(QImage& strip) {
    if (!hasWeb(strip)) {
        return false;
    }
    const PixelMask grey(strip.size(), [&](QPoint point) { return isSeamColour(pixelOf(strip, point)); });
    const PixelMask thick = opened(depthIn(grey), widestSeam + 0.5);
    // A glint is thin and grey too, but does not reach the clear ground.
    const PixelMask erased =
        reachedFrom({strip.size(), [&](QPoint point) { return grey[point] && !thick[point]; }},
                    rimOf({strip.size(), [&](QPoint point) { return qAlpha(pixelOf(strip, point)) > 0; }}),
                    Joined::ByCorners);
    erased.forEach([&](QPoint point) {
        if (erased[point]) {
            strip.setPixel(point, 0);
        }
    });
    return true;
}

} // namespace skinsmith
