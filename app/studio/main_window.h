#pragma once

#include "app/studio/workspace.h"

#include <QMainWindow>

namespace skinsmith {

class Banner;
class FrameActions;
class SaveCommands;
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
    void setUpCentre(QWidget* emptyPage, ViewArea* views);
    /// With the sound under it while the terminal is showing.
    QWidget* makeTimeline(const FrameActions& frames);
    /// The colours and the history, in tabs with the inspector.
    void addDrawingPanels(QWidget* colours, QDockWidget* inspector);
    void stackDrawingPanels(QDockWidget* inspector);
    void setUpStatusBar(const ViewArea* views);
    QDockWidget* addPanel(const char* id, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    /// The sheets come and go with their catalog.
    void showWithCatalog(QDockWidget* sheets, QDockWidget* clips);
    void showDocument(Document::Change change);

    Workspace& m_workspace;
    Banner* m_banner;
    SaveCommands* m_saving;
    QList<QDockWidget*> m_drawingDocks;
    QList<QAction*> m_panelActions;
    bool m_hasPlayed = false;
};

} // namespace skinsmith
