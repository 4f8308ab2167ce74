#pragma once

#include "core/model/project.h"

namespace skinsmith {

/// In a few pixels, a trunk that turns or stretches a little only shimmers. So it is held still, as a pixel
/// artist would hold it, and its movement is put back afterwards in whole pixels.
struct SteadyFrame {
    ProjectFrame frame;
    /// How far the face should be from where `frame` has it, in the cell's pixels.
    QPointF sway;
};

/// Of one clip, all of whose frames are posed. `side` is that of the small cell.
QList<SteadyFrame> steadied(const Project& project, const QList<ProjectFrame>& clip,
                            const ProjectFrame& resting, int side);

/// The rows above `waist` move by `sway`. Those from there down to `ground` stretch and lean to follow.
QImage swayed(const QImage& frame, QPoint sway, int waist, int ground);

} // namespace skinsmith
