#include "app/studio/repair_commands.h"

#include "app/studio/command_runner.h"
#include "app/studio/file_dialogs.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/carry/body.h"
#include "core/documents/source_watcher.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/import/project_import.h"
#include "core/import/source_link.h"
#include "core/render/picture_export.h"
#include "core/repair/fixes.h"
#include "widgets/common/controls.h"
#include "widgets/findings/findings_tree.h"
#include "widgets/import/brief_dialog.h"
#include "widgets/import/import_dialog.h"
#include "widgets/import/video_dialog.h"
#include "widgets/packaging/output_dialog.h"
#include "widgets/repair/repair_prompts.h"

#include <QAction>
#include <QDir>

namespace skinsmith {

namespace {

bool hasPixels(const Finding& finding) {
    return finding.clip && finding.frame && (finding.pixels || finding.rect.isValid());
}

} // namespace

RepairCommands::RepairCommands(Workspace& workspace, const FindingsTree& findings, QWidget* window)
    : QObject(window),
      writeBrief(makeAction(this, "write-brief", tr("Write a &Brief…"))),
      importFile(makeAction(this, "import-file", tr("&Import a File…"), Glyph::Import, Qt::CTRL | Qt::Key_I)),
      importFolder(
          makeAction(this, "import-folder-of-strips-or-frames", tr("Import a &Folder of Strips or Frames…"))),
      importVideo(makeAction(this, "import-video", tr("Import a &Video…"))),
      changeImport(makeAction(this, "change-import", tr("&Change How This Clip Was Imported…"))),
      importLinked(
          makeAction(this, "import-linked-source-again", tr("Import the Linked Source &Again"), Glyph::Link)),
      unlink(makeAction(this, "unlink-source", tr("&Unlink the Source"))),
      repair(makeAction(this, "repair", tr("&Repair…"), Glyph::Wand, Qt::CTRL | Qt::SHIFT | Qt::Key_R)),
      conform(makeAction(this, "conform", tr("C&onform…"), Glyph::Guides, Qt::CTRL | Qt::Key_K)),
      fix(makeAction(this, "fix", tr("&Fix…"), Glyph::Wand, Qt::SHIFT | Qt::Key_F)),
      fixLosslessly(makeAction(this, "apply-lossless-fixes", tr("Apply the &Lossless Fixes…"))),
      m_workspace(workspace),
      m_documents(workspace.documents),
      m_window(window) {
    connect(writeBrief, &QAction::triggered, this, &RepairCommands::askForBrief);
    connect(importFile, &QAction::triggered, this, [this] {
        readSource(askFileToOpen(m_window, FileDialogPurpose::OpenSkin, tr("Import a File"),
                                 tr("Art (*.png *.webp *.apng *.gif *.jpg *.jpeg *.aseprite *.ase *.psd "
                                    "*.ora *.json *.zip);;All files (*)")));
    });
    connect(importFolder, &QAction::triggered, this,
            [this] { readSource(askFolder(m_window, FileDialogPurpose::OpenSkin, tr("Import a Folder"))); });
    connect(importVideo, &QAction::triggered, this, &RepairCommands::askForVideo);
    connect(changeImport, &QAction::triggered, this, [this] {
        const Result<RawArt> art = rememberedArtOf(m_documents.project(), m_documents.player().frame().clip);
        askToImport({}, art);
    });
    connect(importLinked, &QAction::triggered, this, [this] { watcher()->importNow(); });
    connect(unlink, &QAction::triggered, this, [this] {
        m_documents.report(rememberLink(m_documents.skin().entryPath, std::nullopt));
        watcher()->relink();
        showAvailability();
    });
    connect(repair, &QAction::triggered, this, [this] { askToRepair(m_documents, m_window); });
    connect(conform, &QAction::triggered, this, [this] { askToConform(m_documents, m_window); });
    connect(fixLosslessly, &QAction::triggered, this, [this] { askToFixLosslessly(m_documents, m_window); });

    fix->setIconText(tr("Fix…"));
    const auto fixable = [this, &findings] {
        Findings chosen = findings.chosenFindings();
        chosen.removeIf([this](const Finding& finding) { return !fixFor(finding, m_documents.skin()); });
        return chosen;
    };
    connect(fix, &QAction::triggered, this, [=, this] { askToFix(m_documents, fixable(), m_window); });
    follow(findings, &FindingsTree::choiceChanged, this, [=, this] {
        const Findings chosen = fixable();
        fix->setEnabled(!chosen.isEmpty());
        if (!chosen.isEmpty()) {
            fix->setToolTip(formatText("%1  (%2)", fixFor(chosen.first(), m_documents.skin())->title,
                                       fix->shortcut().toString(QKeySequence::NativeText)));
        }
    });
    QAction* select = makeAction(this, "select-finding", tr("&Select Its Pixels"), Glyph::Marquee);
    connect(select, &QAction::triggered, this,
            [this, &findings] { selectPixelsOf(findings.chosenFindings()); });
    follow(findings, &FindingsTree::choiceChanged, this,
           [=, &findings] { select->setEnabled(std::ranges::any_of(findings.chosenFindings(), hasPixels)); });
    connect(&m_documents, &DocumentManager::documentAdded, this, &RepairCommands::watchSourceOf);
    follow(m_documents, &DocumentManager::rearranged, this, [this] { showAvailability(); });
}

void RepairCommands::selectPixelsOf(Findings findings) {
    const Skin& skin = m_documents.skin();
    findings.removeIf([&](const Finding& finding) {
        return !hasPixels(finding) || !skin.contains({*finding.clip, *finding.frame});
    });
    if (findings.isEmpty()) {
        return;
    }
    DrawSession& drawing = m_workspace.drawing;
    QMap<int, PixelMask> masks;
    for (const Finding& finding : std::as_const(findings)) {
        const FrameRef ref{*finding.clip, *finding.frame};
        const int id = m_documents.baked().frameIdAt(ref);
        const QImage lit = maskOf(skin.frameAt(ref), finding.pixels.value_or(PixelQuery()), qRgb(0, 0, 0));
        const PixelMask own =
            inArea({lit.size(),
                    [&](QPoint point) {
                        return pixelOf(lit, point) != 0 && (finding.pixels || finding.rect.contains(point));
                    }},
                   drawing.drawingAreaOf(id));
        const PixelMask earlier = masks.value(id);
        masks.insert(id, {own.size(), [&](QPoint point) { return own[point] || earlier.at(point); }});
    }
    if (!masks.contains(drawing.frameId())) {
        m_documents.player().selectFrame({*findings.first().clip, *findings.first().frame});
    }
    m_workspace.tools.choose(Tool::Marquee);
    if (masks.size() == 1) {
        drawing.select(masks.first());
        return;
    }
    drawing.options.edit([](ToolOptions& options) { options.scope = Scope::Skin; });
    drawing.selectInFrames(masks);
}

void RepairCommands::askForBrief() {
    BriefDialog dialog(m_documents.hasSkin() ? std::optional(m_documents.inspection()) : std::nullopt,
                       m_window);
    const QString path = dialog.exec() == QDialog::Accepted
                             ? askFileToSave(m_window, FileDialogPurpose::Export, tr("Save the Brief"),
                                             tr("Markdown (*.md)"), "brief.md")
                             : QString();
    if (path.isEmpty()) {
        return;
    }
    const BriefRequest request = dialog.request();
    QStringList pictures;
    Status drawn = Done{};
    for (const auto& [ending, picture] :
         {std::pair{"-guide.png", renderLayoutGuide(request)},
          {"-board.png", dialog.wantsBoard() ? renderActionBoard(request) : QImage()}}) {
        if (drawn && !picture.isNull()) {
            pictures.append(QFileInfo(path).completeBaseName() + ending);
            drawn = exportPicture(QFileInfo(path).dir().filePath(pictures.last()), encodeMarkedPng(picture),
                                  Replace::OwnPictures);
        }
    }
    if (m_documents.report(drawn ? writeFile(path, briefOf(request)->toUtf8()) : drawn)) {
        emit m_workspace.succeeded(formatText(tr("Wrote %1 and %2"), path, pictures.join(", ")));
    }
}

void RepairCommands::askForVideo() {
    const QString path =
        askFileToOpen(m_window, FileDialogPurpose::OpenSkin, tr("Import a Video"),
                      tr("Videos (*.mp4 *.m4v *.mov *.webm *.mkv *.avi *.ogv);;All files (*)"));
    RawArt art;
    if (!path.isEmpty()) {
        VideoDialog dialog(path, m_window);
        if (dialog.exec() == QDialog::Accepted) {
            art = dialog.art();
        }
    }
    if (!art.clips.isEmpty()) {
        askToImport(path, art);
    }
}

void RepairCommands::readSource(const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    emit m_workspace.succeeded(formatText(tr("Reading %1…"), path));
    runInBackground(
        this, [path] { return readRawArt(path); },
        [this, path](const Result<RawArt>& art) {
            emit m_workspace.succeeded({});
            // The dialog runs a loop of its own, in which the finished job would be deleted under this call.
            QMetaObject::invokeMethod(this, [=, this] { askToImport(path, art); }, Qt::QueuedConnection);
        });
}

void RepairCommands::askToImport(const QString& source, const Result<RawArt>& art) {
    if (!art) {
        emit m_workspace.failed(art.error().message);
        return;
    }
    ImportDialog dialog(
        source, *art, m_documents.skin().isCutIntoCells() ? std::optional(m_documents.baked()) : std::nullopt,
        m_documents.player().frame().clip, m_window);
    if (!acceptRepair(dialog, m_documents)) {
        return;
    }
    NewFromArt request = dialog.request();
    if (!dialog.goesIntoOpenSkin() && request.format->has(Capability::Layers)) {
        Project project = dialog.repair()->after.project;
        const QString name = QFileInfo(source).completeBaseName();
        project.identity = {safeFileName(name).toLower(), name};
        m_documents.adoptUntitled(project);
        return;
    }
    if (dialog.goesIntoOpenSkin()) {
        applyRepair(dialog, m_documents);
        if (!request.linkedSource.isEmpty()) {
            m_documents.report(
                isBundled(m_documents.skin().entryPath)
                    ? Status(Error{tr("A sample cannot be linked to a source. Save a copy of it first.")})
                    : rememberLink(m_documents.skin().entryPath,
                                   linkTo(source, request.art, request.options)));
            watcher()->relink();
            showAvailability();
        }
        return;
    }
    const QString name = QFileInfo(source).completeBaseName() +
                         (request.format->has(Capability::OneImage) ? "-atlas.png" : "-skin");
    OutputDialog where(tr("Import"), tr("The new skin is written here, and opens."),
                       QDir(lastFolder(FileDialogPurpose::Export)).filePath(name), m_window);
    if (where.exec() == QDialog::Accepted) {
        request.output = where.path();
        rememberFolderOf(FileDialogPurpose::Export, request.output);
        runCommand(
            m_workspace, m_window,
            {where.windowTitle(), forcible(request, writeNewFromArt), request.output, OnSuccess::OpenResult});
    }
}

void RepairCommands::watchSourceOf(Document& document) {
    auto* source = new SourceWatcher(document);
    connect(source, &SourceWatcher::failed, &m_workspace, &Workspace::failed);
    connect(source, &SourceWatcher::imported, this, [this](const QString& path) {
        emit m_workspace.succeeded(formatText(tr("Imported %1 again"), QFileInfo(path).fileName()));
    });
    m_watchers.insert(&document, source);
    connect(source, &QObject::destroyed, this, [this, key = &document] { m_watchers.remove(key); });
    source->relink();
}

SourceWatcher* RepairCommands::watcher() const {
    return m_watchers.value(&m_documents.current());
}

void RepairCommands::showAvailability() {
    conform->setEnabled(m_documents.hasSkin() && !m_documents.skin().isSprite());
    fixLosslessly->setEnabled(m_documents.hasSkin());
    repair->setEnabled(m_documents.hasSkin() && !m_documents.skin().isSprite());
    changeImport->setEnabled(std::ranges::any_of(
        m_documents.project().clips, [](const ProjectClip& clip) { return clip.source.has_value(); }));
    importLinked->setEnabled(watcher() != nullptr && watcher()->isLinked());
    unlink->setEnabled(importLinked->isEnabled());
}

} // namespace skinsmith
