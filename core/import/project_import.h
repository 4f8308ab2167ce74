#pragma once

#include "core/import/installing.h"
#include "core/import/raw_art.h"

namespace skinsmith {

/// Puts the clips' poses on a layer at their own resolution, and remembers where they came from. The other
/// layers keep what they show in those clips.
void installInProject(const QList<ImportedClip>& clips, Repair& repair);

/// The raw art that a project's clip was imported from, with the choices that were made, to import it again.
Result<RawArt> rememberedArtOf(const Project& project, int clip);

} // namespace skinsmith
