#pragma once

#include "core/image/placement.h"
#include "core/model/puppet.h"

namespace skinsmith {

/// Proposes a body plan and its joints. A limb that does not clearly stand out from the outline gets no bone.
Puppet proposePuppet(const QImage& figure, std::optional<BodyPlan> plan = std::nullopt);

/// Makes a puppet of bones that have only a role, a joint and a tip: it adds the root and the body, and gives
/// each a name, a parent and a width.
Puppet puppetOf(const QImage& figure, BodyPlan plan, bool facesLeft, QList<Bone> bones);

QList<Bone> placedBones(QList<Bone> bones, const Placement& placement);

} // namespace skinsmith
