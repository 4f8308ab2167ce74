#pragma once

#include "core/documents/document_manager.h"
#include "widgets/timeline/strip_geometry.h"

namespace skinsmith {

/// Moving steps, or changing their duration, by dragging in the strip. Nothing changes before it is finished.
struct StripDrag {
    enum class Kind { Move, Duration };

    /// What a press there would start, if anything.
    static std::optional<StripDrag> at(const StripGeometry& geometry, QPoint point);

    void moveTo(const DocumentManager& documents, const StripGeometry& geometry, int pointerX);
    void finish(DocumentManager& documents) const;

    Kind kind = Kind::Move;
    int step = 0;
    int startX = 0;
    /// Whether it has gone far enough to be more than a click.
    bool hasMoved = false;
    int gap = 0;
    double durationMs = 0;
    /// Where its mark is drawn.
    int x = 0;
};

} // namespace skinsmith
