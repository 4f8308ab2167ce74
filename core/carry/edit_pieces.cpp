#include "core/carry/edit_pieces.h"

#include "core/match/region.h"

namespace skinsmith {

namespace {

/// A smaller change of a channel goes unseen, as at the rim of a soft brush.
constexpr int noticedGap = 14;

PixelMask both(const PixelMask& one, const PixelMask& other) {
    return {one.size(), [&](QPoint point) { return one[point] && other[point]; }};
}

void addTo(PixelMask& mask, const PixelMask& more) {
    mask = {mask.size(), [&](QPoint point) { return std::as_const(mask)[point] || more[point]; }};
}

/// Pieces that are no more than twice `reach` apart are one.
QList<PixelMask> groupsOf(const PixelMask& mask, int reach) {
    // Past that, the rest are specks, and go together.
    constexpr int mostGroups = 12;
    QList<PixelMask> groups;
    for (const Parts::Part& piece : piecesOf(grownBy(mask, reach))) {
        if (groups.size() < mostGroups) {
            groups.append(PixelMask(mask.size()));
        }
        for (const QPoint point : piece.points()) {
            groups.last()[point] = mask[point];
        }
    }
    return groups;
}

/// The pixels that did not change as others of their colour did, such as a letter on a recoloured shirt.
PixelMask outliersOf(const QImage& before, const QImage& after, const PixelMask& group) {
    constexpr int outlierGap = 48;
    constexpr int leastArea = 6;
    PixelMask outliers(group.size());
    // The second fit is free of what the first found.
    for (int round = 0; round < 2; ++round) {
        const std::function<QRgb(QRgb)> changed =
            ColourSet(before, after, both(group, inverted(outliers))).changes();
        outliers = {group.size(), [&](QPoint point) {
                        return group[point] &&
                               colourGap(changed(pixelOf(before, point)), pixelOf(after, point)) > outlierGap;
                    }};
    }
    PixelMask kept(group.size());
    for (const Parts::Part& piece : piecesOf(outliers)) {
        for (const QPoint point : piece.points()) {
            kept[point] = piece.pixels.count >= leastArea;
        }
    }
    return kept;
}

/// Whether the lines and folds that the art had there still show.
bool keepsDetail(const QImage& before, const QImage& after, const PixelMask& group) {
    constexpr int leastEdges = 12;
    constexpr int edgeGap = 24;
    int edges = 0;
    int kept = 0;
    group.forEach([&](QPoint point) {
        for (const QPoint next : {point + QPoint(1, 0), point + QPoint(0, 1)}) {
            if (group[point] && group.at(next) &&
                colourGap(pixelOf(before, point), pixelOf(before, next)) > edgeGap) {
                ++edges;
                kept += colourGap(pixelOf(after, point), pixelOf(after, next)) > edgeGap / 3 ? 1 : 0;
            }
        }
    });
    return edges >= leastEdges && 4 * kept >= 3 * edges;
}

} // namespace

EditPieces piecesOfEdit(const QImage& before, const QImage& after, const PixelMask& drawn, Carry::Kind kind) {
    // The letters of a word, and the straps of a garment, are no further apart than twice this.
    constexpr int wordReach = 4;
    constexpr double leastShareOnArt = 0.95;
    constexpr double mostOutliers = 0.25;
    constexpr double mostEdgesLeft = 0.3;
    EditPieces pieces{.recoloured = PixelMask(drawn.size()), .healed = PixelMask(drawn.size())};
    PixelMask paint(drawn.size());
    const PixelMask onArt(drawn.size(), [&](QPoint point) { return qAlpha(pixelOf(before, point)) > 0; });
    const PixelMask noticed(drawn.size(), [&](QPoint point) {
        return visibleGap(pixelOf(before, point), pixelOf(after, point)) >= noticedGap;
    });
    for (const PixelMask& group : groupsOf(drawn, wordReach)) {
        const PixelMask seen = both(group, noticed);
        const bool isOnArt = areaOf(both(group, onArt)) >= leastShareOnArt * areaOf(group);
        const bool followsEdges = shareOnEdges(before, withHolesFilled(seen)) > mostlyOnEdges;
        if (kind == Carry::Kind::Paint || (kind == Carry::Kind::Automatic && !isOnArt)) {
            addTo(paint, group);
            continue;
        }
        if (kind == Carry::Kind::Automatic && followsEdges &&
            shareOnEdges(after, withHolesFilled(seen)) < mostEdgesLeft && !keepsDetail(before, after, seen)) {
            addTo(pieces.healed, seen);
            continue;
        }
        const PixelMask outliers = outliersOf(before, after, both(group, onArt));
        const bool looksRecoloured = areaOf(outliers) <= mostOutliers * areaOf(group) &&
                                     (followsEdges || keepsDetail(before, after, seen));
        if (kind == Carry::Kind::Recolouring || looksRecoloured) {
            addTo(pieces.recoloured, both(both(group, onArt), inverted(outliers)));
            addTo(paint, outliers);
        } else {
            addTo(paint, group);
        }
    }
    pieces.paint = groupsOf(paint, wordReach);
    return pieces;
}

} // namespace skinsmith
