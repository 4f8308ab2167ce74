#pragma once

#include "app/studio/workspace.h"
#include "widgets/commands/action_registry.h"

#include <QMainWindow>

namespace skinsmith {

class Banner;

class Panels;
class SaveCommands;
class Timeline;
class ViewArea;

/// Lays the panels out around a workspace, which must outlive it, and takes drops.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace, QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void setUpTabs(QWidget* viewTabs);
    void setUpCentre(QWidget* welcomePage, ViewArea* views, QWidget* galleryPage);
    /// With the sound under it while the terminal is showing.
    Timeline* makeTimeline();
    QWidget* makeSoundTrack();

    void showDocument(DocumentManager::Change change);

    Workspace& m_workspace;
    ActionRegistry m_actions{*this};
    Banner* m_banner;
    SaveCommands* m_saving;
    Panels* m_panels = nullptr;
    bool m_hasPlayed = false;
};

} // namespace skinsmith
