#pragma once

#include "core/puppet/figure_map.h"

/// Putting bones together as a puppet.
namespace skinsmith {

/// Gives a puppet whose drawing and parts are set its root and its body, and each bone its name, parent and
/// weights. A bone keeps any name that it has, and any parent but the body and the head.
Puppet assembled(Puppet puppet, const FigureMap& figure);

/// Those cells go to that bone's part, and leave any other's. The body's and the head's are what is left.
void giveCells(QList<Bone>& bones, int bone, const PartRegion& cells);

/// An arm that the drawing does not have, at a side of its body that has none.
Bone grownArmFor(const Puppet& puppet);

} // namespace skinsmith
