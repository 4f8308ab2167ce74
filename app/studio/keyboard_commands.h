#pragma once

#include "widgets/commands/action_registry.h"

namespace skinsmith {

/// The command palette and the shortcut editor.
class KeyboardCommands : public QObject {
    Q_OBJECT

public:
    explicit KeyboardCommands(QWidget* window);

    QAction* const openPalette;
    QAction* const editShortcuts;

    /// Once they are filled.
    void adoptMenus(const QMenuBar& menus) { m_list.emplace(menus); }

private:
    void askForCommand();

    QWidget* m_window;
    std::optional<ActionRegistry> m_list;
};

} // namespace skinsmith
