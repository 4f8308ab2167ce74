#pragma once

#include "widgets/draw/selection_actions.h"
#include "widgets/draw/tool_actions.h"

namespace skinsmith {

/// The tools, for the canvas's side.
QWidget* makeToolStrip(const ToolActions& actions);

/// The options of the tool that is chosen, for above the canvas. It is hidden for the hand.
QWidget* makeOptionsBar(DrawSession& session, const ToolActions& tools, const SelectionActions& selection,
                        QWidget* parent);

} // namespace skinsmith
