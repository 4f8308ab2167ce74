#pragma once

#include "app/studio/open_commands.h"

namespace skinsmith {

/// What the window shows until a skin is open: how to open one.
QWidget* makeEmptyPage(const OpenCommands& commands, QAction* newSkin);

/// For a part of a catalog that has findings and nothing to look at.
QWidget* makeFramelessPage(const Document& document);

} // namespace skinsmith
