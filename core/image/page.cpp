#include "core/image/page.h"

#include "core/base/median.h"
#include "core/image/pixels.h"

#include <QPainter>

namespace skinsmith {
namespace {

bool isPaperColour(QRgb colour) {
    return qGray(colour) > 100 && colourGap(colour, qRgb(qGray(colour), qGray(colour), qGray(colour))) < 36;
}

/// Where the colour is paper's, and changes too slowly for an edge.
PixelMask plainPaperIn(const QImage& picture) {
    constexpr int faintestEdge = 7;
    return {picture.size(), [&](QPoint point) {
                return isPaperColour(pixelOf(picture, point)) &&
                       std::ranges::all_of(sideSteps, [&](QPoint step) {
                           return !picture.valid(point + step) ||
                                  colourGap(pixelOf(picture, point), pixelOf(picture, point + step)) <
                                      faintestEdge;
                       });
            }};
}

/// A character may be a box too, but then a line runs round it.
bool hasDrawnOutline(const PixelMask& sheet, const QImage& picture) {
    const PixelMap<float> distance = distanceTo(sheet);
    std::array<QList<int>, 6> rings;
    distance.forEach([&](QPoint point) {
        if (const auto ring = static_cast<size_t>(distance[point]); ring > 0 && ring <= rings.size()) {
            rings[ring - 1].append(qGray(pixelOf(picture, point)));
        }
    });
    if (rings.back().isEmpty()) {
        return false;
    }
    const double darkest = std::min({medianOf(rings[0]), medianOf(rings[1]), medianOf(rings[2])});
    return darkest < std::min(100.0, medianOf(rings.back()) - 40);
}

/// The share of the shape that differs from the polygon through its furthest points along `ways`.
double misfitOf(const PixelMask& shape, const QList<QPointF>& ways) {
    const QList<QPoint> rim = rimOf(shape);
    if (rim.isEmpty()) {
        return 1;
    }
    QPolygon corners;
    for (const QPointF way : ways) {
        corners.append(
            std::ranges::max(rim, {}, [=](QPoint point) { return QPointF::dotProduct(point, way); }));
    }
    QImage filled = blankImage(shape.size());
    QPainter painter(&filled);
    painter.setBrush(Qt::black);
    painter.drawPolygon(corners);
    painter.end();
    const int differing =
        areaOf({shape.size(), [&](QPoint point) { return shape[point] != (pixelOf(filled, point) != 0); }});
    return 1.0 * differing / areaOf(shape);
}

/// A page that runs out of the photograph has more corners, but still no dent.
bool isPageCutByFrame(const PixelMask& sheet) {
    constexpr int directions = 24;
    QList<QPointF> ways;
    for (int index = 0; index < directions; ++index) {
        ways.append(QLineF::fromPolar(1, 360.0 * index / directions).p2());
    }
    return !QRect({}, sheet.size()).adjusted(1, 1, -1, -1).contains(boundsOf(sheet)) &&
           misfitOf(sheet, ways) < 0.02;
}

} // namespace

bool isFourSided(const PixelMask& shape) {
    constexpr double mostMisfit = 0.06;
    // Its corners are what reaches furthest along the diagonals, or else along the axes.
    return misfitOf(shape, {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) < mostMisfit ||
           misfitOf(shape, {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) < mostMisfit;
}

std::optional<PixelMask> pageIn(const QImage& picture) {
    constexpr double workingSide = 300;
    const double scale = std::min(1.0, workingSide / std::max(picture.width(), picture.height()));
    const QImage small = picture.scaled((picture.size() * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                        Qt::SmoothTransformation);
    const double area = 1.0 * small.width() * small.height();
    for (const Parts::Part& piece : piecesOf(plainPaperIn(small), Joined::BySides).mid(0, 3)) {
        const PixelMask sheet = withHolesFilled(maskOf(small.size(), piece.points()));
        const int covered = areaOf(sheet);
        const bool holdsDrawing = covered - piece.pixels.count > 0.01 * covered;
        if (covered > 0.08 * area && covered < 0.97 * area && holdsDrawing &&
            (isFourSided(sheet) || isPageCutByFrame(sheet)) && !hasDrawnOutline(sheet, small)) {
            const PixelMap<float> depth = depthIn(sheet);
            return PixelMask(picture.size(), [&](QPoint point) { return depth.at(point * scale) > 2; });
        }
    }
    return std::nullopt;
}

} // namespace skinsmith
