#pragma once

#include "core/layers/composite.h"

namespace skinsmith {

/// The frame, resampled once from its master. `view` leads from the cell to the picture.
QImage renderFrame(const Project& project, const ProjectFrame& frame, const Placement& view, QSize size,
                   const LayerFilter& filter = exportedLayer);
/// The frame as it is exported.
QImage bakeFrame(const Project& project, const ProjectFrame& frame);

/// The baked frames of a project. It bakes only those that differ from an earlier project's.
class BakedFrames {
public:
    BakedFrames() = default;
    BakedFrames(const Project& project, const BakedFrames& earlier);
    /// For a project that is known to bake to these.
    BakedFrames(const Project& project, QList<Frame> frames);

    /// In the order of their ids.
    const QList<Frame>& frames() const { return m_frames; }

private:
    QList<Frame> m_frames;
    /// By all that a frame's pixels depend on.
    QHash<QByteArray, int> m_indices;
};

/// The part of a frame's master that lies in the cell, the way round that it is seen. Tools draw in its
/// pixels.
struct DrawingArea {
    DrawingArea(const Project& project, const ProjectFrame& frame);

    QSize size;
    /// It keeps pixels on pixels.
    Placement fromMaster;
    /// It never flips.
    Placement toCell;
};

} // namespace skinsmith
