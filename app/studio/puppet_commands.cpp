#include "app/studio/puppet_commands.h"

#include "app/studio/file_dialogs.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/edit/puppet_baking.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/formats/project/project_draft.h"
#include "core/image/ground.h"
#include "core/import/source_reader.h"
#include "core/model/look.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/look_poses.h"
#include "widgets/common/controls.h"
#include "widgets/common/form_dialog.h"
#include "widgets/import/cut_out_dialog.h"
#include "widgets/puppet/face_dialog.h"
#include "widgets/skin/contract_choice.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QSpinBox>

namespace skinsmith {

namespace {

struct ReadDrawing {
    /// As it is cut.
    QImage picture;
    Result<QList<CutOut>> poses;

    /// What is likely wrong with the cut-out. Empty if nothing is, or if strokes could not mend it.
    QString doubt() const {
        if (picture.isNull() || isCutOutAlready(picture)) {
            return {};
        }
        return poses ? poses->first().doubt.value_or(QString()) : poses.error().message;
    }
};

ReadDrawing readAndCutOut(const QString& path) {
    const Result<QImage> picture = readDrawing(path);
    if (!picture) {
        return {{}, picture.error()};
    }
    const Result<QList<CutOut>> poses = cutOutPoses(*picture);
    return {reducedForCutting(*picture), poses ? poses : errorIn(path, poses.error().message)};
}

/// One drawing, or a model sheet.
Result<Repair> animatePoses(const Result<QList<CutOut>>& poses, const QString& path,
                            const Contract& contract) {
    if (!poses) {
        return poses.error();
    }
    const QString name = QFileInfo(path).completeBaseName();
    const Repair first = animateFigure(proposePuppet(poses->first().pixels), poses->first().texture, contract,
                                       {safeFileName(name).toLower(), name});
    const Result<OwnDrawings> drawings =
        poses->size() == 1 ? OwnDrawings() : ownDrawingsOfSheet(first.after.project, contract, *poses);
    Result<Repair> animated =
        drawings ? withOwnDrawings(first, *drawings) : errorIn(path, drawings.error().message);
    // New Codex pets are version 2.
    if (animated && contract.atlas.clipNamed(lookClipId) != nullptr) {
        animated->after = animateLook(animated->after).value_or(*animated).after;
    }
    return animated;
}

} // namespace

PuppetCommands::PuppetCommands(Workspace& workspace, QWidget* window)
    : QObject(window),
      m_workspace(workspace),
      m_documents(workspace.documents),
      m_posing(workspace.posing),
      m_window(window) {
    const auto add = [this](QAction* action, const auto& run) {
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    add(makeAction(this, "animate-drawing", tr("Animate a &Drawing…"), std::nullopt,
                   Qt::CTRL | Qt::SHIFT | Qt::Key_N),
        &PuppetCommands::askForDrawing);
    QAction* oneClip = add(makeAction(this, "animate-clip", tr("Animate This Clip from a Frame…")),
                           &PuppetCommands::askToAnimateClip);
    QAction* look =
        add(makeAction(this, "animate-look", tr("Make the Loo&k Poses")), [this] { makeLookPoses({}); });
    QAction* ofLayers = add(makeAction(this, "animate-layers", tr("Make a Puppet of the &Layers")),
                            &PuppetCommands::animateLayersOfFrame);

    const QList<QAction*> ofPuppet{
        add(makeAction(this, "adjust-joints", tr("Adjust the &Joints")),
            [this] { m_workspace.layout.set(WindowLayout::Rig); }),
        add(makeAction(this, "import-part-drawing", tr("&Import a Drawing for the Bone…")),
            &PuppetCommands::askForPartDrawing),
        add(makeAction(this, "give-clip-drawing", tr("&Give the Clip Its Own Drawing…")),
            &PuppetCommands::askForClipDrawing),
        add(makeAction(this, "hang-on-bone", tr("Attac&h the Layer to a Bone…")),
            &PuppetCommands::askForBone),
        add(makeAction(this, "save-motion", tr("&Save the Clip as a Motion…")),
            &PuppetCommands::askToSaveMotion),
        add(makeAction(this, "bake-puppet", tr("&Bake to Plain Frames")),
            [this] { m_posing.changeProject(tr("Bake the puppet"), bakePuppet); })};
    follow(m_documents, &DocumentManager::rearranged, this, [=, this] {
        oneClip->setEnabled(m_documents.hasSkin() && !whyNoProjectFile(m_documents.project()));
        look->setEnabled(oneClip->isEnabled() &&
                         m_documents.skin().frameSize == m_documents.contract().atlas.cell);
        const std::optional<Puppet>& puppet = m_documents.project().puppet;
        ofLayers->setEnabled(oneClip->isEnabled() && !puppet);
        for (QAction* action : ofPuppet) {
            action->setEnabled(puppet.has_value());
        }
    });
    addPoseActions();
}

void PuppetCommands::addPoseActions() {
    QAction* copy = makeAction(this, "copy-pose", tr("&Copy Pose"));
    QAction* paste = makeAction(this, "paste-pose", tr("&Paste Pose"));
    QAction* mirror = makeAction(this, "mirror-pose", tr("&Mirror Pose"));
    QAction* reset = makeAction(this, "reset-pose", tr("&Rest Pose"));
    const auto showAvailability = [=, this] {
        for (QAction* action : {copy, paste, mirror, reset}) {
            action->setEnabled(m_posing.puppet() != nullptr && (action != paste || m_copied));
        }
    };
    follow(m_documents, &DocumentManager::changed, this, showAvailability);
    connect(&m_documents.player(), &Player::frameChanged, this, showAvailability);
    connect(copy, &QAction::triggered, this, [=, this] {
        m_copied = m_posing.pose();
        showAvailability();
    });
    connect(paste, &QAction::triggered, this, [=, this] {
        m_posing.changePose(paste->iconText(),
                            [this](Pose& pose) { pose = {m_copied->bones, m_copied->look, pose.easing}; });
    });
    connect(mirror, &QAction::triggered, this, [=, this] {
        m_posing.changePose(mirror->iconText(),
                            [this](Pose& pose) { pose = mirroredPose(pose, *m_posing.puppet()); });
    });
    connect(reset, &QAction::triggered, this, [=, this] {
        m_posing.changePose(reset->iconText(), [](Pose& pose) { pose = {.easing = pose.easing}; });
    });
}

QString PuppetCommands::askForPicture(const QString& title) {
    return askFileToOpen(
        m_window, FileDialogPurpose::OpenSkin, title,
        tr("Images (*.png *.webp *.jpg *.jpeg *.gif *.bmp *.psd *.ora *.aseprite *.ase);;All files (*)"));
}

void PuppetCommands::askForDrawing() {
    using enum BuiltInContract;
    const QString path = askForPicture(tr("Animate a Drawing"));
    if (path.isEmpty()) {
        return;
    }
    const QList<Contract> contracts{builtInContract(SmolForge), builtInContract(CodexPet),
                                    builtInContract(Clanker)};
    FormDialog dialog(tr("Animate a Drawing"),
                      tr("It becomes a new project, whose joints you can then adjust."), tr("Animate"),
                      m_window);
    QComboBox* choice = makeContractChoice(dialog, contracts);
    dialog.addOption(tr("Contract"), choice);
    auto* check = new QCheckBox(tr("Check the cut-out first"));
    dialog.addOption({}, check);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    emit m_workspace.succeeded(tr("Working…"));
    runInBackground(
        this, [=] { return readAndCutOut(path); },
        [=, this, contract = contracts[choice->currentIndex()],
         checks = check->isChecked()](const ReadDrawing& read) {
            if (read.picture.isNull() || (!checks && read.doubt().isEmpty())) {
                openWhenMade([=] { return animatePoses(read.poses, path, contract); });
                return;
            }
            emit m_workspace.succeeded({});
            CutOutDialog cutOut(read.picture, clearGround(read.picture, {}).art, {}, read.doubt(), m_window);
            Result<QList<CutOut>> poses = read.poses;
            cutOut.setAttempt([&]() -> Status {
                poses = cutOutPoses(cutOut.art());
                return poses ? Status(Done{}) : poses.error();
            });
            if (cutOut.exec() == QDialog::Accepted) {
                openWhenMade([=] { return animatePoses(poses, path, contract); });
            }
        });
}

void PuppetCommands::animateLayersOfFrame() {
    m_documents.player().setPlaying(false);
    openWhenMade([project = m_documents.project(), frame = m_posing.frameId(),
                  contract = m_documents.contract()]() -> Result<Repair> {
        const Result<LayeredFigure> figure = figureInFrame(project, frame);
        return figure ? Result<Repair>(animateLayers(proposePuppet(*figure), *figure, contract))
                      : figure.error();
    });
}

void PuppetCommands::openWhenMade(const std::function<Result<Repair>()>& make) {
    emit m_workspace.succeeded(tr("Working…"));
    runInBackground(this, make, [this](const Result<Repair>& animated) {
        emit m_workspace.succeeded(animated ? animated->done.join(' ') : QString());
        if (!animated) {
            emit m_workspace.failed(animated.error().message);
            return;
        }
        m_documents.adoptUntitled(animated->after.project);
        m_workspace.layout.set(WindowLayout::Rig);
        m_documents.player().setPlaying(true);
    });
}

void PuppetCommands::askToAnimateClip() {
    m_documents.player().setPlaying(false);

    const int clip = m_documents.player().frame().clip;
    const BakedProject baked = m_documents.baked();
    const Skin& skin = baked.skin;
    FormDialog source(tr("Animate This Clip"),
                      formatText(tr("The frames of “%1” are replaced by a puppet made from this frame. An "
                                    "earlier puppet is baked to plain frames."),
                                 printable(skin.clips[clip].name())),
                      tr("Animate"), m_window);
    QComboBox* from = source.addChoice(tr("Clip"), {});
    QSpinBox* step = source.addNumber(tr("Frame"), 0, 0, skin.clips.first().stepCount() - 1);
    for (const Clip& each : skin.clips) {
        from->addItem(printable(each.name()));
    }
    connect(from, &QComboBox::currentIndexChanged, step,
            [=](int index) { step->setMaximum(skin.clips[index].stepCount() - 1); });
    Project project;
    source.setAttempt([&]() -> Status {
        if (m_documents.project() != baked.project) {
            return Error{Tr::tr("The skin has changed meanwhile. Cancel, and look again.")};
        }
        const Result<LayeredFigure> figure =
            figureInFrame(baked.project, baked.frameIdAt({from->currentIndex(), step->value()}));
        project = baked.project;
        return figure ? animateClips(project, m_documents.contract(), {clip},
                                     proposePuppet(figure->cutOut.pixels), figure->fromCell.inverted())
                      : figure.error();
    });
    if (source.exec() == QDialog::Accepted && m_workspace.drawing.commit(source.windowTitle(), project)) {
        m_workspace.layout.set(WindowLayout::Rig);
        m_documents.player().setPlaying(true);
    }
}

void PuppetCommands::makeLookPoses(LookHelp help) {
    m_documents.player().setPlaying(false);
    const BakedProject source = m_documents.baked();
    if (lacksFaceToTurn(source)) {
        if (source.frameAt(source.skin.poolIndexOf(neutralPoseOf(source.skin))).pose) {
            m_workspace.layout.set(WindowLayout::Rig);
            m_workspace.rigging.adding.set(BoneRole::Eye);
            emit m_workspace.failed(
                tr("The face was not found. Click an eye, and then make the look poses again."));
            return;
        }
        help.betweenEyes = askForFace(source.skin.frameAt(neutralPoseOf(source.skin)), m_window);
        if (!help.betweenEyes || m_documents.project() != source.project) {
            return;
        }
    }
    const Result<Repair> made = animateLook(source, help);
    if (!made) {
        emit m_workspace.failed(made.error().message);
    } else if (m_documents.report(m_documents.current().change(tr("Make the look poses"), made->after.project,
                                                               made->after.contract))) {
        m_documents.player().selectClip(m_documents.skin().findClip(lookClipId).value_or(0));
        emit m_workspace.succeeded((made->done + made->undone).join(' '));
    }
}

void PuppetCommands::askForPartDrawing() {
    m_documents.player().setPlaying(false);
    const QString path = askForPicture(tr("Import a Drawing for the Bone"));
    if (path.isEmpty() || !m_documents.project().puppet) {
        return;
    }
    Project project = m_documents.project();
    const Result<QImage> picture = readDrawing(path);
    const Status imported =
        picture
            ? importDrawing(project, std::max(1, project.puppet->indexOf(m_posing.bone.value())),
                            m_documents.player().frame().clip, QFileInfo(path).completeBaseName(), *picture)
            : picture.error();
    m_documents.change(tr("Import a drawing"), imported ? Result<Project>(project) : imported.error());
}

void PuppetCommands::askForClipDrawing() {
    const FrameRef shown = m_documents.player().frame();
    const QString path = askForPicture(tr("Give the Clip Its Own Drawing"));
    if (path.isEmpty() || shown.clip >= m_documents.project().clips.size()) {
        return;
    }
    if (shown.clip != lookClipOf(m_documents.skin())) {
        m_workspace.rigging.giveDrawing(shown.clip, path);
        return;
    }
    const Result<QImage> picture = readDrawing(path);
    if (const Result<CutOut> figure = picture ? cutOutFigure(*picture) : picture.error()) {
        makeLookPoses({.drawings = {{mainLookNearest(shown.index), *figure}}});
    } else {
        emit m_workspace.failed(figure.error().message);
    }
}

void PuppetCommands::askForBone() {
    m_documents.player().setPlaying(false);
    const Layer layer = *m_documents.project().layer(m_documents.activeLayer());
    if (layer.kind == Layer::Kind::Group) {
        emit m_workspace.failed(
            formatText(Tr::tr("“%1” is a group. Choose a layer to draw on."), layer.name));
        return;
    }
    const Puppet puppet = *m_documents.project().puppet;
    FormDialog dialog(tr("Attach the Layer to a Bone"),
                      tr("What the layer shows in this frame goes into every posed frame, and moves with the "
                         "bone. Draw it in the first frame of idle, where the puppet is at rest."),
                      tr("Apply"), m_window);
    QComboBox* bones = dialog.addChoice(tr("Bone"), {tr("None")});
    for (const Bone& bone : puppet.bones) {
        bones->addItem(printable(bone.name), bone.name);
    }
    bones->setCurrentIndex(
        1 + (layer.bone.isEmpty() ? puppet.bonesOf(BoneRole::Head).value(0, 1) : puppet.indexOf(layer.bone)));
    if (dialog.exec() == QDialog::Accepted && m_documents.project().layer(layer.id) != nullptr) {
        m_posing.changeProject(dialog.windowTitle(), [&](Project& project) {
            hangOnBone(project, layer.id, m_posing.frameId(), bones->currentData().toString());
        });
    }
}

void PuppetCommands::askToSaveMotion() {
    const Project project = m_documents.project();
    const int clip = m_documents.player().frame().clip;
    FormDialog dialog(
        tr("Save the Clip as a Motion"),
        tr("Any puppet can then act it. One that has a built-in motion’s name is used in its place."),
        tr("Save"), m_window);
    const QLineEdit* name = dialog.addText(tr("Name"), "my-" + project.clips[clip].name);
    dialog.setAttempt([&]() -> Status {
        const QString path = QDir(motionsFolder()).filePath(safeFileName(name->text().trimmed()) + ".yaml");
        if (name->text().trimmed().isEmpty() || QFileInfo::exists(path)) {
            return Error{tr("Choose a name that none of your motions has.")};
        }
        Status written = writeFile(path, motionFileOf(motionOfClip(project, clip, name->text().trimmed())));
        emit m_workspace.succeeded(written ? formatText(tr("Wrote %1"), path) : QString());
        emit m_posing.motionsChanged();
        return written;
    });
    dialog.exec();
}

} // namespace skinsmith
