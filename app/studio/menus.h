#pragma once

#include "app/studio/draw_commands.h"
#include "app/studio/gallery_commands.h"
#include "app/studio/keyboard_commands.h"
#include "app/studio/open_commands.h"
#include "app/studio/package_commands.h"
#include "app/studio/repair_commands.h"
#include "app/studio/review_commands.h"
#include "app/studio/sprite_commands.h"
#include "app/studio/view_area.h"
#include "widgets/timeline/frame_actions.h"

class QMainWindow;

namespace skinsmith {

class FindingsTree;

struct MenuSources {
    Workspace& workspace;
    const OpenCommands& opening;
    const ExportCommands& exports;
    const PackageCommands& packages;
    const SpriteCommands& sprites;
    const SaveCommands& saving;
    const DrawCommands& drawing;
    const SelectionActions& selection;
    const FrameActions& frames;
    const ViewArea& views;
    const ReviewCommands& reviewing;
    const GalleryCommands& gallery;
    const RepairCommands& repairs;
    const KeyboardCommands& commands;
    FindingsTree& findings;
    /// Each panel's switch, then the action that resets the layout.
    QList<QAction*> panelActions;
};

/// Fills the menu bar, and puts the contract and the verdict in its corner.
void buildMenus(QMainWindow& window, const MenuSources& sources);

} // namespace skinsmith
