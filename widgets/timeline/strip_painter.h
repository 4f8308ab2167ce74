#pragma once

#include "core/document/document.h"
#include "widgets/timeline/strip_geometry.h"

class QPainter;

namespace skinsmith {

/// The ruler, the thumbnails with their marks, and the playhead; as much of them as touches `dirty`.
void paintStrip(QPainter& painter, const QRect& dirty, const Document& document,
                const StripGeometry& geometry, bool hasFocus);

} // namespace skinsmith
