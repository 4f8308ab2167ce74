#pragma once

#include "core/bake/baked_project.h"
#include "core/match/registration.h"

namespace skinsmith {

/// New frames, each a bend of one that the clip has. Every layer bends alike, and stays a layer.

/// The steps on either side of that one. Nothing at the end of a clip that does not loop, or in one that is
/// too short.
std::optional<std::pair<int, int>> neighboursOf(const Skin& skin, FrameRef step);
/// Replaces the frame with one halfway between its neighbours. `pins` lead from the cell of the first of
/// those to the second's.
Result<Project> rebuildFrame(const BakedProject& now, FrameRef step, const QList<Pin>& pins = {});

/// Far more than any clip needs to look smooth.
constexpr int mostRetimedFrames = 256;

struct Retimed {
    Project project;
    /// The steps from which there was no way to the next, so that one of the two is held in place of an
    /// in-between.
    QList<int> tooDifferent;
};
/// Gives the clip `count` frames, and keeps its length in time. With a multiple of what it has, its frames
/// stay and others come between. Any other count is spaced by how much moves, so that a jolt at a loop's seam
/// is shared out. `pins` are by the step that they lead from.
Result<Retimed> retime(const BakedProject& now, int clip, int count, const QMap<int, QList<Pin>>& pins = {});
QString tooDifferentText(const Clip& clip, int from, int to);

/// For a clip that fills its row by showing some poses twice: it keeps its timing, and gets in-betweens in
/// place of the repeats. `poses` has a number for what each step shows.
Result<Retimed> withoutRepeats(const BakedProject& now, int clip, const QList<int>& poses);

} // namespace skinsmith
