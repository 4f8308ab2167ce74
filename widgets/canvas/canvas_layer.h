#pragma once

#include "widgets/canvas/canvas_scene.h"

namespace skinsmith {

/// Adds to what the canvas shows, without the canvas knowing what for.
class CanvasLayer {
public:
    CanvasLayer() = default;
    virtual ~CanvasLayer() = default;
    Q_DISABLE_COPY_MOVE(CanvasLayer)

    /// Drawn in place of the present frame, unless it is null.
    virtual const Frame* replacement() const { return nullptr; }
    /// The present frame at its own resolution, if it has layers.
    virtual const MasterPicture* master() const { return nullptr; }
    /// Whether those two show an edit that is not in the document yet. The layer redraws the canvas when that
    /// ends.
    virtual bool isLive() const { return false; }
    /// Whether the pixels must not be covered by the contact points and their table.
    virtual bool needsClearView() const = 0;
    virtual void paintUnder(QPainter& /*painter*/, const CanvasScene& /*scene*/) {}
    virtual void paintOver(QPainter& painter, const CanvasScene& scene) = 0;
};

} // namespace skinsmith
