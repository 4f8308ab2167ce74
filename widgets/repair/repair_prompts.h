#pragma once

#include "core/document/document.h"

class QWidget;

namespace skinsmith {

/// Each shows its result before and after, and makes it one undo step if the user accepts it.

void askToConform(Document& document, QWidget* parent);
/// `findings` are of one rule that has a fix.
void askToFix(Document& document, const Findings& findings, QWidget* parent);
void askToFixLosslessly(Document& document, QWidget* parent);

class RepairDialog;
/// Runs the dialog, whose repair starts from the skin as it is now. Gives whether the user accepted it.
bool acceptRepair(RepairDialog& dialog, Document& document);
void applyRepair(const RepairDialog& dialog, Document& document);

} // namespace skinsmith
