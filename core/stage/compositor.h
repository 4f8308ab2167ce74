#pragma once

#include "core/model/inspection.h"
#include "core/stage/stage_layout.h"
#include "core/stage/stage_pack.h"
#include "core/stage/stage_setup.h"
#include "core/stage/stage_ui.h"

namespace skinsmith {

/// Fails, listing the choices, if the set-up names a scene or prop that the pack lacks.
Status checkSetup(const StagePack& pack, const StageSetup& setup);

/// The frame that stands for a clip in a still: its poster, or for want of one the top of its leap, or else
/// the frame that is least like the character at rest.
FrameRef stillOf(const Skin& skin, int clip);

/// The frame of this skin that a preset asks for. A still image has only one, whatever is asked.
Result<FrameRef> poseFor(const Skin& skin, const StagePreset& preset);

StageWords wordsOf(const StagePack& pack, const StageSetup& setup, const Skin& skin, int clip);

/// What will not come out as its maker meant it to.
QStringList stageWarningsOf(const StagePack& pack, const StageSetup& setup, const Skin& skin, int clip);

/// One plane of a prop, with its effect at `phase` of a cycle.
void paintProp(QPainter& painter, const Prop& prop, Plane plane, const Placement& placement, double phase);

/// The 960×600 picture at `scale` times that size, premultiplied. The window shows it and every export writes
/// it. `travel` is how far a walk has taken the character to the right.
QImage composeStage(const StagePack& pack, const StageSetup& setup, const Inspection& inspection,
                    FrameRef frame, int scale = 1, double travel = 0);

/// Several skins side by side, each in its own frame and named, with no props.
QImage composeLineUp(const StagePack& pack, const StageSetup& setup, const QList<Inspection>& skins,
                     const QList<FrameRef>& frames, int scale = 1);

} // namespace skinsmith
