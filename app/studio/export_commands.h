#pragma once

#include "app/studio/workspace.h"
#include "core/stage/stage_batch.h"

namespace skinsmith {

/// Pictures out, and the stage's presets and packs in and out. Writing happens off the UI thread.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(Workspace& workspace, QWidget* window);

    QAction* const exportContactSheet;
    QAction* const exportStage;
    QAction* const copyStage;
    QAction* const exportEveryClip;
    QAction* const exportManyStages;
    QAction* const exportPropsBoard;
    QAction* const savePreset;
    QAction* const loadPreset;
    QAction* const loadPack;
    QAction* const useBuiltInPack;

private:
    void showAvailability();
    /// Pauses first, so that what is behind the dialog is what is written.
    QString askWhere(const QString& title, const QString& filter, const QString& suggestion);
    /// `draw` runs on another thread.
    void exportPng(const QString& title, const QString& suggestion, const QStringList& inputs,
                   std::function<QImage()> draw);
    StageBatch stageBatch() const;
    /// Also sets the batch's format. Empty if there is nothing to write.
    QString askForStageFile(const QString& title, const QString& suggestion, StageBatch& batch);
    void askToExportStage();
    void askToExportLineUp();
    void askToExportEveryClip();
    void askToExportMany();
    void askToSavePreset();
    void askToLoadPreset();
    void report(const Status& status, const QString& path);

    Workspace& m_workspace;
    QWidget* m_window;
    QAction* m_lineUp;
    QAction* m_doubles;
    QAction* m_smooths;
};

} // namespace skinsmith
