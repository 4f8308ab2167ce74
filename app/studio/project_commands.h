#pragma once

#include "app/studio/workspace.h"

namespace skinsmith {

class ExternalEdit;
class SpriteCommands;

/// Starting a project, exporting it to all its targets, and sending its layers to another program.
class ProjectCommands : public QObject {
    Q_OBJECT

public:
    ProjectCommands(Workspace& workspace, const SpriteCommands& sprites, QWidget* window);

    /// A project that still has this name takes its file's when it is first saved.
    static QString untitledName() { return tr("Untitled"); }
    /// Asks where, exports the project that is showing, and makes that one of its targets.
    static void askToExport(Workspace& workspace, QWidget* window, const SkinFormat& format,
                            const QString& title);

private:
    void askForNewProject();
    void exportAll();
    void askAboutTargets();
    void askToExportLayers();
    void askToEditElsewhere();
    void askAboutConflicts(ExternalEdit& edit, int pixels);
    QString askForOpenRaster(const QString& title) const;

    Workspace& m_workspace;
    const SpriteCommands& m_sprites;
    DocumentManager& m_documents;
    QWidget* m_window;
};

} // namespace skinsmith
