#pragma once

#include "core/puppet/offshoots.h"

/// Between a limb's joints and its part of the drawing, either way. Bones are in the drawing's pixels.
namespace skinsmith {

/// Its chain runs down the middle of the offshoot.
Bone limbOf(const Offshoot& offshoot, BoneRole role, const FigureMap& figure);

/// For a part that is drawn by itself on those cells. It starts at its end that is nearest the cell `toward`.
Bone limbOfLayer(const PixelMask& cells, QPointF toward, BoneRole role, const FigureMap& figure);

/// For a bone that has only a joint and a tip: a straight chain, and the part that the drawing's lines mark
/// out round it.
Bone limbAlong(Bone bone, const FigureMap& figure);

/// An arm that lies within the outline, from a shoulder near `neck` to `hand`, between the lines that fit
/// best.
Bone armHangingTo(QPointF hand, QPointF neck, const FigureMap& figure);

/// The same, if lines and colours mark out both its sides. Otherwise it would come away with scraps of the
/// dress.
std::optional<Bone> clearArmTo(QPointF hand, QPointF neck, const FigureMap& figure);

/// The whole limb whose hand, foot or other end is at `point`.
Bone limbEndingAt(QPointF point, BoneRole role, const FigureMap& figure, const Puppet& puppet);

/// A hard thing at `point`, which turns on its end that is nearest a hand.
Bone propAt(QPointF point, const FigureMap& figure, const Puppet& puppet);

/// The cells that have the colour of the one at `point`, with the line round them.
PixelMask patchAt(QPointF point, const FigureMap& figure);

} // namespace skinsmith
