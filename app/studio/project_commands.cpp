#include "app/studio/project_commands.h"

#include "app/studio/command_runner.h"
#include "app/studio/file_dialogs.h"
#include "app/studio/sprite_commands.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/documents/external_edit.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/formats/open_raster/open_raster.h"
#include "core/formats/pet/pet_format.h"
#include "core/formats/pet/runtime_demands.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_format.h"
#include "core/model/look.h"
#include "core/packaging/loading.h"
#include "core/packaging/project_exports.h"
#include "core/repair/look_rows.h"
#include "widgets/common/controls.h"
#include "widgets/packaging/convert_dialog.h"
#include "widgets/packaging/output_dialog.h"
#include "widgets/skin/contract_choice.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QUrl>

namespace skinsmith {
namespace {

BackgroundCommand exportCommand(const DocumentManager& documents, const QString& title,
                                const QList<ExportTarget>& targets) {
    // The findings that are showing may be those of before the last edit, and they depend on the targets.
    Project project = documents.project();
    project.exports = targets;
    return {title, [project, baked = documents.baked()](bool force) {
                return exportProject(withProject(baked, project), project.exports, force);
            }};
}

/// The function gives the identity as it has been filled in.
std::function<SkinIdentity()> addCreditRows(FormDialog& dialog, const SkinIdentity& identity) {
    const QLineEdit* name = dialog.addText(Tr::tr("Name"), identity.name);
    QLineEdit* description = dialog.addText(Tr::tr("Description"), {});
    const QLineEdit* author = dialog.addText(Tr::tr("Author"), identity.author);
    const QLineEdit* licence = dialog.addText(Tr::tr("Licence"), identity.licence);
    description->setPlaceholderText(usualDescriptionOf(identity.name));
    return [=] {
        SkinIdentity filled = identity;
        if (!name->text().trimmed().isEmpty()) {
            filled.name = name->text().trimmed();
        }
        filled.description = description->text().trimmed();
        if (filled.description.isEmpty()) {
            filled.description = usualDescriptionOf(filled.name);
        }
        filled.author = author->text().trimmed();
        filled.licence = licence->text().trimmed();
        filled.rightsConfirmed = identity.rightsConfirmed && filled.licence == identity.licence;
        return filled;
    };
}

} // namespace

ProjectCommands::ProjectCommands(Workspace& workspace, const SpriteCommands& sprites, QWidget* window)
    : QObject(window),
      m_workspace(workspace),
      m_sprites(sprites),
      m_documents(workspace.documents),
      m_window(window) {
    const auto add = [this](QAction* action, void (ProjectCommands::*run)()) {
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    add(makeAction(this, "new", tr("&New…"), Glyph::Add, QKeySequence::New),
        &ProjectCommands::askForNewProject);
    QAction* all = add(makeAction(this, "export-all", tr("Export to All &Targets"), Glyph::Export,
                                  Qt::CTRL | Qt::ALT | Qt::Key_E),
                       &ProjectCommands::exportAll);
    QAction* targets =
        add(makeAction(this, "export-targets", tr("Ta&rgets…")), &ProjectCommands::askAboutTargets);
    QAction* layers = add(makeAction(this, "export-layers", tr("Export the Clip’s &Layers…")),
                          &ProjectCommands::askToExportLayers);
    QAction* elsewhere = add(makeAction(this, "edit-in-another-program", tr("Edit in Another Program…")),
                             &ProjectCommands::askToEditElsewhere);
    follow(m_documents, &DocumentManager::rearranged, this, [=, this] {
        all->setVisible(m_documents.baked().hasOwnFile());
        targets->setVisible(all->isVisible());
        setUnavailable(targets,
                       m_documents.project().exports.isEmpty()
                           ? std::optional(tr("Each export of a project becomes one of its targets."))
                           : std::nullopt);
        layers->setEnabled(m_documents.hasSkin());
        elsewhere->setEnabled(m_documents.hasSkin());
    });
}

void ProjectCommands::askToExport(Workspace& workspace, QWidget* window, const SkinFormat& format,
                                  const QString& title) {
    const Skin& skin = workspace.documents.skin();
    const QDir folder(isUntitled(skin) ? lastFolder(FileDialogPurpose::Export) : skin.folder());
    OutputDialog dialog(title,
                        tr("The project remembers this target, and Export to All Targets writes it again."),
                        folder.filePath(suggestedExportName(skin.identity, format)), window);
    // A pet always gets a description, so these are asked once.
    const bool asksCredits = &format == &petFormat() && skin.identity.description.isEmpty();
    const std::function<SkinIdentity()> credits =
        asksCredits ? addCreditRows(dialog, skin.identity) : nullptr;
    const QCheckBox* copy = addVersion1CopyOption(dialog, skin, format);
    if (dialog.exec() != QDialog::Accepted || !workspace.documents.baked().hasOwnFile()) {
        return;
    }
    if (credits && !workspace.documents.edit(tr("Describe the skin"),
                                             [&](Project& project) { project.identity = credits(); })) {
        return;
    }
    QList<ExportTarget> targets{{format.id(), dialog.path()}};
    if (copy->isChecked()) {
        targets.append({format.id(), folderOfVersion1Copy(dialog.path()), true});
    }
    rememberFolderOf(FileDialogPurpose::Export, dialog.path());
    BackgroundCommand command = exportCommand(workspace.documents, dialog.windowTitle(), targets);
    command.result = dialog.path();
    command.afterWork = [targets, document = QPointer(&workspace.documents.current())] {
        if (!document) {
            return;
        }
        Project project = document->project();
        for (const ExportTarget& target : targets) {
            if (!project.exports.contains(target)) {
                project.exports.removeIf(
                    [&](const ExportTarget& other) { return other.path == target.path; });
                project.exports.append(target);
            }
        }
        if (project.exports != document->project().exports) {
            std::ignore = document->change(tr("Add an export target"), project);
        }
    };
    runCommand(workspace, window, command);
}

void ProjectCommands::askForNewProject() {
    using enum BuiltInContract;
    const QList<Contract> contracts{builtInContract(SmolForge), builtInContract(CodexPet),
                                    builtInContract(Clanker), builtInContract(Flatland)};
    FormDialog dialog(tr("New Skin"), {}, tr("Start Drawing"), m_window);
    QLineEdit* name = dialog.addText(tr("Name"), untitledName());
    name->selectAll();
    QComboBox* contract = makeContractChoice(dialog, contracts);
    dialog.addOption(tr("Contract"), contract);
    QComboBox* resolution = dialog.addChoice(
        tr("Draw at"), {tr("1×, the exported size"), tr("2×, for smooth lines"), tr("4×, for fine detail")});
    resolution->setCurrentIndex(1);
    auto* pixelArt = new QCheckBox(tr("Pixel art, with hard edges"));
    dialog.addOption({}, pixelArt);
    connect(pixelArt, &QCheckBox::toggled, resolution,
            [=](bool isOn) { resolution->setCurrentIndex(isOn ? 0 : 1); });
    auto* look = new QCheckBox(tr("Version 2, with 16 poses that follow the pointer"));
    dialog.addOption({}, look);
    follow(*contract, &QComboBox::currentIndexChanged, pixelArt, [&] {
        const Contract& chosen = contracts[contract->currentIndex()];
        pixelArt->setChecked(chosen.atlas.takesHalfBlock);
        look->setEnabled(!chosen.sprites && chosen.atlas.clipNamed(lookClipId) != nullptr);
        look->setChecked(look->isEnabled());
        for (QWidget* field : std::initializer_list<QWidget*>{name, resolution, pixelArt}) {
            setUnavailable(field, chosen.sprites
                                      ? std::optional(tr("A sprite’s sheet is set up in the next step."))
                                      : std::nullopt);
        }
    });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const Contract& chosen = contracts[contract->currentIndex()];
    if (chosen.sprites) {
        m_workspace.tools.choose(Tool::Pencil);
        m_sprites.askForNewSheet(m_sprites.suggestedCatalog());
        return;
    }
    const QString title = name->text().trimmed().isEmpty() ? untitledName() : name->text().trimmed();
    Project project =
        blankProject(chosen, {safeFileName(title).toLower(), title}, 1 << resolution->currentIndex());
    project.texture = pixelArt->isChecked() ? Texture::PixelArt : Texture::Painted;
    m_workspace.tools.choose(pixelArt->isChecked() ? Tool::Pencil : Tool::Brush);
    if (look->isChecked()) {
        addLookClip(project, chosen);
    }
    m_documents.adoptUntitled(project);
    m_workspace.layout.set(WindowLayout::Draw);
}

void ProjectCommands::exportAll() {
    if (const QList<ExportTarget> targets = m_documents.project().exports; !targets.isEmpty()) {
        runCommand(m_workspace, m_window, exportCommand(m_documents, tr("Export"), targets));
    } else {
        askToExport(m_workspace, m_window, formatFor(m_documents.contract(), {}), tr("Export"));
    }
}

void ProjectCommands::askAboutTargets() {
    const QList<ExportTarget> targets = m_documents.project().exports;
    FormDialog dialog(tr("Export Targets"),
                      tr("Untick a target to forget it. Its files stay where they are."), tr("Apply"),
                      m_window);
    auto* list = new QListWidget;
    list->setMinimumWidth(460);
    for (const ExportTarget& target : targets) {
        list->addItem(printable(formatText("%1: %2", target.format, QDir::toNativeSeparators(target.path))));
        list->item(list->count() - 1)->setCheckState(Qt::Checked);
    }
    dialog.addOption(tr("Targets"), list);
    if (dialog.exec() == QDialog::Accepted) {
        Project project = m_documents.project();
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() != Qt::Checked) {
                project.exports.removeAll(targets[row]);
            }
        }
        m_documents.change(dialog.windowTitle(), project);
    }
}

QString ProjectCommands::askForOpenRaster(const QString& title) const {
    m_documents.player().setPlaying(false);
    const Skin& skin = m_documents.skin();
    return askFileToSave(
        m_window, FileDialogPurpose::Export, title, tr("OpenRaster (*.ora)"),
        safeFileName(skin.identity.id + '-' + skin.clips[m_documents.player().frame().clip].name()) + ".ora");
}

void ProjectCommands::askToExportLayers() {
    if (const QString path = askForOpenRaster(tr("Export the Clip’s Layers")); !path.isEmpty()) {
        const Result<Project> strip =
            layeredStripOf(m_documents.project(), m_documents.player().frame().clip);
        if (m_documents.report(strip ? writeFile(path, encodeOpenRaster(*strip)) : strip.error())) {
            emit m_workspace.succeeded(formatText(tr("Wrote %1"), path));
        }
    }
}

void ProjectCommands::askToEditElsewhere() {
    const QString path = askForOpenRaster(tr("Edit in Another Program"));
    if (path.isEmpty()) {
        return;
    }
    // An earlier edit of the same file would take the new one's saves for its own clip.
    qDeleteAll(m_documents.current().findChildren<ExternalEdit*>(path));
    auto* edit = new ExternalEdit(m_documents.current(), path);
    edit->setObjectName(path);
    if (!m_documents.report(edit->send(m_documents.player().frame().clip))) {
        edit->deleteLater();
        return;
    }
    connect(edit, &ExternalEdit::failed, &m_workspace, &Workspace::failed);
    connect(edit, &ExternalEdit::conflicted, this,
            [=, this](int pixels) { askAboutConflicts(*edit, pixels); });
    connect(edit, &ExternalEdit::taken, this, [this, path](const QStringList& remarks) {
        emit m_workspace.succeeded(
            (QStringList{formatText(tr("Took the changes in %1."), QFileInfo(path).fileName())} + remarks)
                .join(' '));
    });
    emit m_workspace.succeeded(
        formatText(tr("Open %1 in Krita or GIMP. Each save there comes back here."), path));
    QDesktopServices::openUrl(QUrl::fromLocalFile(path));
}

void ProjectCommands::askAboutConflicts(ExternalEdit& edit, int pixels) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Edit in Another Program"),
                                tr("The other program’s changes were taken, except for %n pixel(s) that were "
                                   "also painted here or in another frame. Which should those show?",
                                   nullptr, pixels),
                                QMessageBox::NoButton, m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    const QPushButton* theirs = box->addButton(tr("Take the &Other Program’s"), QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(tr("&Keep Mine"), QMessageBox::RejectRole));
    connect(box, &QMessageBox::finished, &edit, [=, this, &edit] {
        if (box->clickedButton() == theirs) {
            m_documents.report(edit.takeConflicts());
        }
    });
    box->open();
}

} // namespace skinsmith
