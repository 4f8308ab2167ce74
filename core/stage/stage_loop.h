#pragma once

#include "core/stage/map_scenery.h"

namespace skinsmith {

struct StageInstant {
    double timeMs = 0;
    double durationMs = 0;
    int step = 0;
};

/// Each picture of an animation of the clip. It repeats until the scenery comes round too, if that is soon.
QList<StageInstant> stageLoopOf(const MapScenery& scenery, const Clip& clip);

} // namespace skinsmith
