#pragma once

#include "app/studio/workspace.h"

namespace skinsmith {

class FindingsTree;

/// The commands that open the manual. The window owns them.
void makeHelpCommands(const Workspace& workspace, const FindingsTree& findings, QWidget* window);

} // namespace skinsmith
