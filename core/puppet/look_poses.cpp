#include "core/puppet/look_poses.h"

#include "core/base/text.h"
#include "core/carry/retiming.h"
#include "core/import/size_matching.h"
#include "core/model/look.h"
#include "core/puppet/animated_skin.h"
#include "core/puppet/animator.h"
#include "core/puppet/face_finder.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/layered_figure.h"
#include "core/puppet/pose_edits.h"
#include "core/puppet/rig_edits.h"
#include "core/repair/look_rows.h"

namespace skinsmith {

namespace {

constexpr int stepsBetweenMains = lookPoseCount / 4;

bool isOwnPuppetInNeutralPose(const BakedProject& pet) {
    return pet.project.puppet && pet.frameAt(pet.skin.poolIndexOf(neutralPoseOf(pet.skin))).pose;
}

/// One that was marked for an earlier try is still the face.
std::optional<QPointF> faceMarkedEarlier(const BakedProject& pet) {
    const std::optional<int> clip = pet.skin.findClip(lookClipId);
    const std::optional<Puppet>& puppet = pet.project.puppet;
    for (const Step& step : clip&& puppet ? pet.project.clips[*clip].steps : QList<Step>()) {
        if (const ProjectFrame frame = pet.project.frames[step.frame];
            frame.pose && !puppet->faceBox().isEmpty()) {
            const QList<int> eyes = puppet->bonesOf(BoneRole::Eye);
            return frame.placement.map(
                eyes.isEmpty() ? puppet->faceBox().center()
                               : (puppet->bones[eyes.first()].joint + puppet->bones[eyes.last()].joint) / 2);
        }
    }
    return std::nullopt;
}

/// They have nothing to do here, and cutting them free could open a gap as the body turns.
Puppet withoutArms(Puppet puppet) {
    while (puppet.has(BoneRole::Arm)) {
        puppet = RigEditor(puppet).withoutPart(puppet.bonesOf(BoneRole::Arm).first());
    }
    return puppet;
}

Error noFaceError() {
    return {Tr::tr(
        "Its face was not found, so the look poses could only lean. Give the point between the eyes, as in "
        "“animate --look --face 96,70”.")};
}

Status poseLookClip(Project& project, const BakedProject& pet, const LookHelp& help) {
    const Contract& contract = pet.contract;
    const int clip = *pet.skin.findClip(lookClipId);
    const int neutral = pet.frameIdAt(neutralPoseOf(pet.skin));
    if (isOwnPuppetInNeutralPose(pet) && help.jointsFile.isEmpty() && !help.betweenEyes) {
        if (project.puppet->faceBox().isEmpty()) {
            return noFaceError();
        }
        // A hat that hangs on a bone comes along.
        const ProjectFrame resting = project.frames.value(neutral);
        for (Step& step : project.clips[clip].steps) {
            step.frame = project.addFrame(resting);
        }
        project.clips[clip].motion = lookClipId;
        Animator(project, contract, resting.placement).animate(clip, resting.placement.scale);
        return Done{};
    }
    const Result<LayeredFigure> figure = figureInFrame(project, neutral);
    if (!figure) {
        return figure.error();
    }
    const CutOut cutOut{figure->cutOut.pixels, figure->cutOut.texture, figure->fromCell};
    std::optional<QPointF> face = help.betweenEyes ? help.betweenEyes : faceMarkedEarlier(pet);
    if (face) {
        face = figure->fromCell.map(*face);
    }
    const Result<Puppet> puppet = help.jointsFile.isEmpty()
                                      ? withoutArms(proposePuppet(cutOut.pixels, std::nullopt, face))
                                      : readJoints(help.jointsFile, cutOut);
    if (!puppet || puppet->faceBox().isEmpty()) {
        return puppet ? noFaceError() : puppet.error();
    }
    return animateClips(project, contract, {clip}, *puppet, figure->fromCell.inverted());
}

/// Their frames' ids, by their steps.
QMap<int, int> drawnMainsOf(const BakedProject& pet) {
    const int clip = *pet.skin.findClip(lookClipId);
    QMap<int, int> drawn;
    for (const auto& [main, name] : mainLookNames) {
        const FrameRef step{clip, static_cast<int>(main)};
        if (!pet.frameAt(pet.skin.poolIndexOf(step)).pose &&
            pet.skin.frameAt(step).metrics().solid.count > 0) {
            drawn.insert(step.index, pet.frameIdAt(step));
        }
    }
    return drawn;
}

/// It stands where the neutral pose does, at its size.
int addFrameOf(const CutOut& drawing, const Frame& neutral, Project& project) {
    const Frame own(drawing.pixels);
    const auto feetOf = [](const Frame& frame) { return frame.metrics().contactPoint().value_or(QPointF()); };
    const Placement placement =
        Placement::movedBy(-feetOf(own)).then({sizeToMatch({{own}}, {{neutral}}), feetOf(neutral)});
    return project.addFrame(
        {.placement = placement,
         .cels = {{layerForOwnDrawings(project), {project.addCel(Cel::cropped(drawing.pixels))}}}});
}

/// Puts the drawn poses in their places, with in-betweens on either side. Gives what could not be done.
QStringList joinDrawnMains(Project& project, const BakedProject& pet, const QMap<int, int>& drawn) {
    const int clip = *pet.skin.findClip(lookClipId);
    QList<Step> steps = project.clips[clip].steps;
    QList<Step> mains;
    for (const auto& [main, name] : mainLookNames) {
        Step& step = steps[static_cast<int>(main)];
        step.frame = drawn.value(static_cast<int>(main), step.frame);
        // Only plain pixels can be bent.
        mains.append({project.addFrame(
                          plainFrameOf(Project(project), step.frame, project, layerForOwnDrawings(project))),
                      step.durationMs});
    }
    project.clips[clip].steps = steps;
    project.clips[clip].motion.clear();
    Project ends = project;
    ends.clips[clip].steps = mains;
    const Result<Retimed> joined = retime(bake(ends, pet.contract), clip, lookPoseCount);
    if (!joined) {
        return {joined.error().message};
    }
    QStringList undone;
    const Clip& look = pet.skin.clips[clip];
    for (int from = 0; from < lookPoseCount; from += stepsBetweenMains) {
        const int to = (from + stepsBetweenMains) % lookPoseCount;
        if (!drawn.contains(from) && !drawn.contains(to)) {
            continue;
        }
        if (joined->tooDifferent.contains(from / stepsBetweenMains)) {
            undone.append(formatText(Tr::tr("The poses at %1 and %2 are too unlike for in-betweens, so those "
                                            "between them are the puppet’s."),
                                     look.stepNames.value(from), look.stepNames.value(to)));
            continue;
        }
        for (int step = from + 1; step < from + stepsBetweenMains; ++step) {
            const int between = joined->project.clips[clip].steps[step].frame;
            project.clips[clip].steps[step].frame = project.addFrame(
                plainFrameOf(joined->project, between, project, layerForOwnDrawings(project)));
        }
    }
    return undone;
}

} // namespace

MainLook mainLookNearest(int step) {
    return static_cast<MainLook>((step + (stepsBetweenMains / 2)) / stepsBetweenMains * stepsBetweenMains %
                                 lookPoseCount);
}

bool lacksFaceToTurn(const BakedProject& source) {
    if (isOwnPuppetInNeutralPose(source)) {
        return source.project.puppet->faceBox().isEmpty();
    }
    const Result<LayeredFigure> figure =
        figureInFrame(source.project, source.frameIdAt(neutralPoseOf(source.skin)));
    return figure && !faceMarkedEarlier(source) && findFace(figure->cutOut.pixels).marks.isEmpty();
}

Result<Repair> animateLook(const BakedProject& source, const LookHelp& help) {
    const Result<BakedProject> pet = withLookRows(source);
    if (!pet) {
        return pet.error();
    }
    Project project = pet->project;
    if (const Status posed = poseLookClip(project, *pet, help); !posed) {
        return errorIn(source.skin.entryPath, posed.error().message);
    }
    QMap<int, int> drawn = help.keepsDrawn ? drawnMainsOf(*pet) : QMap<int, int>();
    // Posing the clip has dropped its frames.
    for (int& id : drawn) {
        const ProjectFrame frame = pet->project.frames[id];
        for (const CelUse& use : frame.cels) {
            project.cels.insert(use.cel, pet->project.cels[use.cel]);
        }
        id = project.addFrame(frame);
    }
    for (const auto& [main, drawing] : help.drawings.asKeyValueRange()) {
        drawn.insert(static_cast<int>(main),
                     addFrameOf(drawing, pet->skin.frameAt(neutralPoseOf(pet->skin)), project));
    }
    Repair repair{*pet, {Tr::tr("Made the 16 look poses of a version 2 pet.")}};
    if (!drawn.isEmpty()) {
        repair.done.append(
            Tr::tr("The main poses that are drawn were kept, and those beside them are in-betweens."));
        repair.undone = joinDrawnMains(project, *pet, drawn);
    }
    fillNeutralCell(project, *pet);
    project.removeUnused();
    repair.after = withProject(*pet, project);
    return repair;
}

} // namespace skinsmith
