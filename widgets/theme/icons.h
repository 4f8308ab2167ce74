#pragma once

#include "core/render/glyphs.h"

#include <QIcon>

namespace skinsmith {

/// Takes its colour from the theme whenever it is drawn, and the accent while it is switched on.
QIcon iconOf(Glyph glyph);
QIcon iconOf(Severity severity);

} // namespace skinsmith
