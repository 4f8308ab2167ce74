#include "core/match/unexplained.h"

#include "core/image/pixels.h"
#include "core/match/overlay.h"

namespace skinsmith {

namespace {

bool isFoundNear(QRgb colour, QPoint middle, const Patches& usual) {
    constexpr int reach = 4;
    constexpr int alikeGap = 40;
    // Fewer are a line, or a stray pixel.
    constexpr int fewestAlike = 8;
    int alike = 0;
    for (int y = -reach; y <= reach && alike < fewestAlike; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const QRgb other = usual.colours.at(middle + QPoint(x, y));
            alike += other != 0 && colourGap(other, colour) < alikeGap ? 1 : 0;
        }
    }
    return alike >= fewestAlike;
}

double countLike(QRgb colour, const QList<QRgb>& colours) {
    constexpr int alikeGap = 30;
    return std::ranges::count_if(
        colours, [=](QRgb other) { return other != 0 && colourGap(other, colour) < alikeGap; });
}

/// The share of the piece that the frame has over and above what `usual` has of those colours.
double surplusShareOf(const Parts::Part& piece, const Patches& own, const Patches& usual) {
    constexpr qsizetype probes = 24;
    // A pose changes how much of any colour shows by up to this.
    constexpr double poseShare = 0.4;
    QList<QRgb> colours;
    std::ranges::transform(piece.points(), std::back_inserter(colours),
                           [&](QPoint point) { return own.colours[point]; });
    colours.removeAll(QRgb{0});
    double sum = 0;
    for (qsizetype probe = 0; probe < probes && !colours.isEmpty(); ++probe) {
        const QRgb colour = colours[probe * colours.size() / probes];
        const double expected =
            countLike(colour, usual.colours.values()) * own.area / std::max(1, usual.area);
        const double surplus = countLike(colour, own.colours.values()) - expected;
        sum += std::clamp(surplus / std::max(countLike(colour, colours), poseShare * expected), 0.0, 1.0);
    }
    return sum / probes;
}

} // namespace

std::optional<UnexplainedPiece> unexplainedPieceOf(const Frame& frame, const Frame& usual) {
    constexpr double leastSurplus = 0.55;
    constexpr double smallestShare = 0.012;
    constexpr double leastRadius = 2;
    const auto& own = frame.measured<Patches>();
    const auto& known = usual.measured<Patches>();
    const Overlay overlay = overlayOf(frame, usual);
    const PixelMask isStrange(own.colours.size(), [&](QPoint point) {
        return own.colours[point] != 0 &&
               !isFoundNear(own.colours[point],
                            Patches::fromPixels(overlay.lattice.map(Patches::toPixels(point))), known);
    });
    if (areaOf(isStrange) < smallestShare * own.area / 2) {
        return std::nullopt;
    }
    // A thing's own lines are closed over, and lines that have only moved are dropped.
    const PixelMask closed = inverted(grownBy(inverted(grownBy(isStrange, 1)), 1));
    std::optional<UnexplainedPiece> best;
    for (const Parts::Part& piece : piecesOf(opened(depthIn(closed), leastRadius))) {
        const double share = own.shareOf(piece);
        const double surplus = share >= smallestShare ? surplusShareOf(piece, own, known) : 0;
        if (surplus >= leastSurplus && (!best || share * surplus > best->share * best->surplus)) {
            best = {piece, share, surplus};
        }
    }
    return best;
}

} // namespace skinsmith
