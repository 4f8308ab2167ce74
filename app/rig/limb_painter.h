#pragma once

#include "app/rig/rig.h"

#include <QLineF>

class QPainter;

namespace skinsmith::rig {

/// Paints an inked, cel-shaded tube along `span`, bowed sideways by `bend` pixels, and then its trims.
void paintLimb(QPainter& painter, const Rig& rig, const Limb& limb, const QLineF& span, double bend);

} // namespace skinsmith::rig
