#pragma once

#include "app/studio/workspace.h"

namespace skinsmith {

/// Pictures out, and the stage's presets and packs in and out. Writing happens off the UI thread.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(Workspace& workspace, QWidget* window);

    QAction* const exportContactSheet;
    QAction* const exportStage;
    QAction* const copyStage;
    QAction* const exportManyStages;
    QAction* const savePreset;
    QAction* const loadPreset;
    QAction* const loadPack;
    QAction* const useBuiltInPack;

private:
    void showAvailability();
    /// Asks where, then writes what `draw` makes. `draw` runs on another thread.
    void exportTo(const QString& title, const QString& suffix, const QStringList& inputs,
                  std::function<QImage()> draw);
    void askToExportMany();
    void askToSavePreset();
    void askToLoadPreset();
    void report(const Status& status, const QString& path);

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace skinsmith
