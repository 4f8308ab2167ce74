#pragma once

#include "app/studio/workspace.h"

#include <QPointer>

namespace skinsmith {

/// Saving and closing, and what to do when the files change under unsaved work.
class SaveCommands : public QObject {
    Q_OBJECT

public:
    SaveCommands(Workspace& workspace, QWidget* window);

    QAction* const save;
    QAction* const saveAs;
    QAction* const saveAsProject;
    QAction* const close;

    /// These ask if there are unsaved changes, and give whether to go on.
    bool askToClose(Document& document);
    bool mayCloseWindow();
    /// For a command that reads the skin's files.
    bool ensureSaved();

private:
    enum class Wait { No, Yes };

    void watchFiles(Document& document);
    /// False if it failed or was cancelled, or if it is not waited for.
    bool saveInPlace(Document& document, Wait wait);
    void startSaving(Document& document, Overwrite may);
    enum class Keeping { Files, Project };
    /// Asks only if a runtime's files cannot hold the work, and flattens it if that is the answer.
    std::optional<Keeping> askHowToKeep(Document& document);
    bool askToSaveAs(Document& document, const QString& reason);
    bool askToSaveProject(Document& document);
    bool saveFilesAs(Document& document, const QString& path);
    bool promptToSave(Document& document);
    void askAboutConflict(Document& document, const BakedProject& disk);

    Workspace& m_workspace;
    DocumentManager& m_documents;
    QWidget* m_window;
    /// The question that is being asked about each skin, by its entry's path.
    QHash<QString, QPointer<QWidget>> m_conflictPrompts;
};

} // namespace skinsmith
