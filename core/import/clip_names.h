#pragma once

#include "core/import/raw_art.h"

/// Telling from its name which clip a source is.
namespace skinsmith {

/// In lower case, with a hyphen between its words.
QString plainName(const QString& name);

/// Whether it is a walk or a run, and does not say which way.
bool namesRunOfNoSide(const QString& name);

} // namespace skinsmith
