#pragma once

#include "app/studio/workspace.h"

class QMenu;

namespace skinsmith {

/// Opening skins and choosing their contract.
class OpenCommands : public QObject {
    Q_OBJECT

public:
    OpenCommands(Workspace& workspace, QWidget* window);

    QAction* const openFile;
    QAction* const openFolder;
    QAction* const openSample;
    QAction* const openPuppetSample;
    QAction* const openFlawedSample;
    QAction* const openAvatarSample;
    QAction* const openCatalogSample;
    QAction* const reload;
    QAction* const loadContractFile;
    QAction* const rememberContractChoice;
    QMenu* const recentMenu;

    /// Newest first.
    static QStringList recentFiles();
    void open(const QString& path);

private:
    void noteOpened();
    void fillRecentMenu();
    void askForContract();
    void writeSidecar();

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace skinsmith
