#pragma once

#include "widgets/commands/action_registry.h"

namespace skinsmith {

/// The command palette and the shortcut editor.
class KeyboardCommands : public QObject {
    Q_OBJECT

public:
    KeyboardCommands(ActionRegistry& actions, QWidget* window);

    QAction* const openPalette;
    QAction* const editShortcuts;

private:
    void askForCommand();

    QWidget* m_window;
    ActionRegistry& m_actions;
};

} // namespace skinsmith
