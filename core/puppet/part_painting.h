#pragma once

#include "core/edit/cel_edits.h"

namespace skinsmith {

/// Whether that is plain paint over a puppet which acts every frame, and the only drawing of its layer.
bool canStickToPuppet(const Project& project, CelRef drawing);

/// Hangs the paint on the bones of the parts that it lies on, each piece just over its part. It then bends
/// and is hidden with them in every frame. The layer keeps the largest piece, and each other gets a new one.
void stickToPuppet(Project& project, CelRef drawing);

} // namespace skinsmith
