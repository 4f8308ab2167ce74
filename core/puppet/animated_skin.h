#pragma once

#include "core/model/puppet.h"
#include "core/puppet/figure.h"
#include "core/puppet/layered_figure.h"
#include "core/repair/repair.h"

namespace skinsmith {

/// A whole skin from one puppet, as an untitled project. Under a contract for sprites, its clips are an NPC's
/// modes.
Repair animateFigure(const Puppet& puppet, Texture texture, const Contract& contract,
                     const SkinIdentity& identity);

/// The same, with the figure's own layers as the parts.
Repair animateLayers(const Puppet& puppet, const LayeredFigure& figure, const Contract& contract);

/// Reads the joints that a user gave for a drawing; see docs/puppets.md. They are in the pixels of the
/// picture that the figure was cut out of.
Result<Puppet> readJoints(const QString& path, const CutOut& figure);

} // namespace skinsmith
