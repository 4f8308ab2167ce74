#pragma once

#include "core/bake/baked_project.h"
#include "core/base/result.h"
#include "core/model/inspection.h"
#include "core/model/project.h"

namespace skinsmith {

/// Making room for a version 2 pet's look poses, and taking it away.

/// Its frames are empty. The contract takes version 2.
void addLookClip(Project& project, const Contract& contract);

/// With empty look poses, unless it has some. It is then judged as a Codex pet, if its own contract takes no
/// version 2. Only a project, or a pet or atlas of the right size, has room.
Result<BakedProject> withLookRows(const BakedProject& baked);
/// Some runtimes show that cell at rest, so a sheet's gets the first frame of idle if it is empty. A project
/// with no neutral pose gets it when it is exported. `project` is a later state of `pet`'s.
void fillNeutralCell(Project& project, const BakedProject& pet);
/// As a version 1 pet: without them, and without the neutral pose.
BakedProject withoutLookRows(const BakedProject& baked);

} // namespace skinsmith
