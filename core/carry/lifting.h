#pragma once

#include "core/edit/cel_edits.h"

namespace skinsmith {

/// Puts the difference between two pictures of a frame's drawing area on new layers above `below.layer`: one
/// that erases, and one of paint, as far as each is needed. Gives their ids, from the bottom up.
QList<int> addLayersOfEdit(Project& project, CelRef below, const QImage& before, const QImage& after);

/// The same for what has been painted on that cel since it was `earlier`, which it then is again.
QList<int> liftEdit(Project& project, CelRef edited, const Project& earlier);

} // namespace skinsmith
