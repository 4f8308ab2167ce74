#pragma once

#include "app/studio/workspace.h"

namespace skinsmith {

/// Each asks what it needs to know, and works through the skins in the background.
void askToRepairMany(Workspace& workspace, QWidget* window, const QList<Gallery::Entry>& entries);
void askToWaiveInMany(Workspace& workspace, QWidget* window, const QList<Gallery::Entry>& entries);

} // namespace skinsmith
