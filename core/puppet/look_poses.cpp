#include "core/puppet/look_poses.h"

#include "core/base/text.h"
#include "core/model/look.h"
#include "core/puppet/animated_skin.h"
#include "core/puppet/animator.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/layered_figure.h"
#include "core/puppet/pose_edits.h"
#include "core/repair/look_rows.h"

namespace skinsmith {

namespace {

Status poseLookClip(Project& project, const BakedProject& pet, const QString& jointsFile) {
    const Skin& skin = pet.skin;
    const Contract& contract = pet.contract;
    const int clip = *skin.findClip(lookClipId);
    const int neutral = pet.frameIdAt(neutralPoseOf(skin));
    if (project.puppet && project.frames.value(neutral).pose && jointsFile.isEmpty()) {
        // A hat that hangs on a bone comes along.
        const ProjectFrame resting = project.frames.value(neutral);
        for (Step& step : project.clips[clip].steps) {
            step.frame = project.addFrame(resting);
        }
        project.clips[clip].motion = lookClipId;
        Animator(project, contract, resting.placement).animate(clip, resting.placement.scale);
        project.removeUnused();
        return Done{};
    }
    const Result<LayeredFigure> figure = figureInFrame(project, neutral);
    if (!figure) {
        return figure.error();
    }
    const Result<Puppet> puppet =
        jointsFile.isEmpty()
            ? proposePuppet(figure->cutOut.pixels)
            : readJoints(jointsFile, {figure->cutOut.pixels, figure->cutOut.texture, figure->fromCell});
    return puppet ? animateOneClip(project, contract, clip, *puppet, figure->fromCell.inverted())
                  : puppet.error();
}

} // namespace

Result<Repair> animateLook(const BakedProject& source, const QString& jointsFile) {
    const Result<BakedProject> pet = withLookRows(source);
    if (!pet) {
        return pet.error();
    }
    Project project = pet->project;
    if (const Status posed = poseLookClip(project, *pet, jointsFile); !posed) {
        return errorIn(source.skin.entryPath, posed.error().message);
    }
    Repair repair{*pet, {Tr::tr("Made the 16 look poses of a version 2 pet.")}};
    if (project.puppet->bonesOf(BoneRole::Eye).isEmpty()) {
        repair.undone.append(
            Tr::tr("No eyes were found, so it only leans toward each direction. Mark them to make it look."));
    }
    repair.after = withProject(*pet, project);
    return repair;
}

} // namespace skinsmith
