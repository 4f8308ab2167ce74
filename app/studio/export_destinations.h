#pragma once

#include "app/studio/workspace.h"
#include "widgets/commands/action_registry.h"

namespace skinsmith {

/// The command that opens the Export dialog. The window owns it, and the registry has to outlive it.
void makeExportCommand(Workspace& workspace, const ActionRegistry& actions, QWidget* window);

} // namespace skinsmith
