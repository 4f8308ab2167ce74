#pragma once

#include "core/model/puppet.h"

namespace skinsmith {

/// Proposes a body plan and its joints. A limb that is not found with confidence gets no bone, and so stays
/// rigid.
Puppet proposePuppet(const QImage& figure, std::optional<BodyPlan> plan = std::nullopt,
                     std::optional<QPointF> betweenEyes = std::nullopt);

} // namespace skinsmith
