#include "core/puppet/pose_edits.h"

#include "core/edit/puppet_baking.h"
#include "core/layers/skeleton.h"

#include <QLineF>

namespace skinsmith {
namespace {

void tween(Project& project, const ProjectClip& clip) {
    const qsizetype count = clip.steps.size();
    const auto poseAt = [&](qsizetype step) {
        return project.frames.value(clip.steps[((step % count) + count) % count].frame).pose;
    };
    const auto isKey = [&](qsizetype step) { return poseAt(step) && poseAt(step)->easing; };
    for (qsizetype step = 0; step < count; ++step) {
        qsizetype before = step;
        qsizetype after = step;
        while (before > step - count && !isKey(before)) {
            --before;
        }
        while (after < step + count && !isKey(after)) {
            ++after;
        }
        if (poseAt(step) && !isKey(step) && isKey(before)) {
            const double time = static_cast<double>(step - before) / static_cast<double>(after - before);
            const Easing easing = *poseAt(before)->easing;
            const double eased = easing == Easing::Smooth ? time * time * (3 - (2 * time)) : time;
            Pose pose = poseBetween(*poseAt(before), *poseAt(after), easing == Easing::Hold ? 0 : eased);
            pose.easing.reset();
            project.frames[clip.steps[step].frame].pose = pose;
        }
    }
}

/// Nudges each of the values in turn, by ever smaller steps.
void minimise(const QList<double*>& values, const std::function<double()>& miss) {
    constexpr int halvings = 8;
    constexpr int mostTries = 40;
    double least = miss();
    for (int halving = 0; halving < halvings; ++halving) {
        bool hasImproved = true;
        for (int tries = 0; tries < mostTries && std::exchange(hasImproved, false); ++tries) {
            for (double* value : values) {
                for (const double step : {32.0 / (1 << halving), -32.0 / (1 << halving)}) {
                    *value += step;
                    const double now = miss();
                    hasImproved = hasImproved || now < least;
                    *value -= now < least ? 0 : step;
                    least = std::min(least, now);
                }
            }
        }
    }
}

double actAtRestingSize(Project& project, const Contract& contract, int clip) {
    // Every clip keeps the one size.
    const std::optional<Placement> resting = restingPlacementOf(project);
    Animator animator(project, contract, resting);
    return animator.animate(clip, resting ? resting->scale : animator.bestScale());
}

/// `pose`, changed by as much as leads from `acted` to `edited`.
Pose withEdits(Pose pose, const Pose& acted, const Pose& edited) {
    pose.look += edited.look - acted.look;
    pose.easing = edited.easing;
    QMap<QString, BonePose> names = acted.bones;
    names.insert(edited.bones);
    for (const QString& name : names.keys()) {
        const BonePose from = acted.bones.value(name);
        const BonePose to = edited.bones.value(name);
        BonePose& bone = pose.bones[name];
        bone = {bone.move + to.move - from.move, bone.turn + to.turn - from.turn,
                bone.bend + to.bend - from.bend,
                std::clamp(bone.stretch * to.stretch / from.stretch, 0.2, 5.0),
                to.order == from.order ? bone.order : to.order};
    }
    return pose;
}

} // namespace

void setPose(Project& project, int frame, const Pose& pose) {
    project.frames[frame].pose = pose;
    for (const ProjectClip& clip : QList(project.clips)) {
        if (std::ranges::count(clip.steps, frame, &Step::frame) > 0) {
            tween(project, clip);
        }
    }
}

QPointF gripPointOf(const Bone& bone, Grip grip) {
    const bool movesWhole = bone.role == BoneRole::Root || bone.role == BoneRole::Body;
    if (grip == Grip::Reach) {
        return movesWhole || bone.role == BoneRole::Prop || bone.isMark() ? bone.joint : bone.tip;
    }
    if (bone.role == BoneRole::Prop) {
        return bone.tip;
    }
    return bone.joint + ((bone.tip - bone.joint) * (movesWhole || bone.role == BoneRole::Head ? 0.6 : 0.5));
}

Pose draggedPose(const Puppet& puppet, Pose pose, int bone, Grip grip, QPointF target) {
    const Bone& own = puppet.bones[bone];
    const bool isLeg = own.role == BoneRole::Leg;
    const bool moves =
        grip == Grip::Reach && (isLeg || bone <= 1 || own.role == BoneRole::Prop || own.isMark());
    BonePose& free = pose.bones[own.name];
    QList<double*> values{isLeg ? &free.bend : &free.turn};
    if (grip == Grip::Reach) {
        values = moves                       ? QList{&free.move.rx(), &free.move.ry()}
                 : own.role == BoneRole::Arm ? QList{&free.turn, &free.bend}
                                             : values;
    }
    const auto miss = [&] {
        // Of two ways to reach a point, the straighter arm wins.
        return QLineF(PosedSkeleton(puppet, pose).map(bone, gripPointOf(own, grip)), target).length() +
               (std::abs(free.bend) > 150 ? puppet.height() : 0.002 * std::abs(free.bend));
    };
    minimise(values, miss);
    pose.easing = pose.easing.value_or(Easing::Smooth);
    return pose;
}

void hangOnBone(Project& project, int layer, int source, const QString& bone) {
    const CelUse use = project.frames.value(source).cels.value(layer);
    project.writableLayer(layer)->bone = bone;
    project.writableLayer(layer)->carry.reset();
    for (ProjectFrame& frame : project.frames) {
        if (frame.pose && use.cel != 0 && !bone.isEmpty() && project.layer(layer)->drawings.isEmpty()) {
            frame.cels.insert(layer, use);
        }
    }
    project.removeUnused();
}

Motion motionOfClip(const Project& project, int clip, const QString& name) {
    QList<ActedFrame> frames;
    for (const Step& step : project.clips[clip].steps) {
        ActedFrame frame{project.frames.value(step.frame).pose.value_or(Pose())};
        for (const Layer& layer : project.layers) {
            const int bone = project.puppet->indexOf(layer.bone);
            const BoneRole role = bone < 0 ? BoneRole::Root : project.puppet->bones[bone].role;
            if (role == BoneRole::Eye || role == BoneRole::Mouth) {
                (role == BoneRole::Eye ? frame.eyes : frame.mouth) =
                    shownDrawingOf(project, step.frame, layer.id);
            }
        }
        frames.append(frame);
    }
    return motionOfFrames(name, frames, *project.puppet);
}

Status animateOneClip(Project& project, const Contract& contract, int clip, const Puppet& puppet,
                      const Placement& toCell) {
    if (project.puppet) {
        bakePuppet(project);
    }
    installPuppet(project, puppet);
    Animator animator(project, contract, toCell);
    const QString motion = animator.usualMotionOf(project.clips[clip].name);
    for (Step& step : project.clips[clip].steps) {
        step.frame = project.addFrame({});
    }
    project.clips[clip].motion = motion.isEmpty() ? "idle" : motion;
    project.clips[clip].source.reset();
    animator.animate(clip, toCell.scale);
    project.removeUnused();
    const std::optional<QString> excess = whyPastLimits(project);
    return excess ? Status(Error{*excess}) : Done{};
}

double actMotion(Project& project, const Contract& contract, int clip, const QString& motion, double energy) {
    const Project edited = project;
    const bool isSameMotion = edited.clips[clip].motion == motion;
    Project acted = edited;
    if (isSameMotion) {
        actAtRestingSize(acted, contract, clip);
    }
    project.clips[clip].motion = motion;
    project.clips[clip].energy = energy;
    const double share = actAtRestingSize(project, contract, clip);
    const Project fresh = project;
    for (const Step& step : edited.clips[clip].steps) {
        const ProjectFrame before = edited.frames[step.frame];
        ProjectFrame& frame = project.frames[step.frame];
        if (isSameMotion && before.pose) {
            frame.pose =
                withEdits(*fresh.frames[step.frame].pose, *acted.frames[step.frame].pose, *before.pose);
        }
        for (const auto& [layer, use] : before.cels.asKeyValueRange()) {
            const Layer& part = *edited.layer(layer);
            const bool isOwnPaint = part.drawings.key(use.cel).isEmpty();
            const bool wasSwapped = acted.frames[step.frame].cels.value(layer) != use;
            if (!part.bone.isEmpty() && (isOwnPaint || wasSwapped)) {
                frame.cels.insert(layer, use);
            }
        }
    }
    project.removeUnused();
    return share;
}

} // namespace skinsmith
