#include "app/studio/export_commands.h"

#include "app/studio/batch_export.h"
#include "app/studio/file_dialogs.h"
#include "core/formats/sheet_reader.h"
#include "core/render/contact_sheet.h"
#include "core/render/picture_export.h"
#include "core/support/background.h"
#include "core/support/text.h"
#include "widgets/common/controls.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QWidget>

namespace skinsmith {

ExportCommands::ExportCommands(Workspace& workspace, QWidget* window)
    : QObject(window),
      exportContactSheet(makeAction(this, tr("Export the &Contact Sheet…"), Glyph::Export,
                                    Qt::CTRL | Qt::SHIFT | Qt::Key_E)),
      exportStage(makeAction(this, tr("&Export the Stage…"), Glyph::Export, Qt::CTRL | Qt::Key_E)),
      copyStage(makeAction(this, tr("&Copy the Stage"), Glyph::Copy, Qt::CTRL | Qt::SHIFT | Qt::Key_C)),
      exportManyStages(makeAction(this, tr("Export &Many Skins on This Stage…"))),
      savePreset(makeAction(this, tr("&Save the Set-up as a Preset…"), Glyph::Save)),
      loadPreset(makeAction(this, tr("&Load a Preset…"))),
      loadPack(makeAction(this, tr("Load a Stage &Pack…"))),
      useBuiltInPack(makeAction(this, tr("Use the &Built-in Pack"))),
      m_workspace(workspace),
      m_window(window) {
    exportContactSheet->setIconText(tr("Export PNG…"));
    exportStage->setIconText(tr("Export PNG…"));
    copyStage->setIconText(tr("Copy"));
    exportManyStages->setIconText(tr("Export many…"));
    savePreset->setIconText(tr("Save preset…"));
    loadPreset->setIconText(tr("Load preset…"));
    loadPack->setIconText(tr("Load pack…"));

    StageSession& stage = workspace.stage;
    const Document& document = workspace.document;
    connect(exportContactSheet, &QAction::triggered, this, [&, this] {
        exportTo(tr("Export the Contact Sheet"), "-contact-sheet.png", document.skin().sourceFiles(),
                 [inspection = document.inspection()] { return renderContactSheet(inspection); });
    });
    connect(exportStage, &QAction::triggered, this, [&, this] {
        exportTo(tr("Export the Stage"), "-stage.png",
                 document.skin().sourceFiles() + stage.pack()->sourceFiles, stage.snapshot());
    });
    connect(copyStage, &QAction::triggered, this, [&, this] {
        runInBackground(this, stage.snapshot(), [&workspace](const QImage& picture) {
            QGuiApplication::clipboard()->setImage(picture);
            emit workspace.succeeded(fill(tr("Copied the stage, %1"), stageSize));
        });
    });
    connect(exportManyStages, &QAction::triggered, this, &ExportCommands::askToExportMany);
    connect(savePreset, &QAction::triggered, this, &ExportCommands::askToSavePreset);
    connect(loadPreset, &QAction::triggered, this, &ExportCommands::askToLoadPreset);
    connect(loadPack, &QAction::triggered, this, [&, this] {
        if (const QString folder = askFolder(m_window, Errand::Setup, tr("Load a Stage Pack"));
            !folder.isEmpty()) {
            stage.loadPack(folder);
        }
    });
    connect(useBuiltInPack, &QAction::triggered, this, [&] { stage.loadPack({}); });
    connect(&stage, &StageSession::changed, this, &ExportCommands::showAvailability);
    follow(document, &Document::changed, this, [this] { showAvailability(); });
}

void ExportCommands::showAvailability() {
    const StageSession& stage = m_workspace.stage;
    exportContactSheet->setEnabled(m_workspace.document.hasSkin());
    exportStage->setEnabled(stage.isReady());
    copyStage->setEnabled(stage.isReady());
    exportManyStages->setEnabled(stage.pack() != nullptr);
    useBuiltInPack->setEnabled(!stage.setup().packPath.isEmpty());
}

void ExportCommands::exportTo(const QString& title, const QString& suffix, const QStringList& inputs,
                              std::function<QImage()> draw) {
    // What is behind the dialog should be what is written.
    m_workspace.document.player().setPlaying(false);
    const QString suggestion = nameOnDisk(m_workspace.document.skin().entryPath) + suffix;
    const QString path =
        askFileToSave(m_window, Errand::Export, title, tr("PNG pictures (*.png)"), suggestion);
    if (path.isEmpty()) {
        return;
    }
    runInBackground(
        this, [=, draw = std::move(draw)] { return exportPicture(path, draw(), inputs); },
        [=, this](const Status& status) { report(status, path); });
}

void ExportCommands::askToExportMany() {
    const StageBatch batch{*m_workspace.stage.pack(), m_workspace.stage.preset(),
                           m_workspace.document.chosenContract()};
    const QString source = askFolder(m_window, Errand::OpenSkin, tr("Choose the Folder of Skins"));
    const QString target = source.isEmpty()
                               ? QString()
                               : askFolder(m_window, Errand::Export, tr("Choose Where the Pictures Go"));
    if (!target.isEmpty()) {
        startBatchExport(m_workspace, m_window, batch, source, target);
    }
}

void ExportCommands::askToSavePreset() {
    const StagePreset preset = m_workspace.stage.preset();
    const QString path = askFileToSave(m_window, Errand::Setup, tr("Save a Preset"),
                                       tr("Stage presets (*.json)"), "stage-preset.json");
    if (!path.isEmpty()) {
        report(writeStagePreset(path, preset), path);
    }
}

void ExportCommands::askToLoadPreset() {
    const QString path =
        askFileToOpen(m_window, Errand::Setup, tr("Load a Preset"), tr("Stage presets (*.json)"));
    if (path.isEmpty()) {
        return;
    }
    if (const Result<StagePreset> preset = readStagePreset(path)) {
        m_workspace.stage.applyPreset(*preset);
        m_workspace.view.set(View::Stage);
    } else {
        emit m_workspace.failed(preset.error().message);
    }
}

void ExportCommands::report(const Status& status, const QString& path) {
    if (status) {
        emit m_workspace.succeeded(fill(tr("Wrote %1"), path));
    } else {
        emit m_workspace.failed(status.error().message);
    }
}

} // namespace skinsmith
