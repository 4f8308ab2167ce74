#pragma once

#include "atlas_layout.h"
#include "poses.h"
#include "rig.h"

#include <QImage>

namespace skinsmith::rig {

/// The whole sheet in straight Format_ARGB32. Unused cells are all zero.
[[nodiscard]] QImage paintAtlas(const Rig& rig, const Clips& clips);

/// Replaces a cell byte for byte. QPainter would premultiply on the way and lose colour under low alpha.
void putCell(QImage& atlas, Cell cell, const QImage& frame);

} // namespace skinsmith::rig
