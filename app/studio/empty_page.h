#pragma once

#include "app/studio/open_commands.h"

namespace skinsmith {

/// What the window shows until a skin is open: how to open one.
QWidget* makeEmptyPage(const OpenCommands& commands);

} // namespace skinsmith
