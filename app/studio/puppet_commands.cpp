#include "app/studio/puppet_commands.h"

#include "app/studio/file_dialogs.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/edit/puppet_baking.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/formats/project/project_draft.h"
#include "core/import/source_reader.h"
#include "core/model/look.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/look_poses.h"
#include "widgets/common/controls.h"
#include "widgets/puppet/puppet_dialog.h"

#include <QAction>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QSpinBox>

namespace skinsmith {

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
        add(makeAction(this, "animate-look", tr("Make the Loo&k Poses")), &PuppetCommands::makeLookPoses);
    QAction* ofLayers = add(makeAction(this, "animate-layers", tr("Make a Puppet of the &Layers…")),
                            &PuppetCommands::askToAnimateLayers);
    QAction* joints =
        add(makeAction(this, "adjust-joints", tr("Adjust the &Joints…")), &PuppetCommands::askToAdjustJoints);

    const QList<QAction*> ofPuppet{add(makeAction(this, "hang-on-bone", tr("Attac&h the Layer to a Bone…")),
                                       &PuppetCommands::askForBone),
                                   add(makeAction(this, "save-motion", tr("&Save the Clip as a Motion…")),
                                       &PuppetCommands::askToSaveMotion),
                                   add(makeAction(this, "bake-puppet", tr("&Bake to Plain Frames")), [this] {
                                       m_posing.changeProject(tr("Bake the puppet"), bakePuppet);
                                   })};
    follow(m_documents, &DocumentManager::rearranged, this, [=, this] {
        oneClip->setEnabled(m_documents.hasSkin() && !whyNoProjectFile(m_documents.project()));
        look->setEnabled(oneClip->isEnabled() &&
                         m_documents.skin().frameSize == m_documents.contract().atlas.cell);
        const std::optional<Puppet>& puppet = m_documents.project().puppet;
        ofLayers->setEnabled(oneClip->isEnabled() && !puppet);
        joints->setEnabled(puppet && puppet->canBeCutAgain());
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

void PuppetCommands::askForDrawing() {
    const QString path = askFileToOpen(
        m_window, FileDialogPurpose::OpenSkin, tr("Animate a Drawing"),
        tr("Images (*.png *.webp *.jpg *.jpeg *.gif *.bmp *.psd *.ora *.aseprite *.ase);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    using Proposal = Result<std::pair<CutOut, Puppet>>;
    const auto propose = [path]() -> Proposal {
        const Result<QImage> picture = readDrawing(path);
        if (!picture) {
            return picture.error();
        }
        const Result<CutOut> figure = cutOutFigure(*picture);
        return figure ? Proposal(std::pair(*figure, proposePuppet(figure->pixels)))
                      : errorIn(path, figure.error().message);
    };
    emit m_workspace.succeeded(formatText(tr("Reading %1…"), path));
    runInBackground(this, propose, [this, path](const Proposal& proposal) {
        emit m_workspace.succeeded({});
        // The dialog runs a loop of its own, in which the finished job would be deleted under this call.
        QMetaObject::invokeMethod(
            this,
            [=, this] {
                if (proposal) {
                    askToAnimate(path, proposal->first, proposal->second);
                } else {
                    emit m_workspace.failed(proposal.error().message);
                }
            },
            Qt::QueuedConnection);
    });
}

void PuppetCommands::askToAnimate(const QString& path, const CutOut& figure, const Puppet& proposed) {
    using enum BuiltInContract;
    PuppetDialog dialog(tr("Drag the joints until the clips look right. To add one, press its button and "
                           "drag on the drawing."),
                        proposed, figure.texture,
                        {builtInContract(SmolForge), builtInContract(CodexPet), builtInContract(Clanker)},
                        m_documents.player().reducedMotion(), m_window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString name = QFileInfo(path).completeBaseName();
    openWhenMade([=, puppet = dialog.puppet(), contract = dialog.contract()] {
        const Repair animated =
            animateFigure(puppet, figure.texture, contract, {safeFileName(name).toLower(), name});
        // New Codex pets are version 2.
        const Result<Repair> pet =
            contract.atlas.clipNamed(lookClipId) != nullptr ? animateLook(animated.after) : animated;
        return Repair{pet ? pet->after : animated.after, animated.done};
    });
}

void PuppetCommands::askToAnimateLayers() {
    m_documents.player().setPlaying(false);
    const Result<LayeredFigure> figure = figureInFrame(m_documents.project(), m_posing.frameId());
    if (!figure) {
        emit m_workspace.failed(figure.error().message);
        return;
    }
    PuppetDialog dialog(tr("Each layer of this frame is attached to the bone that it lies along. The result "
                           "is a new project."),
                        proposePuppet(figure->cutOut.pixels), figure->project.texture,
                        {m_documents.contract()}, m_documents.player().reducedMotion(), m_window);
    if (dialog.exec() == QDialog::Accepted) {
        openWhenMade([=, puppet = dialog.puppet(), contract = dialog.contract()] {
            return animateLayers(puppet, *figure, contract);
        });
    }
}

void PuppetCommands::openWhenMade(const std::function<Repair()>& make) {
    emit m_workspace.succeeded(tr("Working…"));
    runInBackground(this, make, [this](const Repair& animated) {
        emit m_workspace.succeeded(animated.done.join(' '));
        m_documents.adoptUntitled(animated.after.project);
        m_workspace.layout.set(WindowLayout::Animate);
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
                      tr("Next"), m_window);
    QComboBox* from = source.addChoice(tr("Clip"), {});
    QSpinBox* step = source.addNumber(tr("Frame"), 0, 0, skin.clips.first().stepCount() - 1);
    for (const Clip& each : skin.clips) {
        from->addItem(printable(each.name()));
    }
    connect(from, &QComboBox::currentIndexChanged, step,
            [=](int index) { step->setMaximum(skin.clips[index].stepCount() - 1); });
    Result<LayeredFigure> figure = Error{};
    source.setAttempt([&]() -> Status {
        figure = figureInFrame(baked.project, baked.frameIdAt({from->currentIndex(), step->value()}));
        return figure ? Status(Done{}) : figure.error();
    });
    if (source.exec() != QDialog::Accepted) {
        return;
    }
    PuppetDialog dialog(formatText(tr("Only “%1” will be changed."), printable(skin.clips[clip].name())),
                        proposePuppet(figure->cutOut.pixels), baked.project.texture, {m_documents.contract()},
                        m_documents.player().reducedMotion(), m_window);
    Project project = baked.project;
    dialog.setAttempt([&]() -> Status {
        if (m_documents.project() != baked.project) {
            return Error{Tr::tr("The skin has changed meanwhile. Cancel, and look again.")};
        }
        project = baked.project;
        return animateOneClip(project, m_documents.contract(), clip, dialog.puppet(),
                              figure->fromCell.inverted());
    });
    if (dialog.exec() == QDialog::Accepted && m_workspace.drawing.commit(source.windowTitle(), project)) {
        m_workspace.layout.set(WindowLayout::Animate);
    }
}

void PuppetCommands::makeLookPoses() {
    m_documents.player().setPlaying(false);

    const Result<Repair> made = animateLook(m_documents.baked());
    if (!made) {
        emit m_workspace.failed(made.error().message);
    } else if (m_documents.report(m_documents.current().change(tr("Make the look poses"), made->after.project,
                                                               made->after.contract))) {
        m_documents.player().selectClip(m_documents.skin().findClip(lookClipId).value_or(0));
        emit m_workspace.succeeded((made->done + made->undone).join(' '));
    }
}

void PuppetCommands::askToAdjustJoints() {
    m_documents.player().setPlaying(false);
    const Project before = m_documents.project();
    PuppetDialog dialog(tr("The drawing is cut again, and each clip acts its motion anew. That replaces your "
                           "own poses, and paint on the parts."),
                        *before.puppet, before.texture, {m_documents.contract()},
                        m_documents.player().reducedMotion(), m_window);
    if (dialog.exec() != QDialog::Accepted || !m_documents.project().puppet) {
        return;
    }
    m_posing.changeProject(tr("Adjust the joints"), [&](Project& project) {
        installPuppet(project, dialog.puppet());
        const auto actsMotion = [](const ProjectClip& clip) { return !clip.motion.isEmpty(); };
        // Beside drawn clips, it has to keep their size and footing.
        const bool isAllPosed = std::ranges::all_of(project.clips, actsMotion);
        Animator animator(project, m_documents.contract(),
                          isAllPosed ? std::nullopt : restingPlacementOf(project));
        const double best = isAllPosed ? animator.bestScale() : 0;
        for (int clip = 0; clip < project.clips.size(); ++clip) {
            if (actsMotion(project.clips[clip])) {
                const auto first = project.clips[clip].steps.first().frame;
                animator.animate(clip, isAllPosed ? best : project.frames.value(first).placement.scale);
            }
        }
    });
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
