#pragma once

#include "core/contracts/contract.h"
#include "core/image/placement.h"
#include "core/image/resample.h"

namespace skinsmith {

/// One picture of the character, cut out and not yet in a cell.
struct LooseFrame {
    Frame frame;
    /// Where the frame's corner lies, in a space that the clip's poses share.
    QPoint corner;
    /// From the frame that the fitting was given to this one, which may have been scaled.
    Placement fromSource;
    /// What a repair does to it in that shared space, before the clip is fitted.
    Placement adjustment;
};

/// A clip's poses on their way into a contract's cells.
struct PoseSet {
    QString name;
    QList<LooseFrame> poses;
    /// Of its row, if it has one.
    std::optional<ClipSpec> spec;
    /// What makes its body as large as the other clips'.
    double size = 1;
};

/// How a pose's own pixels give its cell.
struct PosePlacement {
    Placement placement;
    /// Set if something of it had to be tucked in.
    std::optional<QRect> tuckedInto;
};

struct Fitting {
    double scale = 1;
    /// For each clip, a cell for each pose.
    QList<QList<QImage>> cells;
    QList<QList<PosePlacement>> placements;
    QStringList done;
};

/// Scales all by the largest factor that fits, up to `largestScale`, and stands each clip on the anchor with
/// its motion kept. A jump's arc gives way before the body does, down to shortestArc. Under a contract with
/// no baseline, clips stand on `ground` if that costs no size.
Fitting fitPoseSets(const QList<PoseSet>& poseSets, const Contract& contract, double largestScale,
                    std::optional<int> ground = std::nullopt);

/// The largest factor at which these clips would fit.
double largestScaleOf(const QList<PoseSet>& poseSets, const Contract& contract);

/// The least lift that reads as a jump.
constexpr int shortestArc = 10;
/// Where art may be in a cell.
QRect roomForArt(const Contract& contract);

} // namespace skinsmith
