#include "app/studio/keyboard_commands.h"

#include "widgets/commands/shortcuts_dialog.h"
#include "widgets/common/controls.h"

#include <QBoxLayout>

namespace skinsmith {

KeyboardCommands::KeyboardCommands(ActionRegistry& actions, QWidget* window)
    : QObject(window),
      openPalette(makeAction(this, "command-palette", tr("Find a &Command…"), Glyph::Search,
                             Qt::CTRL | Qt::SHIFT | Qt::Key_P)),
      editShortcuts(makeAction(this, "shortcuts", tr("&Keyboard Shortcuts…"))),
      m_window(window),
      m_actions(actions) {
    connect(openPalette, &QAction::triggered, this, &KeyboardCommands::askForCommand);
    connect(editShortcuts, &QAction::triggered, this,
            [this] { ShortcutsDialog(m_actions, m_window).exec(); });
}

void KeyboardCommands::askForCommand() {
    QDialog dialog(m_window);
    dialog.setWindowTitle(tr("Commands"));
    auto* picker = new CommandPicker(m_actions, CommandPicker::Offers::Enabled);
    (new QVBoxLayout(&dialog))->addWidget(picker);
    connect(picker, &CommandPicker::activated, &dialog, &QDialog::accept);
    picker->setFocus();
    dialog.resize(540, 400);
    if (dialog.exec() == QDialog::Accepted && picker->chosen()) {
        // Once the window has its focus back, since some commands go by that.
        QMetaObject::invokeMethod(m_actions.commands()[*picker->chosen()].action, &QAction::trigger,
                                  Qt::QueuedConnection);
    }
}

} // namespace skinsmith
