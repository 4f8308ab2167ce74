#include "core/puppet/pose_edits.h"

#include "core/bake/composite.h"
#include "core/bake/skeleton.h"
#include "core/base/text.h"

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

/// The first of the layers gets what they show together in each frame of `plain`, and the others go.
void bakeParts(Project& project, Project plain, const QList<int>& parts) {
    Layer& kept = *project.writableLayer(parts.first());
    kept =
        parts.size() > 1 ? Layer{.id = kept.id, .name = Tr::tr("Baked puppet"), .parent = kept.parent} : kept;
    kept.bone.clear();
    kept.drawings.clear();
    // What stays a layer's or a group's own setting must not be baked in as well.
    for (Layer& layer : plain.layers) {
        layer = parts.size() > 1 && parts.contains(layer.id)
                    ? layer
                    : Layer{.id = layer.id,
                            .kind = layer.kind == Layer::Kind::Group ? layer.kind : Layer::Kind::Paint,
                            .parent = layer.parent,
                            .bone = layer.bone};
    }
    const auto isShown = [&](const Layer& layer) {
        return layer.kind == Layer::Kind::Group || parts.contains(layer.id);
    };
    for (const auto& [id, frame] : project.frames.asKeyValueRange()) {
        const QRect area = contentOf(plain, plain.frames[id], isShown);
        frame.cels.removeIf([&](const auto& use) { return parts.contains(use.key()); });
        if (const Cel cel = area.isEmpty() ? Cel()
                                           : Cel::cropped(flattened(plain, plain.frames[id], area, isShown),
                                                          area.topLeft());
            !cel.rect().isEmpty()) {
            frame.cels.insert(parts.first(), {project.addCel(cel)});
        }
    }
    project.layers.removeIf(
        [&](const Layer& layer) { return layer.id != parts.first() && parts.contains(layer.id); });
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
    project.writableLayer(layer)->followsHead = false;
    for (ProjectFrame& frame : project.frames) {
        if (frame.pose && use.cel != 0 && !bone.isEmpty() && project.layer(layer)->drawings.isEmpty()) {
            frame.cels.insert(layer, use);
        }
    }
    project.removeUnused();
}

void bakePuppet(Project& project) {
    const Project before = project;
    // Parts change places from pose to pose, so those of one group become one layer.
    QMap<int, QList<int>> partsByGroup;
    for (const Layer& layer : before.layers) {
        if (before.puppet->indexOf(layer.bone) >= 0) {
            partsByGroup[layer.drawings.isEmpty() ? -layer.id : layer.parent].append(layer.id);
        }
    }
    for (const QList<int>& parts : std::as_const(partsByGroup)) {
        bakeParts(project, before, parts);
    }
    for (ProjectFrame& frame : project.frames) {
        frame.pose.reset();
    }
    for (ProjectClip& clip : project.clips) {
        clip.motion.clear();
    }
    project.puppet.reset();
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

} // namespace skinsmith
