#include "core/image/holes.h"

#include "core/image/mask.h"
#include "core/image/pixel_reader.h"
#include "core/image/pixels.h"

#include <QPolygon>

namespace skinsmith {

namespace {

/// How deep the colours of an edge are taken from.
constexpr int edgeDepth = 2;

/// Of the solid pixels at the ends of each of a clear piece's rows.
QList<QRgb> coloursBeside(const Parts::Part& clear, const PixelReader& picture) {
    QList<QRgb> colours;
    for (const Parts::Run& run : clear.runs) {
        for (int depth = 0; depth < edgeDepth; ++depth) {
            for (const int x : {run.left - 1 - depth, run.end + depth}) {
                if (const QRgb pixel = picture.at({x, run.y}); qAlpha(pixel) >= solidAlpha) {
                    colours.append(pixel);
                }
            }
        }
    }
    return colours;
}

/// Of the solid pixels all round it.
QList<QRgb> coloursRound(const Parts::Part& hole, const PixelReader& picture) {
    const QRect box = hole.pixels.bounds.adjusted(-edgeDepth, -edgeDepth, edgeDepth, edgeDepth);
    const PixelMask near =
        grownBy(maskOf(box.size(), QPolygon(hole.points()).translated(-box.topLeft())), edgeDepth);
    QList<QRgb> colours;
    near.forEach([&](QPoint offset) {
        if (const QRgb pixel = picture.at(box.topLeft() + offset);
            near[offset] && qAlpha(pixel) >= solidAlpha) {
            colours.append(pixel);
        }
    });
    return colours;
}

bool isUnlikeEdge(const QList<QRgb>& rim, const QList<QRgb>& outerEdge) {
    constexpr int alikeGap = 40;
    constexpr double rareShare = 0.03;
    constexpr double leastUnlike = 0.75;
    const auto needed = static_cast<qsizetype>(rareShare * outerEdge.size()) + 1;
    const auto isRare = [&](QRgb colour) {
        qsizetype alike = 0;
        return std::ranges::none_of(
            outerEdge, [&](QRgb other) { return colourGap(colour, other) < alikeGap && ++alike == needed; });
    };
    return std::ranges::count_if(rim, isRare) > leastUnlike * rim.size();
}

/// Clear pieces that reach the outside through no more than a crack.
QList<Parts::Part> nearlyEnclosedIn(const PixelReader& picture, const QRect& body, int fewestPixels) {
    const QRect box = body & QRect(1, 1, picture.width() - 2, picture.height() - 2);
    QList<Parts::Part> pieces = partsWhere(box, 0, [&](int y, std::span<char> flags) {
        const std::array rows{picture.row(y - 1), picture.row(y), picture.row(y + 1)};
        for (int x = box.left(); char& flag : flags) {
            flag = qAlpha(rows[0][x] | rows[2][x] | rows[1][x - 1] | rows[1][x] | rows[1][x + 1]) < solidAlpha
                       ? 1
                       : 0;
            ++x;
        }
    });
    pieces.removeIf([&](const Parts::Part& piece) {
        return piece.pixels.count < fewestPixels || !box.contains(piece.pixels.bounds, true);
    });
    return pieces;
}

QList<QPoint> keyedOutOf(const Frame& frame) {
    constexpr int fewestPixels = 20;
    const QRect box = frame.metrics().solid.bounds;
    const PixelReader picture(frame.pixels());
    QList<QRgb> outerEdge;
    QList<Parts::Part> enclosed;
    for (const Parts::Part& clear : partsWhere(box, 0, [&](int y, std::span<char> flags) {
             std::ranges::transform(picture.row(y).subspan(box.left(), box.width()), flags.begin(),
                                    [](QRgb pixel) { return qAlpha(pixel) < solidAlpha; });
         })) {
        if (!box.contains(clear.pixels.bounds, true)) {
            outerEdge += coloursBeside(clear, picture);
        } else if (clear.pixels.count >= fewestPixels) {
            enclosed.append(clear);
        }
    }
    enclosed += nearlyEnclosedIn(picture, box, fewestPixels);
    QList<QPoint> points;
    for (const Parts::Part& clear : std::as_const(enclosed)) {
        if (!outerEdge.isEmpty() && isUnlikeEdge(coloursRound(clear, picture), outerEdge)) {
            points += clear.points();
        }
    }
    // A hole may have been found both ways.
    std::ranges::sort(points, {}, [](QPoint point) { return std::pair(point.y(), point.x()); });
    points.erase(std::ranges::unique(points).begin(), points.end());
    return points;
}

QList<QPoint> translucentOf(const Frame& frame) {
    constexpr int reach = 3;
    constexpr int faintest = 40;
    constexpr int densest = 215;
    const QRect box = frame.metrics().visible.bounds;
    const PixelReader picture(frame.pixels());
    const auto isHalfClear = [](QRgb pixel) { return qAlpha(pixel) >= faintest && qAlpha(pixel) <= densest; };
    QList<QPoint> points;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        const std::span<const QRgb> row = picture.row(y);
        for (int x = box.left(); x <= box.right(); ++x) {
            if (isHalfClear(row[x]) && std::ranges::all_of(allSteps, [&](QPoint step) {
                    return isHalfClear(picture.at(QPoint(x, y) + (reach * step)));
                })) {
                points.append({x, y});
            }
        }
    }
    return points;
}

} // namespace

Holes::Holes(const Frame& frame) : keyedOut(keyedOutOf(frame)), translucent(translucentOf(frame)) {}

} // namespace skinsmith
