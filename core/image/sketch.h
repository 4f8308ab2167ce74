#pragma once

#include "core/image/frame.h"

#include <vector>

namespace skinsmith {

/// Part of a frame averaged into a coarse grid. The distance between two grows with how far things have
/// moved, where a count of changed pixels is as large for one pixel as for twenty.
class Sketch {
public:
    Sketch(const Frame& frame, const QRect& area, int side);

    /// The mean difference of a premultiplied channel, in levels out of 255. Both have one side.
    double distanceTo(const Sketch& other) const;
    /// The same for the lowest fifth alone.
    double legDistanceTo(const Sketch& other) const;
    Sketch flipped() const;

private:
    int m_side;
    std::vector<float> m_means;
};

/// The whole cell, so that where the art stands counts.
struct CellSketch : Sketch {
    explicit CellSketch(const Frame& frame) : Sketch(frame, frame.pixels().rect(), 6) {}
};

/// The body alone, so that neither a shift nor a change of scale counts.
struct PoseSketch : Sketch {
    explicit PoseSketch(const Frame& frame) : Sketch(frame, frame.metrics().solid.bounds, 20) {}
};

} // namespace skinsmith
