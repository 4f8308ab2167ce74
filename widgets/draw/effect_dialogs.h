#pragma once

#include "widgets/draw/draw_session.h"

class QWidget;

namespace skinsmith {

/// Each shows its effect on the canvas while it is open, and makes it one undo step.
void askToShiftColours(DrawSession& session, QWidget* parent);
void askToOutline(DrawSession& session, QWidget* parent);

} // namespace skinsmith
