#pragma once

#include "core/model/project.h"

namespace skinsmith {

/// Gives every frame plain cels of its pose, and removes the puppet.
void bakePuppet(Project& project);

} // namespace skinsmith
