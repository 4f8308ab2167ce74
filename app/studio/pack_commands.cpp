#include "app/studio/pack_commands.h"

#include "app/studio/file_dialogs.h"
#include "core/base/text.h"
#include "core/stage/pack_editing.h"
#include "widgets/common/controls.h"

#include <QAction>
#include <QCursor>
#include <QMenu>

namespace skinsmith {

PackCommands::PackCommands(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window) {
    QAction* backdrop = makeAction(this, "add-backdrop", tr("Add a Back&drop to the Pack…"));
    QAction* prop = makeAction(this, "add-prop", tr("Add a P&rop to the Pack…"));
    QAction* keep = makeAction(this, "keep-in-pack", tr("Save These Positions to the Pac&k"));
    backdrop->setIconText(tr("New backdrop…"));
    prop->setIconText(tr("New prop…"));
    keep->setIconText(tr("Save to pack"));
    connect(backdrop, &QAction::triggered, this, [this] { askForArt(ArtFit::CoverStage); });
    connect(prop, &QAction::triggered, this, [this] { askForArt(ArtFit::OwnSize); });
    connect(keep, &QAction::triggered, this, &PackCommands::keepPlaces);
    connect(&workspace, &Workspace::droppedOnStage, this, &PackCommands::takeDropped);
    const auto showAvailability = [=, &workspace] {
        for (QAction* action : {backdrop, prop, keep}) {
            action->setEnabled(workspace.stage.isReady() && !workspace.stage.showsMap());
        }
    };
    connect(&workspace.stage, &StageSession::changed, this, showAvailability);
    follow(workspace.documents, &DocumentManager::rearranged, this, showAvailability);
}

void PackCommands::takeDropped(const QString& picture) {
    auto* menu = new QMenu(m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Add It as a Backdrop"), this, [=, this] { addArt(picture, ArtFit::CoverStage); });
    menu->addAction(tr("Add It as a Prop"), this, [=, this] { addArt(picture, ArtFit::OwnSize); });
    menu->addAction(tr("Open It as a Skin"), this, [=, this] { m_workspace.documents.open(picture); });
    menu->popup(QCursor::pos());
}

QString PackCommands::ownPack() {
    if (const QString inUse = m_workspace.stage.setup().packPath; !inUse.isEmpty()) {
        return inUse;
    }
    const QString folder =
        askFolder(m_window, FileDialogPurpose::Setup, tr("Choose a Folder for Your Own Pack"));
    return !folder.isEmpty() && m_workspace.documents.report(startPack(folder)) ? folder : QString();
}

void PackCommands::askForArt(ArtFit fit) {
    const QString picture = askFileToOpen(m_window, FileDialogPurpose::Setup,
                                          fit == ArtFit::CoverStage ? tr("Add a Backdrop") : tr("Add a Prop"),
                                          tr("Pictures (*.svg *.png *.webp *.jpg *.jpeg)"));
    if (!picture.isEmpty()) {
        addArt(picture, fit);
    }
}

void PackCommands::addArt(const QString& picture, ArtFit fit) {
    StageSetup setup = m_workspace.stage.setup();
    setup.packPath = ownPack();
    if (setup.packPath.isEmpty()) {
        return;
    }
    const Result<QString> id = fit == ArtFit::CoverStage ? addBackdropToPack(setup.packPath, picture)
                                                         : addPropToPack(setup.packPath, picture);
    if (!id) {
        emit m_workspace.failed(id.error().message);
        return;
    }
    if (fit == ArtFit::CoverStage) {
        setup.scene = *id;
        setup.character = {};
    } else {
        setup.prop = {PropChoice::Kind::Chosen, *id};
        setup.propAdjustment = {};
    }
    m_workspace.stage.reloadWith(setup);
    m_workspace.view.set(View::Stage);
    emit m_workspace.succeeded(tr("Drag things into place, then press Save to pack."));
}

void PackCommands::keepPlaces() {
    StageSetup setup = m_workspace.stage.setup();
    setup.packPath = ownPack();
    if (!setup.packPath.isEmpty() && m_workspace.documents.report(keepInPack(
                                         *m_workspace.stage.pack(), setup, m_workspace.documents.inspection(),
                                         m_workspace.documents.player().frame().clip))) {
        // Added props are placed from the ground, which has moved.
        for (AddedProp& added : setup.addedProps) {
            added.adjustment.move -= setup.character.move;
        }
        setup.character = {.isFlipped = setup.character.isFlipped};
        setup.propAdjustment = {.plane = setup.propAdjustment.plane};
        setup.prop = {};
        m_workspace.stage.reloadWith(setup);
        emit m_workspace.succeeded(formatText(tr("Wrote %1"), stageManifestAt(setup.packPath)));
    }
}

} // namespace skinsmith
