#pragma once

#include "core/documents/document_manager.h"

class QWidget;

namespace skinsmith {

/// Whether what the skin's own files cannot hold could be added to a project made from it.
bool canBecomeProject(const DocumentManager& documents);
/// Gives whether a project is showing. If none was, it says `reason` and offers to make one of the skin.
bool ensureProject(DocumentManager& documents, const QString& reason, QWidget* parent);

} // namespace skinsmith
