#include "core/image/defringe.h"

#include "core/image/holes.h"
#include "core/image/keying.h"
#include "core/image/mask.h"
#include "core/image/pixels.h"

#include <array>

namespace skinsmith {
namespace {

constexpr int faintEdgeAlpha = 24;
constexpr std::array<QPoint, 4> fourSides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

int lowestChannel(QRgb pixel) {
    return std::min({qRed(pixel), qGreen(pixel), qBlue(pixel)});
}
int highestChannel(QRgb pixel) {
    return std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)});
}

/// The outline that lies just within a pixel of the edge, if there is a dark one.
std::optional<QRgb> outlineBehind(const PixelReader& picture, QPoint point, int depth) {
    for (const QPoint side : fourSides) {
        for (int in = 1; in <= 2 && qAlpha(picture.at(point - (depth * side))) < faintEdgeAlpha; ++in) {
            if (const QRgb inner = picture.at(point + (in * side));
                qAlpha(inner) >= 200 && highestChannel(inner) < 80) {
                return inner;
            }
        }
    }
    return std::nullopt;
}

QImage withoutPaleHalo(const QImage& source) {
    const PixelReader picture(source);
    QImage result = source.copy();
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb pixel = picture.at({x, y});
            if (qAlpha(pixel) == 0 || lowestChannel(pixel) < 60 ||
                highestChannel(pixel) - lowestChannel(pixel) > 90) {
                continue;
            }
            std::optional<QRgb> outline = outlineBehind(picture, {x, y}, 1);
            if (!outline) {
                outline = outlineBehind(picture, {x, y}, 2);
            }
            if (outline) {
                // It is that outline mixed with the pale ground, and keeps only the outline's share.
                const int alpha = qAlpha(pixel) * std::clamp(235 - qGray(pixel), 0, 175) / 175;
                writableRowOf(result, y)[x] =
                    alpha == 0 ? 0 : qRgba(qRed(*outline), qGreen(*outline), qBlue(*outline), alpha);
            } else if (qAlpha(pixel) < 160 && lowestChannel(pixel) > 140 &&
                       std::ranges::any_of(
                           std::array<QPoint, 4>{{{2, 2}, {2, -2}, {-2, 2}, {-2, -2}}}, [&](QPoint corner) {
                               return std::ranges::any_of(std::array{corner, corner / 2}, [&](QPoint step) {
                                   const QRgb near = picture.at(QPoint(x, y) + step);
                                   return qAlpha(near) >= 200 && highestChannel(near) < 80;
                               });
                           })) {
                writableRowOf(result, y)[x] = 0;
            }
        }
    }
    return result;
}

/// How much more a pixel has of the key's strong channels than of its weak ones.
int keyTintOf(QRgb pixel, QRgb key) {
    int high = 255;
    int low = 0;
    for (const int shift : {0, 8, 16}) {
        const auto level = static_cast<int>((pixel >> shift) & 0xff);
        ((key >> shift) & 0xff) > 127 ? high = std::min(high, level) : low = std::max(low, level);
    }
    return high - low;
}

bool hasTintOfItsOwn(const PixelReader& original, QRgb key) {
    constexpr int depth = 5;
    int inside = 0;
    int own = 0;
    for (int y = 0; y < original.height(); ++y) {
        for (int x = 0; x < original.width(); ++x) {
            const auto isDeep = [&](QPoint side) {
                return qAlpha(original.at(QPoint(x, y) + (depth * side))) >= solidAlpha &&
                       qAlpha(original.at(QPoint(x, y) + (2 * side))) >= solidAlpha;
            };
            if (const QRgb pixel = original.at({x, y});
                qAlpha(pixel) >= solidAlpha && std::ranges::all_of(fourSides, isDeep)) {
                ++inside;
                // The ground mixed with an outline has nothing in the key's weak channels. A pink cheek has.
                own += keyTintOf(pixel, key) > 10 && lowestChannel(pixel) > 25 ? 1 : 0;
            }
        }
    }
    return 200 * own > inside;
}

/// Where the body's inside has next to none of the key's tint, any that there is came from the ground. That
/// reaches gaps and thin limbs, which have no clean inside to go by.
QImage withoutForeignTint(QImage picture, const PixelReader& original, QRgb key) {
    constexpr int tinted = 24;
    if (hasTintOfItsOwn(original, key)) {
        return picture;
    }
    for (int y = 0; y < picture.height(); ++y) {
        const std::span<QRgb> row = writableRowOf(picture, y);
        for (int x = 0; x < original.width(); ++x) {
            QRgb& pixel = row[x];
            const int tint = keyTintOf(pixel, key);
            const auto isNearEdge = [&](QPoint side) {
                return qAlpha(original.at(QPoint(x, y) + (3 * side))) < solidAlpha;
            };
            if (qAlpha(pixel) > 0 && tint > tinted / 3 &&
                (std::ranges::any_of(fourSides, isNearEdge) ||
                 tint > (lowestChannel(pixel) <= 25 ? tinted : 2 * tinted))) {
                const auto level = [&](int (*channel)(QRgb)) {
                    return channel(pixel) - (channel(key) > 127 ? tint : 0);
                };
                const int alpha = qAlpha(pixel) * std::clamp(220 - tint, 0, 180) / 180;
                pixel = alpha == 0 ? 0 : qRgba(level(qRed), level(qGreen), level(qBlue), alpha);
            }
        }
    }
    return picture;
}

/// What lies round a hole is art of nearly the key's colour, and cleaning it would widen the hole.
QImage withHolesAsTheyWere(QImage cleaned, const QImage& original) {
    constexpr int reach = 12;
    const QList<QPoint> holes = Holes(Frame(original)).keyedOut;
    if (holes.isEmpty()) {
        return cleaned;
    }
    const PixelMask kept = grownBy(maskOf(original.size(), holes), reach);
    kept.forEach([&](QPoint point) {
        if (kept[point]) {
            cleaned.setPixel(point, pixelOf(original, point));
        }
    });
    return cleaned;
}

} // namespace

bool isPaleHalo(const PixelReader& picture, QPoint point) {
    const QRgb pixel = picture.at(point);
    return lowestChannel(pixel) >= 140 && highestChannel(pixel) - lowestChannel(pixel) <= 90 &&
           outlineBehind(picture, point, 1);
}

QImage withoutFringe(const QImage& picture, QRgb key) {
    constexpr QRgb magenta = 0xffff00ff;
    const bool isPale = !isSaturated({key});
    const PixelReader original(picture);
    int halo = 0;
    for (int y = 0; y < original.height(); ++y) {
        for (int x = 0; x < original.width(); ++x) {
            halo += qAlpha(original.at({x, y})) >= faintEdgeAlpha && isPaleHalo(original, {x, y}) ? 1 : 0;
        }
    }
    // A few such pixels are highlights.
    const QImage unhaloed = halo > picture.height() / 4 ? withoutPaleHalo(picture) : picture;
    // A pale halo is often what an earlier clean-up left of a magenta ground.
    return withHolesAsTheyWere(
        withoutForeignTint(withoutSpill(unhaloed, key), original, isPale ? magenta : key), picture);
}

} // namespace skinsmith
