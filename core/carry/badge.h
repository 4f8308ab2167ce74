#pragma once

#include "core/edit/frame_edits.h"

namespace skinsmith {

struct MirroredRun {
    Project project;
    /// The steps in which the marked badge was not found, and so is flipped with the rest.
    QList<int> withoutBadge;
};

/// Each frame of the left run becomes the same frame of the right, mirrored, with a marked badge turned back.
Result<MirroredRun> mirrorRun(const BakedProject& now);

} // namespace skinsmith
