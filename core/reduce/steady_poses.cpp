#include "core/reduce/steady_poses.h"

#include "core/base/median.h"
#include "core/image/pixels.h"
#include "core/layers/skeleton.h"

#include <QtMath>

namespace skinsmith {
namespace {

/// A cell this small has no room for any turn of the trunk.
constexpr int largestUpright = 32;

/// What a clip holds in place of a value: none of it if it is slight, and its own if it swings widely.
template <typename Read>
double heldValue(const QList<ProjectFrame>& clip, double own, double slight, const Read& read) {
    QList<double> values;
    std::ranges::transform(clip, std::back_inserter(values),
                           [&](const ProjectFrame& frame) { return read(*frame.pose); });
    const auto [least, most] = std::ranges::minmax(values);
    const double held = most - least > 3 * slight ? own : medianOf(values);
    return std::abs(held) < slight ? 0 : held;
}

BonePose heldTrunk(const QList<ProjectFrame>& clip, const QString& name, const BonePose& own) {
    constexpr double slightDegrees = 5;
    BonePose held;
    for (const auto angle : {&BonePose::turn, &BonePose::bend, &BonePose::twist}) {
        held.*angle = heldValue(clip, own.*angle, slightDegrees,
                                [&](const Pose& pose) { return pose.bones.value(name).*angle; });
    }
    return held;
}

/// It moves in steps that take its tip a pixel or two.
BonePose steppedLimb(BonePose pose, double length, double pixel) {
    const double degrees = std::min(30.0, qRadiansToDegrees(1.5 * pixel / length));
    for (const auto angle : {&BonePose::turn, &BonePose::bend, &BonePose::twist}) {
        pose.*angle = degrees * std::round(pose.*angle / degrees);
    }
    pose.move = pixel * QPointF((pose.move / pixel).toPoint());
    if (std::abs(pose.stretch - 1) * length < pixel) {
        pose.stretch = 1;
    }
    return pose;
}

QPointF placeOfFace(const Puppet& puppet, const ProjectFrame& frame) {
    const QList<int> eyes = puppet.bonesOf(BoneRole::Eye);
    const PosedSkeleton skeleton(puppet, *frame.pose);
    if (eyes.isEmpty()) {
        return frame.placement.map(skeleton.map(1, puppet.bones[1].tip));
    }
    return frame.placement.map(skeleton.map(eyes.first(), puppet.faceBox().center()));
}

/// Paint that hangs on no bone has to stay on the body that it was put on, now that this is held still.
void steadyLoosePaint(const Project& project, ProjectFrame& frame, const ProjectFrame& own,
                      const ProjectFrame& resting) {
    const Puppet& puppet = *project.puppet;
    for (const Layer& layer : project.layers) {
        const bool isOfRest = layer.carry && resting.cels.contains(layer.id) &&
                              frame.placement.isFlipped == resting.placement.isFlipped;
        const ProjectFrame& source = isOfRest ? resting : own;
        if (layer.bone.isEmpty() && source.cels.contains(layer.id)) {
            CelUse use = source.cels[layer.id];
            const Placement toSteady =
                Placement::movedBy(placeOfFace(puppet, frame) - placeOfFace(puppet, source));
            use.placement =
                use.placement.then(source.placement).then(toSteady).then(frame.placement.inverted());
            frame.cels.insert(layer.id, use);
        }
    }
}

} // namespace

QList<SteadyFrame> steadied(const Project& project, const QList<ProjectFrame>& clip,
                            const ProjectFrame& resting, int side) {
    const Puppet& puppet = *project.puppet;
    QList<SteadyFrame> steady;
    for (const ProjectFrame& own : clip) {
        ProjectFrame frame = own;
        frame.placement = own.placement.isFlipped == resting.placement.isFlipped ? resting.placement
                                                                                 : clip.first().placement;
        const bool mayTurn = side > largestUpright;
        for (const Bone& bone : puppet.bones) {
            BonePose& pose = frame.pose->bones[bone.name];
            if (bone.isLimb()) {
                pose = steppedLimb(pose, bone.length(), puppet.height() / side);
            } else if (!bone.isMark()) {
                pose = mayTurn ? heldTrunk(clip, bone.name, pose) : resting.pose->bones.value(bone.name);
            }
        }
        frame.pose->look = resting.pose->look;
        if (mayTurn) {
            frame.pose->look.rx() = heldValue(clip, own.pose->look.x(), 0.02 * puppet.height(),
                                              [](const Pose& pose) { return pose.look.x(); });
        }
        steadyLoosePaint(project, frame, own, resting);
        steady.append({frame, placeOfFace(puppet, own) - placeOfFace(puppet, frame)});
    }
    return steady;
}

QImage swayed(const QImage& frame, QPoint sway, int waist, int ground) {
    QImage moved = blankImage(frame.size());
    for (int y = 0; y < frame.height(); ++y) {
        const double share =
            std::clamp(1.0 * (ground - y) / std::max(1, ground - waist - sway.y()), 0.0, 1.0);
        const QPoint shift = sway * share;
        copyPixels(moved, {0, y}, frame.copy(-shift.x(), y - shift.y(), frame.width(), 1));
    }
    return moved;
}

} // namespace skinsmith
