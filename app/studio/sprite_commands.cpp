#include "app/studio/sprite_commands.h"

#include "app/studio/command_runner.h"
#include "app/studio/file_dialogs.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/sidecar.h"
#include "widgets/catalog/sheet_dialog.h"
#include "widgets/common/controls.h"

#include <QAction>
#include <QDir>

namespace skinsmith {

SpriteCommands::SpriteCommands(Workspace& workspace, QWidget* window)
    : QObject(window),
      newSheet(makeAction(this, "new-sheet", tr("&New Sheet…"))),
      splitImage(makeAction(this, "split-strip-or-grid", tr("Split a Strip or &Grid…"))),
      chooseContent(
          makeAction(this, "choose-content-folder", tr("Choose the &Content Folder…"), Glyph::Open)),
      m_workspace(workspace),
      m_window(window) {
    chooseContent->setIconText(tr("Content…"));
    connect(newSheet, &QAction::triggered, this, [this] { askForNewSheet(suggestedCatalog()); });
    connect(splitImage, &QAction::triggered, this, &SpriteCommands::askToSplit);
    connect(chooseContent, &QAction::triggered, this, &SpriteCommands::askForContent);
    follow(workspace.documents, &DocumentManager::rearranged, this, [this] {
        const Catalog* catalog = catalogOf(m_workspace.documents.skin()).get();
        chooseContent->setEnabled(catalog != nullptr);
        chooseContent->setToolTip(
            catalog != nullptr && !catalog->contentFolder.isEmpty()
                ? plainToolTip(
                      formatText(tr("Items, NPCs and behaviours come from %1"), catalog->contentFolder))
                : tr("Choose the game’s item, NPC and behaviour YAML, to check it and to use its mappings"));
    });
}

QString SpriteCommands::suggestedCatalog() const {
    const Catalog* catalog = catalogOf(m_workspace.documents.skin()).get();
    if (catalog != nullptr && !isBundled(catalog->root)) {
        return catalog->root;
    }
    return QDir(lastFolder(FileDialogPurpose::Export)).filePath("sprites");
}

void SpriteCommands::askForNewSheet(const QString& catalog) const {
    SheetDialog dialog(SheetPurpose::New, {.output = catalog, .cellSize = SpriteSheet::defaultCellSize},
                       m_window);
    if (dialog.exec() == QDialog::Accepted) {
        write(dialog.windowTitle(), dialog.request(), addSheet);
    }
}

void SpriteCommands::askToSplit() {
    const QString image = askFileToOpen(m_window, FileDialogPurpose::OpenSkin, tr("Choose the Strip or Grid"),
                                        tr("Images (*.png *.webp);;All files (*)"));
    if (image.isEmpty()) {
        return;
    }
    const Skin& skin = m_workspace.documents.skin();
    const Sprite open = isSpriteSheet(skin) ? *spriteOf(skin) : Sprite();
    SheetDialog dialog(SheetPurpose::Split, {suggestedCatalog(), open.id, open.kind}, m_window);
    if (dialog.exec() == QDialog::Accepted) {
        write(dialog.windowTitle(), dialog.request(),
              [image](const SheetRequest& request) { return splitIntoSheet(image, request); });
    }
}

void SpriteCommands::askForContent() {
    const QString folder = askFolder(m_window, FileDialogPurpose::OpenSkin, tr("Choose the Content Folder"));
    const std::shared_ptr<const Catalog> catalog = catalogOf(m_workspace.documents.skin());
    if (folder.isEmpty() || !catalog) {
        return;
    }
    if (catalog->hasManifest && !isBundled(catalog->root)) {
        if (const Status remembered = rememberContent(catalog->manifestPath(), folder); !remembered) {
            emit m_workspace.failed(remembered.error().message);
        }
    }
    m_workspace.documents.setHints({.contentPath = folder});
}

void SpriteCommands::write(const QString& title, const SheetRequest& request,
                           const std::function<Outcome(const SheetRequest&)>& work) const {
    runCommand(m_workspace, m_window,
               {title, forcible(request, work), sheetPathFor(request), OnSuccess::OpenResult});
}

} // namespace skinsmith
