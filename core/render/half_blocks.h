#pragma once

#include "core/image/frame.h"

#include <QStringList>

namespace skinsmith {

/// What a terminal shows of a frame: 24×24 by nearest neighbour, each pixel opaque or absent.
QImage terminalPixelsOf(const Frame& frame);

/// Twelve lines of 24 half blocks in 24-bit colour. Each line leaves the terminal's colours as they were.
QStringList halfBlockLines(const Frame& frame);

} // namespace skinsmith
