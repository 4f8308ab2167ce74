#pragma once

#include "core/documents/document_manager.h"
#include "widgets/timeline/strip_drag.h"
#include "widgets/timeline/strip_geometry.h"

class QPainter;

namespace skinsmith {

/// The ruler, the thumbnails with their marks, and the playhead; as much of them as touches `dirty`.
void paintStrip(QPainter& painter, const QRect& dirty, const DocumentManager& documents,
                const StripGeometry& geometry, bool hasFocus);

/// Where the steps would go, or how long the step would be.
void paintDrag(QPainter& painter, const StripDrag& drag, const StripGeometry& geometry);

} // namespace skinsmith
