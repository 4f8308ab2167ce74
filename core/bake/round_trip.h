#pragma once

#include "core/bake/baked_project.h"

namespace skinsmith {

/// What a runtime's files can hold is found by storing a project in them and reading them again, so that no
/// format has to list it.

/// Takes a project whose skin is its plain bake. Fills in its files and its losses; and if there are no
/// losses, gives it the skin that those files are read as.
void storeAndReadBack(BakedProject& baked);

/// Its files, read again with its marks. The skin is not cut.
Skin rereadWithFiles(const BakedProject& baked);

/// The project, with those files as its origin. Clips are paired by their names.
Project keptIn(const Inspection& files, Project project);

/// Whether they have the same clips, of as many frames of one size.
bool isCutAlike(const Skin& one, const Skin& other);

} // namespace skinsmith
