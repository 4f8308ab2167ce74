#include "core/image/grey_ground.h"

#include "core/image/mask.h"
#include "core/image/pixels.h"

namespace skinsmith {
namespace {

/// Art whose parts are parted by black lines had such a line round it too.
QImage withOutlineRestored(QImage art, const QImage& picture, const ChromaKey& key) {
    const PixelMask solid = solidMaskOf(art);
    const PixelMap<float> depth = depthIn(solid);
    const QList<QPoint> rim = rimOf(solid);
    const auto isInk = [&](QPoint point) {
        return colourGap(pixelOf(picture, point), key.colour) < key.noise + 45;
    };
    const auto hasInkNear = [&](QPoint point) {
        return isInk(point) && std::ranges::any_of(sideSteps, [&](QPoint step) {
                   return depth.at(point + step) > 1.5F && isInk(point + step);
               });
    };
    if (2 * std::ranges::count_if(rim, hasInkNear) > rim.size()) {
        return art;
    }
    // Those lines are as black as the ground, and so are cracks between the pieces.
    const double widest = std::max(2.0, 0.015 * boundsOf(solid).height());
    const PixelMap<float> distance = distanceTo(solid);
    const PixelMap<float> fromOpen =
        distanceTo({art.size(), [&](QPoint point) { return distance[point] > widest; }});
    const PixelMask cracks(art.size(),
                           [&](QPoint point) { return !solid[point] && fromOpen[point] > widest + 1; });
    if (areaOf(cracks) < 0.012 * areaOf(solid)) {
        return art;
    }
    const double width =
        std::clamp(2.0 * areaOf(cracks) / static_cast<double>(rimOf(cracks).size()), 1.0, 2 * widest);
    distance.forEach([&](QPoint point) {
        const double cover = cracks[point] ? 1 : std::clamp(width + 1 - distance[point], 0.0, 1.0);
        if (cover > 0) {
            art.setPixel(point, (pixelOf(picture, point) & RGB_MASK) |
                                    (static_cast<QRgb>(qRound(255 * cover)) << 24));
        }
    });
    return art;
}

} // namespace

bool isEvenGround(const QImage& picture, const ChromaKey& key) {
    constexpr int roughest = 6;
    constexpr int samples = 64;
    // Light that changes leaves much that is near the key and is not it.
    int near = 0;
    int exact = 0;
    for (int index = 0; index < samples * samples; ++index) {
        const int gap = colourGap(picture.pixel(index % samples * picture.width() / samples,
                                                index / samples * picture.height() / samples),
                                  key.colour);
        near += gap <= 40 ? 1 : 0;
        exact += gap <= roughest ? 1 : 0;
    }
    return key.noise <= roughest && 4 * exact >= 3 * near;
}

QImage keyedOutOfGrey(const QImage& picture, ChromaKey key) {
    constexpr int faintRing = 2;
    constexpr int darkest = 24;
    if (qGray(key.colour) < darkest) {
        return withOutlineRestored(keyedOut(picture, key), picture, key);
    }
    key.noise = std::max(key.noise, faintRing);
    return keyedOut(picture, key);
}

bool isLineArt(const QImage& art, QRgb ground) {
    constexpr int smallest = 200;
    if (qGray(ground) < 128 || std::min(art.width(), art.height()) < smallest) {
        return false;
    }
    const QImage small = art.scaled(400, 400, Qt::KeepAspectRatio).convertToFormat(QImage::Format_ARGB32);
    const PixelMask inked(small.size(), [&](QPoint point) {
        return qAlpha(pixelOf(small, point)) >= solidAlpha && colourGap(pixelOf(small, point), ground) > 20;
    });
    const PixelMap<float> depth = depthIn(inked);
    return 10 * std::ranges::count_if(depth.values(), [](float each) { return each > 3; }) < areaOf(inked);
}

} // namespace skinsmith
