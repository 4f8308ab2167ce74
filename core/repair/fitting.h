#pragma once

#include "core/contracts/contract.h"
#include "core/image/placement.h"
#include "core/image/resample.h"

namespace skinsmith {

/// A clip's poses on their way into a contract's cells.
struct PoseSet {
    struct Pose {
        Frame frame;
        /// Where the frame's corner lies, in a space that the clip's poses share.
        QPoint corner;
        /// From the frame that the fitting was given to this one, which may have been scaled.
        Placement fromSource;
    };

    QString name;
    QList<Pose> poses;
    /// Of its row, if it has one.
    std::optional<ClipSpec> spec;
    /// What makes its body as large as the other takes'.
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
    /// For each take, a cell for each pose.
    QList<QList<QImage>> cells;
    QList<QList<PosePlacement>> placements;
    QStringList done;
};

/// Scales all by the largest factor that fits, up to `largestScale`, and stands each clip on the anchor with
/// its motion kept. A jump's arc gives way before the body does.
Fitting fitPoseSets(const QList<PoseSet>& poseSets, const Contract& contract, double largestScale);

} // namespace skinsmith
