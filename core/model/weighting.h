#pragma once

#include "core/model/puppet.h"

/// Working out a part's weights from its joints, which is done only when those change.
namespace skinsmith {

/// How far a point is along a bone's chain from its first joint, and how far it is from the chain.
QPointF placeOnChain(const Bone& bone, QPointF point);

/// How far below its neck a head starts to take its turn, so that the face itself is rigid.
double neckLengthOf(const Puppet& puppet);

/// Whether it is an arm that is cut free, and turns on a round shoulder. A stub grows out of the body, and
/// bends there.
bool turnsOnShoulder(const Bone& bone);

/// From 0 at `from` to 1 at `to`, with no corner at either.
double easedShare(double from, double to, double value);

/// Over what length a limb that grows out of the body takes up its turn.
double hingeLengthOf(const Bone& bone);

/// Adds to the weights at a point what only the drawing can tell: its depth, or how near it is to a seam.
using Relief = std::function<void(QPointF point, JointWeights& weights)>;

WeightMap weightsFor(const Bone& bone, const Puppet& puppet, const Relief& relief = {});

/// Gives the bones of a version 1 puppet, which had one joint each, the chains and weights that bend them as
/// they did.
void migrateBones(Puppet& puppet);

} // namespace skinsmith
