#pragma once

#include "app/studio/workspace.h"

namespace skinsmith {

/// Saving and closing, and what to do when the files change under unsaved work.
class SaveCommands : public QObject {
    Q_OBJECT

public:
    SaveCommands(Workspace& workspace, QWidget* window);

    QAction* const save;
    QAction* const saveAs;
    QAction* const close;

    /// These ask if there are unsaved changes, and give whether to go on.
    bool askToClose(WorkingCopy& copy);
    bool mayCloseWindow();
    /// For a command that reads the skin's files.
    bool ensureSaved();

private:
    enum class Wait { No, Yes };

    void look(WorkingCopy& copy);
    /// False if it failed or was cancelled, or if it is not waited for.
    bool saveCopyInPlace(WorkingCopy& copy, Wait wait);
    void startSaving(WorkingCopy& copy, Overwrite may);
    bool askToSaveAs(WorkingCopy& copy, const QString& reason);
    bool settle(WorkingCopy& copy);
    void askAboutConflict(WorkingCopy& copy, const Inspection& disk);

    Workspace& m_workspace;
    Document& m_document;
    QWidget* m_window;
};

} // namespace skinsmith
