#pragma once

#include "core/model/inspection.h"
#include "core/stage/map_scenery.h"
#include "core/stage/stage_setup.h"
#include "core/stage/stage_ui.h"

namespace skinsmith {

StageWords mapWordsOf(const StageSetup& setup, const Skin& skin, int clip);

/// A sprite's 960×600 stage, premultiplied: that frame of it, with the scenery as it is at `timeMs`.
QImage composeMap(const MapScenery& scenery, const StageSetup& setup, const Inspection& inspection,
                  FrameRef frame, double timeMs);

} // namespace skinsmith
