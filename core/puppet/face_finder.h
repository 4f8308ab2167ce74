#pragma once

#include "core/model/puppet.h"

namespace skinsmith {

/// The eyes, and the mouth if there is one below them. It gives nothing where it is unsure, since a blink in
/// the wrong place would spoil the art.
QList<Bone> findFace(const QImage& figure);

} // namespace skinsmith
