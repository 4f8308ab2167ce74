#pragma once

#include "core/model/inspection.h"
#include "core/stage/stage_pack.h"
#include "core/stage/stage_setup.h"
#include "core/stage/stage_ui.h"

namespace skinsmith {

/// Fails, listing the choices, if the set-up names a scene or prop that the pack lacks.
Status checkSetup(const StagePack& pack, const StageSetup& setup);

/// The frame of this skin that a preset asks for. A still image has only one, whatever is asked.
Result<FrameRef> poseFor(const Skin& skin, const StagePreset& preset);

/// The set-up's scene, or the pack's first.
const Scene& sceneOf(const StagePack& pack, const StageSetup& setup);
const Prop* propOf(const StagePack& pack, const StageSetup& setup, const Skin& skin, int clip);
StageWords wordsOf(const StagePack& pack, const StageSetup& setup, const Skin& skin, int clip);

/// One plane of a prop, with its effect at `phase` of a cycle.
void paintProp(QPainter& painter, const Prop& prop, Plane plane, QPoint corner, double phase);

/// The 960×600 picture, premultiplied. The window shows it and every export writes it.
QImage composeStage(const StagePack& pack, const StageSetup& setup, const Inspection& inspection,
                    FrameRef frame);

} // namespace skinsmith
