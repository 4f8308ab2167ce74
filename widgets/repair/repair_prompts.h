#pragma once

#include "core/documents/document_manager.h"

class QWidget;

namespace skinsmith {

/// Each shows its result before and after, and makes it one undo step if the user accepts it.

void askToRepair(DocumentManager& documents, QWidget* parent);
void askToConform(DocumentManager& documents, QWidget* parent);
/// `findings` are of one rule that has a fix.
void askToFix(DocumentManager& documents, const Findings& findings, QWidget* parent);
void askToFixLosslessly(DocumentManager& documents, QWidget* parent);

class RepairDialog;
/// Runs the dialog, whose repair starts from the skin as it is now. Gives whether the user accepted it.
bool acceptRepair(RepairDialog& dialog, DocumentManager& documents);
void applyRepair(const RepairDialog& dialog, DocumentManager& documents);

} // namespace skinsmith
