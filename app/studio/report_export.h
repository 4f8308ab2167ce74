#pragma once

#include "app/studio/workspace.h"

namespace skinsmith {

/// Each asks where, and writes the report in the background.

/// As it is now, with its unsaved changes.
void askToReportOnOpenSkin(Workspace& workspace, QWidget* window);
void askToReportOnMany(Workspace& workspace, QWidget* window, const QList<SkinLocation>& skins);

} // namespace skinsmith
