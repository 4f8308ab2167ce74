#pragma once

#include "app/studio/workspace.h"

class QAction;
class QStatusBar;

namespace skinsmith {

class ViewArea;

/// Messages, the tools' warnings, the pointer's pixel, and the findings' line outside the Review layout.
void setUpStatusBar(QStatusBar& bar, Workspace& workspace, const ViewArea& views, QAction& findingsPanel);

} // namespace skinsmith
