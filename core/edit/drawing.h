#pragma once

#include "core/bake/bake.h"
#include "core/edit/frame_edits.h"
#include "core/edit/surface.h"

#include <compare>

namespace skinsmith {

/// What tools draw on, for a project and for a runtime's files alike.

/// One layer of one frame of the skin's pool. The layer is 0 in a skin that has none.
struct CelRef {
    int frame = 0;
    int layer = 0;

    auto operator<=>(const CelRef&) const = default;
};

/// New pixels, each of the size of its frame's drawing area.
using CelChanges = QMap<CelRef, QImage>;

DrawingArea drawingAreaOf(const Skin& skin, int frame);
QImage pixelsAt(const Skin& skin, CelRef cel);
std::optional<QString> whyUnpaintable(const Skin& skin, CelRef cel);
/// Those of these layers in these frames that can be painted on. Linked cels are listed once.
QList<CelRef> paintableCels(const Skin& skin, const QList<int>& frames, const QList<int>& layers);
FrameEdit editOf(const Skin& skin, const CelChanges& changes);

/// The same selection and confinement, for a drawing area of another size.
SurfaceRules resized(SurfaceRules rules, QSize from, QSize to);

} // namespace skinsmith
