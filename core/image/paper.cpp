#include "core/image/paper.h"

#include "core/base/median.h"
#include "core/image/inpainting.h"
#include "core/image/outline_gaps.h"
#include "core/image/pixels.h"
#include "core/image/resample.h"

#include <QtMath>

namespace skinsmith {
namespace {

/// As a share of how light it is there, so that a line in shadow counts as much.
PixelMap<float> edgesIn(const QImage& picture) {
    const QRect inner = picture.rect().adjusted(2, 2, -2, -2);
    // A third of the way to the next pixel takes off grain, and keeps a fine line.
    const QImage calm = smoothlyScaled(smoothlyScaled(picture, picture.size() * 0.75), picture.size());
    return {picture.size(), [&](QPoint point) {
                if (!inner.contains(point)) {
                    return 0.0F;
                }
                // A shadow's edge is a ramp, which has no bend. A line or a sharp edge has one.
                const QRgb own = pixelOf(calm, point);
                int most = 0;
                int lightest = qGray(own);
                for (const QPoint step : {QPoint(2, 0), QPoint(0, 2), QPoint(2, 2), QPoint(2, -2)}) {
                    const QRgb one = pixelOf(calm, point + step);
                    const QRgb other = pixelOf(calm, point - step);
                    most = std::max(most, colourGap(own, ((one & 0xfefefe) + (other & 0xfefefe)) / 2));
                    lightest = std::max({lightest, qGray(one), qGray(other)});
                }
                return 255.0F * static_cast<float>(most) / static_cast<float>(std::max(120, lightest));
            }};
}

/// Faint edges count only where they go on from plain ones. Nothing if the ground is too rough.
std::optional<PixelMask> linesIn(const QImage& picture, const PixelMask& page) {
    constexpr double roughest = 7;
    const PixelMap<float> edges = edgesIn(picture);
    const PixelMap<float> depth = depthIn(page);
    const double margin = 0.06 * std::min(picture.width(), picture.height());
    QList<float> ofGround{0};
    edges.forEach([&](QPoint point) {
        if (depth[point] > 2 && depth[point] < margin + 3) {
            ofGround.append(edges[point]);
        }
    });
    const double grain = medianOf(ofGround);
    if (grain > roughest) {
        return std::nullopt;
    }
    const double faint = 3 + (2 * grain);
    QList<QPoint> points;
    for (const Parts::Part& piece :
         piecesOf({picture.size(), [&](QPoint point) { return page[point] && edges[point] > faint; }})) {
        const QList<QPoint> own = piece.points();
        if (std::ranges::count_if(own, [&](QPoint point) { return edges[point] > 2 * faint; }) > 6) {
            points += own;
        }
    }
    // The two bends of a sharp edge have a level strip between them.
    const PixelMask grown = grownBy(maskOf(picture.size(), points), 1);
    return PixelMask(picture.size(), [&](QPoint point) { return grown[point] && page[point]; });
}

/// The colour of the ground everywhere, under the art too.
QImage groundOf(const QImage& picture, const PixelMask& bare) {
    constexpr int pitch = 4;
    const QImage small = smoothlyScaled(picture, picture.size() / pitch);
    const PixelMap<float> depth = depthIn(bare);
    const PixelMask known(small.size(),
                          [&](QPoint point) { return depth.at((point * pitch) + QPoint(2, 2)) > pitch; });
    return smoothlyScaled(inpainted(small, inverted(known), known), picture.size());
}

/// The share of the mask's pixels for which it holds.
template <typename Holds>
double shareOf(const PixelMask& mask, const Holds& holds) {
    return 1.0 * areaOf({mask.size(), [&](QPoint point) { return mask[point] && holds(point); }}) /
           std::max(1, areaOf(mask));
}

struct Separation {
    PixelMask outside;
    QImage ground;
    /// Nothing in it is lighter than its ground, so it was drawn on that, and shares its light.
    bool isDrawnOnGround = false;
    /// Most of it is bare ground within lines.
    bool isLineArt = false;
};

std::optional<Separation> separated(const QImage& picture, const PixelMask& page) {
    constexpr int plainGap = 30;
    const std::optional<PixelMask> lines = linesIn(picture, page);
    if (!lines) {
        return std::nullopt;
    }
    const QRect drawn = boundsOf(*lines);
    const PixelMask closed = outsideOf(*lines, 0.07 * std::min(drawn.height(), 2 * drawn.width()));
    const PixelMask bare(picture.size(), [&](QPoint point) { return closed[point] && page[point]; });
    if (areaOf(bare) < 0.1 * areaOf(page)) {
        return std::nullopt;
    }
    const QImage ground = groundOf(picture, bare);
    const PixelMask inside = inverted(closed);
    // In coloured art, a pocket of the ground is a gap between two limbs.
    const bool isLineArt = shareOf(inside, [&](QPoint point) {
                               return colourGap(pixelOf(picture, point), pixelOf(ground, point)) < plainGap;
                           }) > 0.45;
    const double lighter = shareOf(inside, [&](QPoint point) {
        return qGray(pixelOf(picture, point)) > qGray(pixelOf(ground, point)) + plainGap;
    });
    const double bright = shareOf(bare, [&](QPoint point) { return qGray(pixelOf(ground, point)) > 90; });
    return Separation{isLineArt ? closed : outsideOf(*lines, 0), ground, lighter < 0.03 && bright > 0.5,
                      isLineArt};
}

/// As it would be on white paper in even light.
QRgb evenlyLit(QRgb pixel, QRgb ground) {
    constexpr int paperWhite = 244;
    const auto level = [&](int own, int paper) {
        return std::min(255, own * std::max(paperWhite, paper) / std::max(1, paper));
    };
    return qRgb(level(qRed(pixel), qRed(ground)), level(qGreen(pixel), qGreen(ground)),
                level(qBlue(pixel), qBlue(ground)));
}

/// Edges were found a little wide. This takes off the ground that they took in, as far as the first line.
PixelMask withoutHalo(const PixelMask& outside, const PixelMap<int>& ink, int reach) {
    const auto strongestNear = [&](QPoint point) {
        int most = 0;
        for (const QPoint step : allSteps) {
            for (int distance = 1; distance <= reach; ++distance) {
                most = std::max(most, ink.at(point + (distance * step)));
            }
        }
        return most;
    };
    return grownBy(outside, reach, [&](QPoint /*from*/, QPoint to) {
        return ink[to] < std::clamp(0.3 * strongestNear(to), 10.0, 40.0);
    });
}

/// With each patch of the very ground that an outline closes in, such as the gap between two legs.
PixelMask withEnclosedGaps(PixelMask outside, const PixelMap<int>& ink) {
    constexpr int smallest = 10;
    const PixelMask bare(outside.size(), [&](QPoint point) { return !outside[point] && ink[point] < 14; });
    for (const Parts::Part& piece : piecesOf(bare, Joined::BySides)) {
        if (piece.pixels.count < smallest) {
            break;
        }
        int rim = 0;
        int outlined = 0;
        const QList<QPoint> points = piece.points();
        for (const QPoint point : points) {
            for (const QPoint step : sideSteps) {
                if (!bare.at(point + step) && !bare.at(point + (2 * step))) {
                    ++rim;
                    outlined += std::max(ink.at(point + (2 * step)), ink.at(point + (3 * step))) > 70 ? 1 : 0;
                }
            }
        }
        for (const QPoint point : outlined > 0.85 * rim ? points : QList<QPoint>()) {
            outside[point] = true;
        }
    }
    return outside;
}

} // namespace

std::optional<QImage> cutFromPaper(const QImage& picture, const std::optional<PixelMask>& page) {
    constexpr double workingSide = 800;
    const QRect area = page ? boundsOf(*page) : picture.rect();
    const QImage whole = picture.copy(area);
    const double scale = std::min(1.0, workingSide / std::sqrt(1.0 * area.width() * area.height()));
    const QImage small = smoothlyScaled(whole, area.size() * scale);
    const std::optional<Separation> parts =
        separated(small, {small.size(),
                          [&](QPoint point) { return !page || page->at(area.topLeft() + (point / scale)); }});
    if (!parts) {
        return std::nullopt;
    }
    const QImage ground = smoothlyScaled(parts->ground, area.size());
    const PixelMap<int> ink(
        area.size(), [&](QPoint point) { return colourGap(pixelOf(whole, point), pixelOf(ground, point)); });
    PixelMask outside = withoutHalo({area.size(),
                                     [&](QPoint point) {
                                         return parts->outside.at(
                                             {qFloor(point.x() * scale), qFloor(point.y() * scale)}, true);
                                     }},
                                    ink, qCeil(7 / scale));
    // In coloured art, that much ground can only be a narrow gap between two parts.
    if (!parts->isLineArt) {
        // On paper, such a patch is as likely to be the white of an eye.
        if (!parts->isDrawnOnGround) {
            outside = withEnclosedGaps(outside, ink);
        }
        outside = withoutHalo(
            grownBy(outside, qCeil(30 / scale), [&](QPoint /*from*/, QPoint to) { return ink[to] < 16; }),
            ink, 3);
    }

    for (const Parts::Part& piece : piecesOf(inverted(outside))) {
        constexpr int largestSpeck = 24;
        for (const QPoint point :
             piece.pixels.count* scale* scale <= largestSpeck ? piece.points() : QList<QPoint>()) {
            outside[point] = true;
        }
    }

    QImage art = blankImage(picture.size());
    outside.forEach([&](QPoint point) {
        if (outside[point]) {
            return;
        }
        QPoint source = point;
        int alpha = 255;
        // A pixel of the rim is a mix of the ground and the one within it.
        for (const QPoint step : sideSteps) {
            if (outside.at(point - step) && ink.at(point + step) > ink[source]) {
                source = point + step;
                alpha = std::max(solidAlpha / 2, 255 * ink[point] / ink[source]);
            }
        }
        const QRgb pixel = pixelOf(whole, source);
        const QRgb colour = parts->isDrawnOnGround ? evenlyLit(pixel, pixelOf(ground, source)) : pixel;
        writableRowOf(art, area.y() + point.y())[area.x() + point.x()] =
            (colour & RGB_MASK) | (static_cast<QRgb>(alpha) << 24);
    });
    return art;
}

} // namespace skinsmith
