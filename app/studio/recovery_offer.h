#pragma once

#include "app/studio/workspace.h"

namespace skinsmith {

/// Asks about the unsaved work that a run which did not end properly left behind, if there is any.
void offerRecovery(Workspace& workspace, QWidget* window);

} // namespace skinsmith
