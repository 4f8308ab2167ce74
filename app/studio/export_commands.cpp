#include "app/studio/export_commands.h"

#include "app/studio/batch_export.h"
#include "app/studio/command_runner.h"
#include "app/studio/file_dialogs.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/formats/skin_finder.h"
#include "core/formats/skin_format.h"
#include "core/render/contact_sheet.h"
#include "core/render/picture_export.h"
#include "core/stage/props_board.h"
#include "widgets/common/controls.h"
#include "widgets/packaging/output_dialog.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QGuiApplication>
#include <QWidget>

namespace skinsmith {

ExportCommands::ExportCommands(Workspace& workspace, QWidget* window)
    : QObject(window),
      exportContactSheet(makeAction(this, "export-contact-sheet", tr("Export the Con&tact Sheet…"),
                                    Glyph::Export, Qt::CTRL | Qt::SHIFT | Qt::Key_E)),
      exportStage(makeAction(this, "export-stage", tr("&Export the Stage…"), Glyph::Export)),
      copyStage(makeAction(this, "copy-stage", tr("&Copy the Stage"), Glyph::Copy,
                           Qt::CTRL | Qt::SHIFT | Qt::Key_C)),
      exportEveryClip(makeAction(this, "export-every-clip", tr("Export E&very Clip…"))),
      exportManyStages(
          makeAction(this, "export-many-skins-on-this-stage", tr("Export &Many Skins on This Stage…"))),
      exportPropsBoard(makeAction(this, "export-board-of-props", tr("Export a Board of the P&rops…"))),
      savePreset(makeAction(this, "save-set-up-as-preset", tr("&Save the Set-up as a Preset…"), Glyph::Save)),
      loadPreset(makeAction(this, "load-preset", tr("&Load a Preset…"))),
      loadPack(makeAction(this, "load-stage-pack", tr("Load a Stage &Pack…"))),
      useBuiltInPack(makeAction(this, "use-built-in-pack", tr("Use the &Built-in Pack"))),
      m_workspace(workspace),
      m_window(window),
      m_lineUp(makeAction(this, "export-line-up", tr("Export a Line-&up of Skins…"))),
      m_doubles(makeAction(this, "export-stage-doubled", tr("Export at &Double Size"))),
      m_smooths(makeAction(this, "export-stage-smooth", tr("Export Films with In-betweens"))) {
    m_smooths->setCheckable(true);
    m_doubles->setCheckable(true);
    connect(m_lineUp, &QAction::triggered, this, &ExportCommands::askToExportLineUp);
    exportContactSheet->setIconText(tr("Export…"));
    m_doubles->setIconText(tr("Double size"));
    m_smooths->setIconText(tr("In-betweens in films"));
    exportStage->setIconText(tr("Export…"));
    copyStage->setIconText(tr("Copy"));
    exportManyStages->setIconText(tr("Export many…"));
    savePreset->setIconText(tr("Save preset…"));
    loadPreset->setIconText(tr("Load preset…"));
    loadPack->setIconText(tr("Load pack…"));

    StageSession& stage = workspace.stage;
    const DocumentManager& documents = workspace.documents;
    connect(exportContactSheet, &QAction::triggered, this, [&, this] {
        exportPng(tr("Export the Contact Sheet"),
                  nameOnDisk(documents.skin().entryPath) + "-contact-sheet.png",
                  sourceFilesOf(documents.skin()),
                  [inspection = documents.inspection()] { return renderContactSheet(inspection); });
    });
    connect(exportPropsBoard, &QAction::triggered, this, [&, this] {
        exportPng(tr("Export a Board of the Props"), "props.png", stage.pack()->sourceFiles,
                  [pack = *stage.pack()] { return renderPropsBoard(pack); });
    });
    connect(exportStage, &QAction::triggered, this, &ExportCommands::askToExportStage);
    connect(exportEveryClip, &QAction::triggered, this, &ExportCommands::askToExportEveryClip);
    connect(copyStage, &QAction::triggered, this, [&, this] {
        runInBackground(this, stage.snapshot(), [&workspace](const QImage& picture) {
            QGuiApplication::clipboard()->setImage(picture);
            emit workspace.succeeded(formatText(tr("Copied the stage, %1"), stageSize));
        });
    });
    connect(exportManyStages, &QAction::triggered, this, &ExportCommands::askToExportMany);
    connect(savePreset, &QAction::triggered, this, &ExportCommands::askToSavePreset);
    connect(loadPreset, &QAction::triggered, this, &ExportCommands::askToLoadPreset);
    connect(loadPack, &QAction::triggered, this, [&, this] {
        if (const QString folder = askFolder(m_window, FileDialogPurpose::Setup, tr("Load a Stage Pack"));
            !folder.isEmpty()) {
            stage.loadPack(folder);
        }
    });
    connect(useBuiltInPack, &QAction::triggered, this, [&] { stage.loadPack({}); });
    connect(&stage, &StageSession::changed, this, &ExportCommands::showAvailability);
    follow(documents, &DocumentManager::rearranged, this, [this] { showAvailability(); });
}

void ExportCommands::showAvailability() {
    const StageSession& stage = m_workspace.stage;
    exportContactSheet->setEnabled(m_workspace.documents.hasSkin());
    exportStage->setEnabled(stage.isReady());
    copyStage->setEnabled(stage.isReady());
    exportEveryClip->setEnabled(stage.isReady());
    exportPropsBoard->setEnabled(stage.pack() != nullptr);
    exportManyStages->setEnabled(stage.pack() != nullptr);
    m_lineUp->setEnabled(stage.pack() != nullptr);
    useBuiltInPack->setEnabled(!stage.setup().packPath.isEmpty());
}

QString ExportCommands::askWhere(const QString& title, const QString& filter, const QString& suggestion) {
    m_workspace.documents.player().setPlaying(false);
    return askFileToSave(m_window, FileDialogPurpose::Export, title, filter, suggestion);
}

void ExportCommands::exportPng(const QString& title, const QString& suggestion, const QStringList& inputs,
                               std::function<QImage()> draw) {
    const QString path = askWhere(title, tr("PNG pictures (*.png)"), suggestion);
    if (path.isEmpty()) {
        return;
    }
    if (formatByExtension(path) != ImageFormat::Png) {
        report(errorIn(path, tr("Not written: end the name in .png.")), path);
        return;
    }
    runInBackground(
        this,
        [=, draw = std::move(draw)] {
            return exportPicture(path, encodeMarkedPng(draw()), Replace::AllButInputs, inputs);
        },
        [=, this](const Status& status) { report(status, path); });
}

StageBatch ExportCommands::stageBatch() const {
    return {.pack = *m_workspace.stage.pack(),
            .preset = m_workspace.stage.preset(),
            .contract = m_workspace.documents.chosenContract(),
            .scale = m_doubles->isChecked() ? 2 : 1,
            .isSmooth = m_smooths->isChecked()};
}

QString ExportCommands::askForStageFile(const QString& title, const QString& suggestion, StageBatch& batch) {
    const QString path = askWhere(title,
                                  tr("This frame as PNG (*.png);;The clip or story as GIF (*.gif);;The clip "
                                     "or story as WebP (*.webp);;MP4 video (*.mp4);;WebM video (*.webm)"),
                                  suggestion);
    const std::optional<StageFormat> format = stageFormatOf(path);
    if (!path.isEmpty() && !format) {
        report(errorIn(path, tr("Not written: end the name in .png, .gif, .webp, .mp4 or .webm.")), path);
    }
    batch.format = format.value_or(batch.format);
    return format ? path : QString();
}

void ExportCommands::askToExportStage() {
    StageBatch batch = stageBatch();
    const StageSession::Shot shot = m_workspace.stage.shot();
    const Inspection inspection = m_workspace.documents.inspection();
    const QString path = askForStageFile(
        tr("Export the Stage"),
        nameOnDisk(inspection.skin.entryPath) +
            (shot.setup.story.isEmpty() || inspection.skin.isSprite() ? "-stage.png" : "-story.mp4"),
        batch);
    if (batch.format == StageFormat::Png && m_workspace.stage.storyTimeMs()) {
        batch.preset = {shot.setup, inspection.skin.clips[shot.frame.clip].name(), shot.frame.index};
        batch.preset.setup.character.move.rx() += qRound(shot.travel);
    }
    if (!path.isEmpty()) {
        startFilmExport(m_workspace, m_window, batch, [=](const StageBatch& watched) {
            return writeStages(watched, inspection, {{}, path, true, Replace::AllButInputs}).constFirst();
        });
    }
}

void ExportCommands::askToExportLineUp() {
    StageBatch batch = stageBatch();
    batch.contract.reset();
    const QList<SkinLocation> chosen = m_workspace.chosenInGallery();
    const QString source =
        chosen.isEmpty() ? askFolder(m_window, FileDialogPurpose::OpenSkin, tr("Choose the Folder of Skins"))
                         : QString();
    if (chosen.isEmpty() && source.isEmpty()) {
        return;
    }
    const QString path = askForStageFile(m_lineUp->iconText(), "line-up.png", batch);
    if (!path.isEmpty()) {
        startFilmExport(m_workspace, m_window, batch, [=](const StageBatch& watched) {
            const Result<QList<SkinLocation>> skins = chosen.isEmpty() ? findSkins(source) : chosen;
            return skins ? writeLineUp(watched, *skins, path, Replace::AllButInputs)
                         : StageOutcome{StageOutcome::Kind::NotWritten, skins.error().message};
        });
    }
}

void ExportCommands::askToExportEveryClip() {
    static constexpr std::array formats{StageFormat::Gif, StageFormat::WebP, StageFormat::Png};
    const Inspection inspection = m_workspace.documents.inspection();
    const QString name = nameOnDisk(inspection.skin.entryPath);
    OutputDialog dialog(exportEveryClip->iconText(),
                        tr("A file for each clip, on this scene and with its own prop."),
                        QDir(lastFolder(FileDialogPurpose::Export)).filePath(name + "-stage"), m_window);
    const QComboBox* format = dialog.addChoice(tr("Format"), {tr("GIF"), tr("WebP"), tr("PNG of one frame")});
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    StageBatch batch = stageBatch();
    batch.format = formats.at(format->currentIndex());
    batch.everyClip = true;
    const QString folder = dialog.path();
    rememberFolderOf(FileDialogPurpose::Export, folder);
    const auto write = [=](bool /*force*/) {
        return summarise(writeStages(batch, inspection, {{}, QDir(folder).filePath(name)}), folder);
    };
    runCommand(m_workspace, m_window, {dialog.windowTitle(), write});
}

void ExportCommands::askToExportMany() {
    StageBatch batch = stageBatch();
    batch.preset.setup.texts.name.reset();
    const QString source = askFolder(m_window, FileDialogPurpose::OpenSkin, tr("Choose the Folder of Skins"));
    const QString target =
        source.isEmpty() ? QString()
                         : askFolder(m_window, FileDialogPurpose::Export, tr("Choose Where the Pictures Go"));
    if (!target.isEmpty()) {
        startBatchExport(m_workspace, m_window, batch, source, target);
    }
}

void ExportCommands::askToSavePreset() {
    const StagePreset preset = m_workspace.stage.preset();
    const QString path = askFileToSave(m_window, FileDialogPurpose::Setup, tr("Save a Preset"),
                                       tr("Stage presets (*.json)"), "stage-preset.json");
    if (!path.isEmpty()) {
        report(writeStagePreset(path, preset), path);
    }
}

void ExportCommands::askToLoadPreset() {
    const QString path =
        askFileToOpen(m_window, FileDialogPurpose::Setup, tr("Load a Preset"), tr("Stage presets (*.json)"));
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
        emit m_workspace.succeeded(formatText(tr("Wrote %1"), path));
    } else {
        emit m_workspace.failed(status.error().message);
    }
}

} // namespace skinsmith
