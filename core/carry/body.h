#pragma once

#include "core/bake/bake.h"
#include "core/image/mask.h"

namespace skinsmith {

/// One frame of a project without a carried layer: what that layer's drawing lies on.
class Body {
public:
    /// It keeps a reference to `project`.
    Body(const Project& project, int frame, int layer);

    const Frame& cell() const { return m_cell; }
    const DrawingArea& area() const { return m_area; }
    /// In the pixels of its drawing area, which may be finer than the cell's.
    QImage inArea() const;

private:
    const Project* m_project;
    ProjectFrame m_frame;
    LayerFilter m_filter;
    DrawingArea m_area;
    Frame m_cell;
};

/// Every exported layer but that one and the carried ones above it. With a layer of 0, all of them.
LayerFilter layersUnder(const Project& project, int layer);
/// A mask of the cell, in the pixels of a drawing area.
PixelMask inArea(const PixelMask& mask, const DrawingArea& area);
/// A mask of a drawing area, in the pixels of the cell.
PixelMask inCell(const PixelMask& mask, const DrawingArea& area, QSize cell);

} // namespace skinsmith
