#pragma once

#include "core/repair/placing.h"

namespace skinsmith {

/// Each of these changes the adjustments of one clip's poses.

/// The usual script crops each pose and centres it in its cell, so its place says nothing of its motion.
bool areCentredInCells(const PoseSet& set, QSize cell);
/// About its feet, or about the ground under its body if the clip does not stand.
void resizePose(PoseSet& set, qsizetype index, double factor);
/// Stands every pose on one line, and on the same spot.
void plantFeet(PoseSet& set);
/// Keeps the body over one spot and its feet on the ground, except that a stretched stride rises a little.
void steadyRun(PoseSet& set);
/// Lifts the middle of a jump by up to `highest`. The first and last poses stay on the ground, and so does a
/// crouch next to them.
void addArc(PoseSet& set, double highest);

} // namespace skinsmith
