#pragma once

#include "core/repair/repair.h"

namespace skinsmith {

/// The skin as a version 2 pet, whose look poses a puppet makes at the size and footing of the neutral pose.
/// Nothing else changes. A project's own puppet is used; otherwise one is proposed, or read from
/// `jointsFile`, in the cell's pixels.
Result<Repair> animateLook(const BakedProject& source, const QString& jointsFile = {});

} // namespace skinsmith
