#pragma once

#include "core/puppet/animated_skin.h"
#include "core/puppet/animator.h"

namespace skinsmith {

/// Changes to a project's puppet and its poses. Frames and layers are named by their ids.

/// Gives the frame that pose, and works out again the frames of its clips that are no keys.
void setPose(Project& project, int frame, const Pose& pose);

/// What of a bone follows the pointer.
enum class Grip {
    /// Its tip, by turning the bone.
    Turn,
    /// A hand or a foot, wherever it can reach; for the body and the root, the whole of it.
    Reach,
};

/// The point of the puppet's drawing that is held.
QPointF gripPointOf(const Bone& bone, Grip grip);
/// The pose that brings that point nearest to `target`.
Pose draggedPose(const Puppet& puppet, Pose pose, int bone, Grip grip, QPointF target);

/// Links what the layer shows in `source` into every posed frame, where it moves with the bone. An empty name
/// takes it off its bone.
void hangOnBone(Project& project, int layer, int source, const QString& bone);

/// The clip's poses, as a motion that other puppets can act.
Motion motionOfClip(const Project& project, int clip, const QString& name);
/// Makes a puppet of a frame's `figure` and has each clip act its usual motion, at that frame's size.
/// `toCell` is where the figure stood. What the clips showed is replaced.
Status animateClips(Project& project, const Contract& contract, const QList<int>& clips, const Puppet& puppet,
                    const Placement& toCell);

/// Has the clip act a motion, and gives the share of that energy which there was room for. While the motion
/// stays the same, what the artist has done to its poses lies over the new ones.
double actMotion(Project& project, const Contract& contract, int clip, const QString& motion, double energy);

/// Gives the project a changed puppetToRig(). Each clip acts its motion anew, and what the artist has done to
/// its poses and its parts stays.
void rerig(Project& project, const Contract& contract, const Puppet& puppet);

/// A clip for each take of that clip's motion, or else of its usual one, with the take's name as its id.
Skin takesOf(const Project& project, const Contract& contract, int clip);

} // namespace skinsmith
