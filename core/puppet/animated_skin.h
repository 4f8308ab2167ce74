#pragma once

#include "core/model/puppet.h"
#include "core/puppet/figure.h"
#include "core/puppet/layered_figure.h"
#include "core/puppet/own_drawings.h"
#include "core/repair/repair.h"

namespace skinsmith {

/// A whole skin from one puppet, as an untitled project. Under a contract for sprites, its clips are an NPC's
/// modes.
Repair animateFigure(const Puppet& puppet, Texture texture, const Contract& contract,
                     const SkinIdentity& identity);

/// The same, with the figure's own layers as the parts.
Repair animateLayers(const Puppet& puppet, const LayeredFigure& figure, const Contract& contract);

/// The same, where `drawings` gives some of its clips drawings of their own.
Result<Repair> withOwnDrawings(const Repair& animated, const OwnDrawings& drawings);

/// With the clips that an avatar or an NPC has and a skin has not, acted by its puppet at the size that it
/// has.
Project withSmallClips(Project project, const Contract& contract, bool isNpc);

/// Reads the joints that a user gave for a drawing; see docs/puppets.md. They are in the pixels of the
/// picture that the figure was cut out of.
Result<Puppet> readJoints(const QString& path, const CutOut& figure);

} // namespace skinsmith
