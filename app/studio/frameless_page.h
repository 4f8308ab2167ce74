#pragma once

#include "core/documents/document_manager.h"

#include <QWidget>

namespace skinsmith {

/// For a part of a catalog that has findings and nothing to look at.
QWidget* makeFramelessPage(const DocumentManager& documents);

} // namespace skinsmith
