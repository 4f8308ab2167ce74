#include "app/studio/package_commands.h"

#include "app/studio/command_runner.h"
#include "app/studio/file_dialogs.h"
#include "app/studio/project_commands.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/formats/atlas/atlas_format.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/formats/avatar/avatar_format.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/package/package_format.h"
#include "core/formats/pet/pet_format.h"
#include "core/packaging/build.h"
#include "core/packaging/check.h"
#include "core/packaging/install.h"
#include "core/reduce/true_pixels.h"
#include "core/render/previews.h"
#include "widgets/common/controls.h"
#include "widgets/packaging/convert_dialog.h"
#include "widgets/packaging/loading_dialog.h"
#include "widgets/packaging/small_skin_dialog.h"

#include <QAction>
#include <QComboBox>
#include <QDir>
#include <QSpinBox>

namespace skinsmith {

PackageCommands::PackageCommands(Workspace& workspace, SaveCommands& saving, QWidget* window)
    : QObject(window),
      toPackage(makeAction(this, "export-as-package", tr("&Export as a Package…"), Glyph::Export)),
      toPet(makeAction(this, "convert-to-pet", tr("Export as a &Pet…"))),
      toAvatar(makeAction(this, "convert-to-avatar", tr("Export as an A&vatar…"))),
      toUnchangedAvatar(
          makeAction(this, "convert-to-unchanged-avatar", tr("Export as an Avatar, &Unchanged…"))),
      toSprite(makeAction(this, "convert-to-sprite", tr("Export as a &Flatland3 NPC…"))),
      toTruePixels(makeAction(this, "export-true-pixels", tr("Export Pixel Art at Its True Size…"))),
      toAtlas(makeAction(this, "convert-to-atlas", tr("Export as an &Atlas…"))),
      build(makeAction(this, "build", tr("&Build"), std::nullopt, Qt::CTRL | Qt::Key_B)),
      check(makeAction(this, "check", tr("&Check"), std::nullopt, Qt::CTRL | Qt::SHIFT | Qt::Key_B)),
      previews(makeAction(this, "export-motion-previews", tr("Export &Motion Previews…"))),
      install(makeAction(this, "install-for-codex", tr("&Install for Codex"))),
      whereItLoads(makeAction(this, "where-it-loads", tr("&Where It Loads…"))),
      tryOnDesktop(makeAction(this, "try-on-desktop", tr("Try on the &Desktop"), std::nullopt,
                              Qt::CTRL | Qt::ALT | Qt::Key_D)),
      m_workspace(workspace),
      m_window(window) {
    const DocumentManager& documents = workspace.documents;
    const auto onSavedSkin = [&, this](QAction* action, const auto& run) {
        connect(action, &QAction::triggered, this, [run, &saving, &documents] {
            // A project is exported as it stands.
            if (documents.baked().hasOwnFile() || saving.ensureSaved()) {
                run();
            }
        });
    };
    onSavedSkin(toPackage, [this] { askToConvert(&packageFormat(), toPackage->iconText()); });
    onSavedSkin(toPet, [this] { askToConvert(&petFormat(), toPet->iconText()); });
    onSavedSkin(toAvatar, [&, this] {
        if (documents.skin().isHalfBlock() && !documents.project().puppet) {
            askToConvert(&avatarFormat(), toAvatar->iconText());
        } else {
            askToShrink(SmallTarget::Avatar, toAvatar->iconText());
        }
    });
    onSavedSkin(toUnchangedAvatar, [this] { askToConvert(&avatarFormat(), toUnchangedAvatar->iconText()); });
    onSavedSkin(toSprite, [&, this] {
        if (documents.skin().isSprite()) {
            ProjectCommands::askToExport(workspace, m_window, flatlandFormat(), toSprite->iconText());
        } else {
            askToShrink(SmallTarget::Npc, toSprite->iconText());
        }
    });
    onSavedSkin(toTruePixels, [this] { askToSnap(); });
    onSavedSkin(toAtlas, [this] { askToConvert(&atlasFormat(), toAtlas->iconText()); });
    connect(whereItLoads, &QAction::triggered, this, [&, this] {
        LoadingDialog dialog(whereItLoads->iconText(), loadingsOf(documents.skin()), m_window);
        if (dialog.exec() == QDialog::Accepted && (documents.baked().hasOwnFile() || saving.ensureSaved())) {
            // It asks the most of them, and nothing that another refuses.
            askToConvert(&petFormat(), toPet->iconText(), builtInContract(BuiltInContract::OpenPets));
        }
    });
    connect(tryOnDesktop, &QAction::triggered, this, &PackageCommands::putOnDesktop);
    connect(previews, &QAction::triggered, this, &PackageCommands::askForPreviews);
    onSavedSkin(build, [&, this] {
        runCommand(workspace, m_window,
                   {tr("Build"), [path = documents.skin().entryPath, contract = packageContract()](
                                     bool force) { return buildPackage(path, contract, force); }});
    });
    onSavedSkin(check, [&, this] {
        runCommand(workspace, m_window,
                   {tr("Check"), [path = documents.skin().entryPath, contract = packageContract()](
                                     bool /*force*/) { return checkArtifacts(path, contract); }});
    });
    onSavedSkin(install, [&, this] {
        runCommand(workspace, m_window, {tr("Install"), [skin = documents.skin()](bool force) {
                                             return installPet(skin, codexHome(), force);
                                         }});
    });
    follow(documents, &DocumentManager::rearranged, this, [this] { showAvailability(); });
}

void PackageCommands::putOnDesktop() {
    m_pet = std::make_unique<DesktopPet>(m_workspace.documents.current());
    m_pet->show();
    if (DesktopPet::canBePlaced()) {
        emit m_workspace.succeeded(tr("It is on the desktop. Drag it, or right-click it for its states."));
    } else {
        emit m_workspace.failed(
            tr("Wayland does not let a program place a window, keep it on top, or see the pointer outside "
               "it. So "
               "the pet cannot run or look round here. Start Skinsmith with QT_QPA_PLATFORM=xcb for that."));
    }
}

void PackageCommands::showAvailability() {
    const Skin& skin = m_workspace.documents.skin();
    for (QAction* action :
         {toPackage, toPet, toAvatar, toUnchangedAvatar, toSprite, toAtlas, install, tryOnDesktop}) {
        action->setEnabled(skin.hasFrames() && !skin.isSprite());
    }
    whereItLoads->setEnabled(toPet->isEnabled() && !skin.isHalfBlock());
    if (m_workspace.documents.baked().hasOwnFile()) {
        toSprite->setEnabled(skin.hasFrames());
    }
    setUnavailable(toTruePixels, skin.hasFrames() && skin.isStill()
                                     ? std::nullopt
                                     : std::optional(tr("Open one drawing first.")));
    previews->setEnabled(skin.hasFrames());
    const bool isBuildable = packageRootOf(skin.entryPath).has_value();
    build->setEnabled(isBuildable);
    check->setEnabled(isBuildable);
}

void PackageCommands::askToConvert(const SkinFormat* target, const QString& title,
                                   const std::optional<Contract>& under) {
    const DocumentManager& documents = m_workspace.documents;
    if (documents.baked().hasOwnFile()) {
        ProjectCommands::askToExport(m_workspace, m_window, *target, title);
        return;
    }
    ConvertDialog dialog(title, documents.skin(), target, lastFolder(FileDialogPurpose::Export), m_window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const ConversionRequest request = dialog.request();
    rememberFolderOf(FileDialogPurpose::Export, request.output);
    const Contract contract =
        target->has(Capability::Build) ? packageContract() : under.value_or(documents.contract());
    const auto convert = [contract, skin = documents.skin(),
                          addsCopy = dialog.addsVersion1Copy()](const ConversionRequest& insisted) {
        if (addsCopy) {
            return convertWithVersion1Copy(inspect(skin, contract), insisted);
        }
        const auto asPackage = skin.format == insisted.target ? copyPackage : exportPackage;
        return (insisted.target->has(Capability::Build) ? asPackage : convertSkin)(inspect(skin, contract),
                                                                                   insisted);
    };
    runCommand(m_workspace, m_window, {dialog.windowTitle(), forcible(request, convert), request.output});
}

void PackageCommands::askToShrink(SmallTarget target, const QString& title) {
    const BakedProject source = m_workspace.documents.baked();
    SmallSkinDialog dialog(title, source, target, lastFolder(FileDialogPurpose::Export),
                           m_workspace.documents.player().reducedMotion(), m_window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const ConversionRequest request{.output = dialog.path()};
    rememberFolderOf(FileDialogPurpose::Export, request.output);
    const auto write = [source, options = dialog.options()](const ConversionRequest& insisted) {
        const Result<SmallSkin> small = shrinkSkin(source, options);
        return small ? writeSmallSkin(source.skin, *small, insisted)
                     : Outcome{Outcome::Kind::Refused, small.error().message};
    };
    runCommand(m_workspace, m_window, {title, forcible(request, write), request.output});
}

void PackageCommands::askToSnap() {
    const Skin drawing = m_workspace.documents.skin();
    OutputDialog dialog(
        toTruePixels->iconText(),
        tr("Finds the grid of enlarged pixel art, and writes a PNG with one pixel for each square."),
        QDir(lastFolder(FileDialogPurpose::Export)).filePath(nameOnDisk(drawing.entryPath) + "-pixels.png"),
        m_window);
    if (dialog.exec() == QDialog::Accepted) {
        const QString path = dialog.path();
        rememberFolderOf(FileDialogPurpose::Export, path);
        runCommand(
            m_workspace, m_window,
            {dialog.windowTitle(), [=](bool force) { return writeTruePixels(drawing, path, force); }, path});
    }
}

void PackageCommands::askForPreviews() {
    const Skin skin = m_workspace.documents.skin();
    const QString selected = skin.clips[m_workspace.documents.player().frame().clip].name();
    OutputDialog dialog(
        previews->iconText(), tr("One looping file for each clip, at its true timing."),
        QDir(lastFolder(FileDialogPurpose::Export)).filePath(nameOnDisk(skin.entryPath) + "-previews"),
        m_window);
    const QComboBox* format =
        dialog.addChoice(tr("Format"), {tr("GIF"), tr("WebP, with soft edges and full colour")});
    const QComboBox* clips = dialog.addChoice(tr("Clips"), {tr("All"), formatText(tr("Only %1"), selected)});
    auto* scale = new QSpinBox;
    scale->setRange(1, PreviewRequest::largestScale);
    scale->setSuffix("×");
    dialog.addOption(tr("Scale"), scale);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const PreviewRequest request{dialog.path(),
                                 format->currentIndex() == 0 ? ImageFormat::Gif : ImageFormat::WebP,
                                 clips->currentIndex() == 0 ? QString() : selected, scale->value()};
    rememberFolderOf(FileDialogPurpose::Export, request.folder);
    runCommand(m_workspace, m_window,
               {dialog.windowTitle(), [=](bool /*force*/) { return writePreviews(skin, request); }});
}

Contract PackageCommands::packageContract() const {
    const std::optional<Contract>& chosen = m_workspace.documents.chosenContract();
    return chosen && !chosen->path.isEmpty() ? *chosen : builtInContract(BuiltInContract::SmolForge);
}

} // namespace skinsmith
