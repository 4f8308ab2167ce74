#pragma once

#include "core/documents/document_manager.h"

class QWidget;

namespace skinsmith {

/// Names what a layered file would lose, and opens its layers or its merged picture, as the artist chooses.
void offerLayersOrMerged(DocumentManager& documents, const QString& path, const LayeredProject& read,
                         QWidget* parent);

} // namespace skinsmith
