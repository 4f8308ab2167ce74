#pragma once

#include "core/contracts/contract.h"
#include "core/image/resample.h"

namespace skinsmith {

/// A clip's poses on their way into a contract's cells.
struct PoseSet {
    struct Pose {
        Frame frame;
        /// Where the frame's corner lies, in a space that the clip's poses share.
        QPoint corner;
    };

    QString name;
    QList<Pose> poses;
    /// Of its row, if it has one.
    std::optional<ClipSpec> spec;
    /// What makes its body as large as the other takes'.
    double size = 1;
};

struct Fitting {
    double scale = 1;
    /// For each take, a cell for each pose.
    QList<QList<QImage>> cells;
    QStringList done;
};

/// Scales all by the largest factor that fits, up to `largestScale`, and stands each clip on the anchor with
/// its motion kept. A jump's arc gives way before the body does.
Fitting fitPoseSets(const QList<PoseSet>& poseSets, const Contract& contract, double largestScale);

} // namespace skinsmith
