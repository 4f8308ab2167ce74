#include "core/edit/healing.h"

#include "core/edit/ink.h"
#include "core/image/inpainting.h"
#include "core/image/pixels.h"
#include "core/match/colour_set.h"

namespace skinsmith {

namespace {

/// Wide enough to show which way a line runs into the hole.
constexpr int ringWidth = 3;

QRgb pixelOrClear(const QImage& pixels, QPoint point) {
    return pixels.valid(point) ? pixelOf(pixels, point) : 0;
}

QList<QPoint> someOf(const PixelMask& mask) {
    constexpr int wanted = 250;
    const int every = 1 + (areaOf(mask) / wanted);
    QList<QPoint> points;
    int count = 0;
    mask.forEach([&](QPoint point) {
        if (mask[point] && count++ % every == 0) {
            points.append(point);
        }
    });
    return points;
}

/// How far away that patch is. `smooth` has the hole filled with no detail.
std::optional<QPoint> bestPatchFor(const QImage& pixels, const PixelMask& hole, const PixelMask& ring,
                                   const QImage& smooth) {
    // A patch that brings a mark of its own is worse than one whose rim fits a little less well.
    constexpr double detailWeight = 0.4;
    constexpr int leastReach = 24;
    constexpr int stepsEachWay = 40;
    const QList<QPoint> round = someOf(ring);
    const QList<QPoint> inside = someOf(hole);
    const auto meanGap = [&](const QList<QPoint>& points, const QImage& wanted, QPoint offset) {
        double sum = 0;
        for (const QPoint point : points) {
            const int gap = visibleGap(pixelOf(wanted, point), pixelOrClear(pixels, point + offset));
            sum += gap * gap;
        }
        return sum / static_cast<double>(points.size());
    };
    const QRect box = boundsOf(hole);
    const int reach = leastReach + std::max(box.width(), box.height());
    const int step = std::max(1, reach / stepsEachWay);
    std::optional<QPoint> best;
    double least = std::numeric_limits<double>::max();
    for (int y = -reach / step * step; y <= reach; y += step) {
        for (int x = -reach / step * step; x <= reach; x += step) {
            const QPoint offset(x, y);
            if (std::ranges::any_of(inside, [&](QPoint point) { return hole.at(point + offset); })) {
                continue;
            }
            const double cost = meanGap(round, pixels, offset) +
                                (detailWeight * meanGap(inside, smooth, offset)) + offset.manhattanLength();
            if (cost < least) {
                least = cost;
                best = offset;
            }
        }
    }
    return best;
}

} // namespace

QImage healed(const QImage& pixels, const PixelMask& hole, Texture texture) {
    const PixelMask grown = grownBy(hole, ringWidth);
    const PixelMask ring(hole.size(), [&](QPoint point) { return grown[point] && !hole[point]; });
    if (areaOf(ring) == 0) {
        return pixels;
    }
    const PixelMask known(hole.size(), [&](QPoint point) {
        return ring[point] && qAlpha(pixelOf(pixels, point)) >= solidAlpha;
    });
    // With nothing solid round it, the mark floats, and healing it leaves nothing.
    QImage smooth = areaOf(known) > 0 ? inpainted(pixels, hole, known) : blankImage(pixels.size());
    const std::optional<QPoint> offset = bestPatchFor(pixels, hole, ring, smooth);
    if (!offset) {
        return smooth;
    }
    QImage patch = pixels.copy({*offset, pixels.size()});
    if (texture == Texture::PixelArt || areaOf(known) == 0) {
        return patch;
    }
    // The patch keeps its detail, and takes the light and colour of its new place.
    const QImage smoothPatch = inpainted(patch, hole, known);
    hole.forEach([&](QPoint point) {
        if (!hole[point]) {
            return;
        }
        QRgb& pixel = writableRowOf(patch, point.y())[point.x()];
        const auto level = [&](int (*channel)(QRgb)) {
            return std::clamp(channel(pixel) + channel(pixelOf(smooth, point)) -
                                  channel(pixelOf(smoothPatch, point)),
                              0, 255);
        };
        pixel = withAlphaOf(qRgb(level(qRed), level(qGreen), level(qBlue)), qAlpha(pixel));
    });
    return patch;
}

} // namespace skinsmith
