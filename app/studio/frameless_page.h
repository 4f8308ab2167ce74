#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace skinsmith {

/// For a part of a catalog that has findings and nothing to look at.
QWidget* makeFramelessPage(const Document& document);

} // namespace skinsmith
