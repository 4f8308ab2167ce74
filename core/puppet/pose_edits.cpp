#include "core/puppet/pose_edits.h"

#include "core/bake/bake.h"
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
        bone = {bone.move + to.move - from.move,
                bone.turn + to.turn - from.turn,
                bone.bend + to.bend - from.bend,
                std::clamp(bone.stretch * to.stretch / from.stretch, 0.2, 5.0),
                to.order == from.order ? bone.order : to.order,
                bone.twist + to.twist - from.twist};
    }
    return pose;
}

/// `project`'s clip has been acted anew. What the artist had made of it, from `acted` to `edited`, is laid
/// over that: swapped drawings and paint always, and poses if `keepsPoses`.
void keepEdits(Project& project, const Project& acted, const Project& edited, int clip, bool keepsPoses) {
    const Project fresh = project;
    for (const Step& step : edited.clips[clip].steps) {
        const ProjectFrame before = edited.frames[step.frame];
        const ProjectFrame unedited = acted.frames[step.frame];
        ProjectFrame& frame = project.frames[step.frame];
        if (keepsPoses && before.pose) {
            frame.pose = withEdits(*fresh.frames[step.frame].pose, *unedited.pose, *before.pose);
        }
        for (const Layer& part : edited.layers) {
            const CelUse use = before.cels.value(part.id);
            const bool isOwnPaint = use.cel != 0 && part.drawings.key(use.cel).isEmpty();
            const bool wasSwapped = unedited.cels.value(part.id) != use;
            if (part.bone.isEmpty() || project.layer(part.id) == nullptr || !(isOwnPaint || wasSwapped)) {
                continue;
            }
            if (use.cel == 0) {
                frame.cels.remove(part.id);
            } else if (!project.cels.value(use.cel).rect().isEmpty()) {
                frame.cels.insert(part.id, use);
            }
        }
    }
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
    pose.easing = pose.easing.value_or(Easing::Smooth);
    if (grip == Grip::Reach && own.role == BoneRole::Arm && own.flex == Flex::Jointed) {
        // The elbow stays on the side that it is bent to. A straight arm folds toward the body's middle line.
        const int inward =
            (own.joint.x() < puppet.bones[1].joint.x()) == (target.y() < own.joint.y()) ? 1 : -1;
        const int side =
            std::abs(free.bend) > 8 ? static_cast<int>(std::copysign(1, free.bend)) : bendSideOf(own, inward);
        const BonePose reach =
            reachFor(own, own.tip,
                     PosedSkeleton(puppet, pose).carrierOf(bone).inverted().map(target) - free.move, side);
        free = {free.move, reach.turn, reach.bend, 1, free.order};
        return pose;
    }
    QList<double*> values{isLeg ? &free.bend : &free.turn};
    if (grip == Grip::Reach) {
        values = moves ? QList{&free.move.rx(), &free.move.ry()}
                 : own.flex == Flex::Soft && own.role == BoneRole::Arm ? QList{&free.turn, &free.bend}
                                                                       : values;
    }
    const auto miss = [&] {
        // Of two ways to reach a point, the straighter arm wins.
        return QLineF(PosedSkeleton(puppet, pose).map(bone, gripPointOf(own, grip)), target).length() +
               (std::abs(free.bend) > 150 ? puppet.height() : 0.002 * std::abs(free.bend));
    };
    minimise(values, miss);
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
        ActedFrame frame{.pose = project.frames.value(step.frame).pose.value_or(Pose()),
                         .durationMs = step.durationMs};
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

Status animateClips(Project& project, const Contract& contract, const QList<int>& clips, const Puppet& puppet,
                    const Placement& toCell) {
    if (project.puppet) {
        bakePuppet(project);
    }
    installPuppet(project, puppet);
    Animator animator(project, contract, toCell);
    for (const int clip : clips) {
        const QString motion = animator.usualMotionOf(project.clips[clip].name);
        for (Step& step : project.clips[clip].steps) {
            step.frame = project.addFrame({});
        }
        project.clips[clip].motion = motion.isEmpty() ? "idle" : motion;
        project.clips[clip].source.reset();
        animator.animate(clip, toCell.scale);
    }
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
    keepEdits(project, acted, edited, clip, isSameMotion);
    project.removeUnused();
    return share;
}

void rerig(Project& project, const Contract& contract, const Puppet& puppet) {
    const Project edited = project;
    const std::optional<Placement> resting = restingPlacementOf(project);
    Project acted = edited;
    // A puppet that has the size which suits it goes on having it. Any other was sized to go with other art.
    const bool hasOnlyMotions = std::ranges::none_of(project.clips, &QString::isEmpty, &ProjectClip::motion);
    const bool followsFit =
        !resting ||
        (hasOnlyMotions && std::abs(Animator(acted, contract).bestScale() / resting->scale - 1) < 0.002);
    const bool isResized = followsFit || puppet.heightInCell != edited.puppet->heightInCell;
    Animator before(acted, contract, followsFit ? std::nullopt : resting);
    replaceParts(project, puppet);
    Animator after(project, contract, followsFit ? std::nullopt : resting);
    const double scale = isResized ? after.bestScale() : resting->scale;
    for (int clip = 0; clip < project.clips.size(); ++clip) {
        if (!project.clips[clip].motion.isEmpty()) {
            before.animate(clip, resting ? resting->scale : scale);
            after.animate(clip, scale);
            keepEdits(project, acted, edited, clip, true);
        }
    }
    for (const auto& [id, frame] : project.frames.asKeyValueRange()) {
        if (!frame.pose) {
            continue;
        }
        frame.pose->bones.removeIf([&](const auto& bone) { return puppet.indexOf(bone.key()) < 0; });
        const Placement was = edited.frames[id].placement;
        if (frame.placement == was && resting && resting->scale != scale) {
            // It was posed by hand, and has to be of one size with the rest.
            frame.placement =
                was.then(Placement::scaledAbout(was.map(puppet.ground()), scale / resting->scale));
        } else if (frame.placement != was) {
            frame.placement.offset += was.offset - acted.frames[id].placement.offset;
        }
    }
    project.removeUnused();
}

Skin takesOf(const Project& project, const Contract& contract, int clip) {
    Project takes = project;
    takes.clips.clear();
    const ProjectClip own = project.clips[clip];
    const std::optional<Placement> resting = restingPlacementOf(project);
    Animator animator(takes, contract, resting);
    const QString motion = own.motion.isEmpty() ? animator.usualMotionOf(own.name) : withoutTake(own.motion);
    for (const QString& name : motionNamesFor(*project.puppet)) {
        if (withoutTake(name) == motion) {
            ProjectClip take{.id = takes.nextClipId(),
                             .name = own.name,
                             .steps = own.steps,
                             .motion = name,
                             .energy = own.energy};
            for (Step& step : take.steps) {
                step.frame = takes.addFrame(project.frames[step.frame]);
            }
            takes.clips.append(take);
        }
    }
    Skin skin{.frameSize = project.cell};
    for (int index = 0; index < takes.clips.size(); ++index) {
        animator.animate(index, resting ? resting->scale : animator.bestScale());
        Clip take{.id = takes.clips[index].motion};
        for (const Step& step : std::as_const(takes.clips[index].steps)) {
            take.steps.append({static_cast<int>(skin.frames.size()), step.durationMs});
            skin.frames.append(Frame(bakeFrame(takes, takes.frames[step.frame])));
        }
        skin.clips.append(take);
    }
    return skin;
}

} // namespace skinsmith
