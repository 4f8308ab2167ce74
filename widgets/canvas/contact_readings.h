#pragma once

#include "widgets/canvas/canvas_scene.h"

namespace skinsmith {

/// Where one frame stands, and how far that is from where it should.
struct ContactReading {
    FrameRef frame;
    /// Nothing for the current frame.
    std::optional<Ghost::Side> side;
    QPointF point;
    /// From the current frame for a ghost. For the current frame, from the anchor, if the skin has one.
    std::optional<QPointF> offset;
};

/// The current frame first, then its ghosts. A frame with no solid pixels has no reading.
QList<ContactReading> contactReadings(const CanvasScene& scene);

} // namespace skinsmith
