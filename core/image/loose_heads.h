#pragma once

#include "core/image/parts.h"

namespace skinsmith {

/// The largest first. A faint border or a haze is no part of anyone.
QList<Parts::Part> solidPiecesOf(const QImage& art);

/// Draws a neck for each pose whose head floats just over its body. Unless all the poses have such a head,
/// they may be two rows of a sheet, and are left alone.
void joinLooseHeads(QImage& art);

} // namespace skinsmith
