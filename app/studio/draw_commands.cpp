#include "app/studio/draw_commands.h"

#include "app/studio/command_runner.h"
#include "app/studio/file_dialogs.h"
#include "core/base/text.h"
#include "core/edit/layer_edits.h"
#include "core/edit/palette_file.h"
#include "core/edit/templates.h"
#include "core/import/source_reader.h"
#include "widgets/common/controls.h"
#include "widgets/packaging/output_dialog.h"

#include <QAction>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QSpinBox>

namespace skinsmith {

DrawCommands::DrawCommands(Workspace& workspace, const SpriteCommands& sprites, const ColourPanel& colours,
                           LayerActions& layers, QWidget* window)
    : QObject(window),
      newSkin(makeAction(this, "new-skin-files", tr("New Skin Files…"))),
      loadReference(makeAction(this, "load-reference-image", tr("Load a Reference Image…"))),
      fadeReference(makeAction(this, "reference-opacity", tr("Reference Opacity…"))),
      removeReference(makeAction(this, "remove-reference", tr("Remove the Reference"))),
      m_workspace(workspace),
      m_window(window) {

    connect(newSkin, &QAction::triggered, this, [this, &sprites] { askForNewSkin(sprites); });
    connect(loadReference, &QAction::triggered, this, [this, &layers] { askForReference(layers); });
    connect(removeReference, &QAction::triggered, this, [this, &layers] {
        layers.changeReferences(removeReference->iconText(), [](Project& project, int layer) {
            std::ignore = removeLayer(project, layer);
        });
    });
    connect(fadeReference, &QAction::triggered, this, [this, &layers] { askToFade(layers); });
    follow(workspace.documents, &DocumentManager::changed, this, [this] {
        loadReference->setEnabled(m_workspace.documents.hasSkin());
        fadeReference->setEnabled(firstReference() != nullptr);
        removeReference->setEnabled(firstReference() != nullptr);
    });
    connect(&colours, &ColourPanel::importRequested, this, &DrawCommands::askToImportPalette);
    connect(&colours, &ColourPanel::exportRequested, this,
            [this, &colours] { askToExportPalette(colours.shownPalette()); });
}

void DrawCommands::askForNewSkin(const SpriteCommands& sprites) {
    const QList<const SkinFormat*> formats = runtimeFormats();
    OutputDialog dialog(tr("New Skin"), tr("It is written at once, and opens ready to draw in."),
                        QDir(lastFolder(FileDialogPurpose::Export)).filePath("my-skin"), m_window);
    QComboBox* format = dialog.addChoice(tr("Format"), titlesOf(formats));
    const QComboBox* start = dialog.addChoice(tr("Start from"), {tr("Blank frames"), tr("The sample")});
    QLineEdit* name = dialog.addText(tr("Name"), {});
    name->setPlaceholderText(tr("Same as the folder’s name"));
    connect(format, &QComboBox::currentIndexChanged, &dialog, [&](int index) {
        const QString bare =
            formatByExtension(dialog.path()) ? dialog.path().section('.', 0, -2) : dialog.path();
        dialog.setPath(formats.at(index)->has(Capability::OneImage) ? bare + ".png" : bare);
        const bool isNamed = formats.at(index)->has(Capability::Identity);
        setUnavailable(name,
                       isNamed ? std::nullopt : std::optional(tr("This format has no name but its file’s.")));
    });
    format->setFocus();
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const NewSkinRequest request{formats.at(format->currentIndex()),
                                 start->currentIndex() == 0 ? Start::Blank : Start::Sample, dialog.path(),
                                 name->text()};
    rememberFolderOf(FileDialogPurpose::Export, request.output);
    m_workspace.view.set(View::Frame);
    m_workspace.tools.choose(Tool::Pencil);
    if (request.format->has(Capability::Catalog) && request.start == Start::Blank) {
        sprites.askForNewSheet(request.output);
        return;
    }
    runCommand(m_workspace, m_window,
               {dialog.windowTitle(), forcible(request, createSkin), request.output, OnSuccess::OpenResult});
}

void DrawCommands::askForReference(LayerActions& layers) {

    const QString path = askFileToOpen(m_window, FileDialogPurpose::Setup, tr("Load a Reference Image"),
                                       tr("Images (*.png *.webp *.jpg *.jpeg *.gif *.bmp);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    const Result<QImage> image = readDrawing(path);
    if (!image) {
        emit m_workspace.failed(image.error().message);
        return;
    }
    layers.addReferenceLayer(QFileInfo(path).completeBaseName(), *image);
    m_workspace.layout.set(WindowLayout::Draw);
}

const Layer* DrawCommands::firstReference() const {
    const QList<Layer>& layers = m_workspace.documents.project().layers;
    const auto found = std::ranges::find(layers, Layer::Kind::Reference, &Layer::kind);
    return found != layers.end() ? &*found : nullptr;
}

void DrawCommands::askToFade(LayerActions& layers) {
    FormDialog dialog(fadeReference->iconText(), {}, tr("Apply"), m_window);
    const QSpinBox* opacity = dialog.addNumber(tr("Opacity"), firstReference()->opacityPercent, 0, 100, "%");
    if (dialog.exec() == QDialog::Accepted) {
        layers.changeReferences(dialog.windowTitle(), [&](Project& project, int layer) {
            project.writableLayer(layer)->opacityPercent = opacity->value();
        });
    }
}

void DrawCommands::askToImportPalette() {
    const QString path = askFileToOpen(m_window, FileDialogPurpose::Setup, tr("Import a Palette"),
                                       tr("GIMP palettes (*.gpl);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    if (const Result<QList<QRgb>> colours = readGimpPalette(path)) {
        m_workspace.drawing.colours.edit([&](Colours& now) { now.palette = *colours; });
    } else {
        emit m_workspace.failed(colours.error().message);
    }
}

void DrawCommands::askToExportPalette(const QList<QRgb>& colours) {
    if (colours.isEmpty()) {
        emit m_workspace.failed(tr("The palette has no colours yet."));
        return;
    }
    const QString path = askFileToSave(m_window, FileDialogPurpose::Setup, tr("Export the Palette"),
                                       tr("GIMP palettes (*.gpl)"), "palette.gpl");
    if (!path.isEmpty() && m_workspace.documents.report(writeGimpPalette(path, colours))) {
        emit m_workspace.succeeded(formatText(tr("Wrote %1"), path));
    }
}

} // namespace skinsmith
