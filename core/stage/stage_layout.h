#pragma once

#include "core/image/placement.h"
#include "core/model/inspection.h"
#include "core/stage/stage_pack.h"
#include "core/stage/stage_setup.h"

namespace skinsmith {

/// Where things are on the stage, in its pixels. The compositor paints by it, and the window's handles follow
/// it.

struct CharacterPlace {
    /// From the frame to the stage.
    Placement placement;
    /// The point that it stands on.
    QPointF foot;
};

/// `travel` is how far a walk has taken it to the right.
CharacterPlace characterPlaceOf(const StagePack& pack, const StageSetup& setup, const Inspection& inspection,
                                FrameRef frame, double travel = 0);

struct PropPlace {
    const Prop* prop = nullptr;
    /// An index into the set-up's added props; nothing for the clip's own.
    std::optional<int> added;
    /// From its art to the stage.
    Placement placement;
    QPointF foot;
    std::optional<Plane> plane;
};

/// In the order that they are drawn.
QList<PropPlace> propPlacesOf(const StagePack& pack, const StageSetup& setup, const Inspection& inspection,
                              int clip);

struct LineUpSpot {
    /// Of the skin that stands there.
    int index = 0;
    QPointF foot;
    /// Of its cell.
    double width = 0;
    QRectF nameBox;
};

/// In the order that they are drawn. More than a few stand in two rows.
QList<LineUpSpot> lineUpSpots(const Scene& scene, int count);

/// The set-up's scene, or the pack's first.
const Scene& sceneOf(const StagePack& pack, const StageSetup& setup);
const Prop* propOf(const StagePack& pack, const StageSetup& setup, const Skin& skin, int clip);

} // namespace skinsmith
