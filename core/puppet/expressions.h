#pragma once

#include "core/image/resample.h"
#include "core/model/layer.h"
#include "core/model/puppet.h"

namespace skinsmith {

/// The drawings that can be laid over a mark, by name. Each covers what the drawing has there.
/// An eye has shut, happy, crying, half, keen, sad, and the glances. A mouth has flat, frown, ajar and open.
/// A badge has reversed.
QMap<QString, Cel> expressionsOf(const Puppet& puppet, int mark, Texture texture);

/// The eight ways that an eye can look, such as "left" and "up-right", with y running down.
const QMap<QString, QPointF>& glances();

} // namespace skinsmith
