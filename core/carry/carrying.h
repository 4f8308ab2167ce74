#pragma once

#include "core/base/result.h"
#include "core/edit/cel_edits.h"
#include "core/image/mask.h"

namespace skinsmith {

/// Makes a layer's drawing in one frame stick to the same part of the body in others. Frames and layers are
/// named by their ids.

/// Why that drawing cannot be carried.
std::optional<QString> whyNotCarried(const Project& project, CelRef drawing);
/// Carries it to `frames`, and goes on doing so. Other drawings that the layer has there are replaced.
void startCarrying(Project& project, CelRef drawing, const QList<int>& frames, const Carry& carry);
/// Draws the layer again in those of `frames` where it is derived.
void carryTo(Project& project, int layer, const QList<int>& frames);
/// Its drawings stay as they are.
void stopCarrying(Project& project, int layer);
/// Nothing for a layer that is not carried.
std::optional<int> carriedFrom(const Project& project, int layer);

/// Brings the carried layers of `after` up to date with whatever has changed since `before`.
void keepCarried(const Project& before, Project& after);

/// The pixels of each of `frames` that show what `selection` shows in `source`, all in their drawing areas.
/// Frames where that is unsure or hidden are left out.
QMap<int, PixelMask> carriedSelection(const Project& project, int source, const PixelMask& selection,
                                      const QList<int>& frames);

/// Whether the layer has no other drawing than that one, and so is an edit as it stands.
bool isOnlyDrawing(const Project& project, CelRef drawing);

/// Says where the drawing's middle lies in that frame's cell. The frame is drawn again by carryTo().
void pinCarried(Project& project, CelRef target, QPointF point);

} // namespace skinsmith
