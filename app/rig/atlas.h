#pragma once

#include "app/rig/poses.h"
#include "app/rig/rig.h"

#include <QImage>

namespace skinsmith::rig {

/// The whole sheet in straight Format_ARGB32. Unused cells are all zero.
QImage paintAtlas(const Rig& rig, const Clips& clips);

/// Replaces a cell byte for byte. QPainter would premultiply on the way and lose colour under low alpha.
void putCell(QImage& atlas, const QRect& cell, const QImage& frame);

} // namespace skinsmith::rig
