#pragma once

#include "widgets/draw/selection_actions.h"
#include "widgets/draw/tool_actions.h"

namespace skinsmith {

/// The tools and the view's `switches`, for the canvas's side.
QWidget* makeToolStrip(const ToolActions& actions, QWidget* switches);

/// The options of the tool that is chosen, for above the canvas. Its height is the same for every tool.
QWidget* makeOptionsBar(DrawSession& session, const ToolActions& tools, const SelectionActions& selection);

} // namespace skinsmith
